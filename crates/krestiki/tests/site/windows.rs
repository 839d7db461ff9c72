//! What only Windows does with paths and files.

use std::fs::{self, File};
use std::os::windows::fs::OpenOptionsExt;

use crate::helper::{PROGRAM, Run, Site};

#[test]
fn folders_may_be_named_in_any_of_windows_ways() {
    let site = Site::new(&[("index.md", "[a](глава/урок.md)"), ("глава/урок.md", "")]).builds();
    let (whole, verbatim) = (site.path(""), site.path("").canonicalize().unwrap());
    for (content, out) in [
        (r".\content\".into(), r"a\b\".into()),
        (whole.join("CONTENT"), whole.join("мой сайт")),
        (verbatim.join("content"), verbatim.join("c")),
    ] {
        let mut command = site.command(PROGRAM);
        Run::of(command.arg("build").arg("--content").arg(content).arg("--out").arg(&out)).succeeds(&[]);
        assert!(site.tree(out.to_str().unwrap()) == site.tree("dist"), "{out:?}");
    }
}

#[test]
fn a_path_may_pass_260_letters() {
    let folder = ["a", "b", "c"].map(|letter| letter.repeat(100)).join("/");
    Site::new(&[("index.md", ""), (&format!("{folder}/d.md"), "Deep")])
        .builds()
        .has(&format!("dist/{folder}/d.html"), &["Deep"])
        .remove(&format!("content/{folder}"))
        .builds()
        .holds(&["index.html"]);
}

#[test]
fn an_overlap_is_seen_in_any_letter_case() {
    Site::page("").run(r"build --out CONTENT\dist").fails(&[("CONTENT/dist", "overlaps")]);
}

#[test]
fn a_file_that_is_never_let_go_fails_the_build_and_leaves_the_old_site() {
    const OTHERS_MAY_READ: u32 = 1;
    let site = Site::new(&[("index.md", ""), ("a.md", "Old"), ("b.md", "Old")]).builds();
    let (before, site) = (site.tree("dist"), site.write("content/a.md", "New").write("content/b.md", "New"));
    let holder =
        File::options().read(true).share_mode(OTHERS_MAY_READ).open(site.path("dist/b.html")).unwrap();
    site.run("build").fails(&[("dist/b.html", "no program holds the file")]);
    let mut after = site.tree("dist");
    // The link kept for undoing is held too, so it is the next build that removes it.
    after.retain(|name, _| !name.starts_with(".krestiki-staging"));
    assert!(after == before);
    drop(holder);
    site.builds().has("dist/b.html", &["New"]).holds(&["index.html", "a.html", "b.html"]);
}

#[test]
fn a_read_only_source_gives_an_output_that_can_be_replaced() {
    let site = Site::new(&[("index.md", "[a](a.pdf)"), ("a.pdf", &"a".repeat(3_000_000))]);
    let mut permissions = fs::metadata(site.path("content/a.pdf")).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(site.path("content/a.pdf"), permissions).unwrap();
    let site = site.builds();
    assert!(!fs::metadata(site.path("dist/a.pdf")).unwrap().permissions().readonly());
}
