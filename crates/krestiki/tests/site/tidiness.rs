//! The shape that the architecture page promises.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

/// For each top-level module of a crate, the others that it names.
fn uses(source: &Path) -> BTreeMap<String, BTreeSet<String>> {
    let mut uses: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
    for file in
        walkdir::WalkDir::new(source).into_iter().flatten().filter(|entry| entry.file_type().is_file())
    {
        let top = file.path().strip_prefix(source).unwrap().iter().next().unwrap();
        let module = top.to_string_lossy().replace(".rs", "");
        let text = std::fs::read_to_string(file.path()).unwrap();
        let code = text.split("#[cfg(test)]\nmod tests").next().unwrap();
        for rest in code.split("crate::").skip(1) {
            let braced = rest.strip_prefix('{').map(|rest| rest.split('}').next().unwrap());
            for path in
                braced.unwrap_or(rest.lines().next().unwrap()).split(',').take(braced.map_or(1, str::len))
            {
                let name =
                    path.trim().split(|sign: char| !sign.is_alphanumeric() && sign != '_').next().unwrap();
                assert!(!name.starts_with(char::is_uppercase), "{file:?} hides where {name} comes from");
                uses.entry(module.clone()).or_default().extend((name != module).then(|| name.to_owned()));
            }
        }
    }
    uses
}

#[test]
fn the_modules_of_site_go_in_no_circle() {
    let mut uses = uses(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../site/src"));
    assert!(uses["page"].contains("plan"), "{uses:?}");
    while let Some(leaf) =
        uses.keys().find(|module| uses[*module].iter().all(|other| !uses.contains_key(other)))
    {
        uses.remove(&leaf.clone());
    }
    assert!(uses.is_empty(), "{uses:#?}");
}

#[test]
fn site_names_no_disk_and_no_clock() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("../site/src");
    let files: Vec<_> = walkdir::WalkDir::new(source)
        .into_iter()
        .flatten()
        .filter(|entry| entry.file_type().is_file())
        .collect();
    assert!(!files.is_empty());
    for file in files {
        let text = std::fs::read_to_string(file.path()).unwrap();
        for name in
            ["std::fs", "std::time", "std::env", "std::process", ".exists()", ".is_dir()", ".is_file()"]
        {
            assert!(!text.contains(name), "{file:?} names {name}");
        }
    }
}
