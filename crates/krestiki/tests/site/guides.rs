//! The manual's examples, built as they stand.

use std::path::Path;

use crate::helper::{PROGRAM, Run, Site};

/// Each fenced block's language and text.
fn examples(guide: &str) -> Vec<(&str, String)> {
    let mut lines = guide.lines();
    let mut found = Vec::new();
    while let Some(opening) = lines.find(|line| line.starts_with("```")) {
        let language = opening.trim_start_matches('`');
        let fence = &opening[..opening.len() - language.len()];
        found.push((
            language,
            lines.by_ref().take_while(|line| *line != fence).flat_map(|line| [line, "\n"]).collect(),
        ));
    }
    found
}

/// An example followed by a `console` block must give just that message.
#[test]
fn every_example_builds_or_fails_as_shown() {
    for guide in [
        include_str!("../../../../docs/authoring.md"),
        include_str!("../../../../docs/sentences.md"),
        include_str!("../../../../docs/quick-start.ru.md"),
    ] {
        let examples = examples(guide);
        assert!(!examples.is_empty());
        for (index, (language, text)) in examples.iter().enumerate() {
            match (*language, examples.get(index + 1)) {
                ("markdown", Some(("console", message))) => {
                    let stderr = Site::page(text).run("build").stderr.replace('\\', "/");
                    let end =
                        if message.contains(": warning: ") { "" } else { "error: stopped by 1 error\n" };
                    assert_eq!(stderr, format!("{message}\n{end}"));
                }
                ("markdown", _) => drop(Site::page(text).builds()),
                ("toml", _) => drop(Site::page("# Page").settings(text).builds()),
                (other, _) => assert_eq!(other, "console", "this kind of example is not built"),
            }
        }
    }
}

#[test]
fn the_repositorys_own_content_has_no_warning() {
    let content = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../content");
    let site = Site::new(&[]);
    Run::of(site.command(PROGRAM).arg("check").arg("--content").arg(content)).succeeds(&[]);
}

#[test]
fn the_manual_links_only_to_files_that_exist() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let pages = std::fs::read_dir(root.join("docs")).unwrap().map(|entry| entry.unwrap().path());
    for page in pages.filter(|path| path.extension().unwrap() == "md").chain([root.join("README.md")]) {
        // Every other piece is code.
        let prose: String = std::fs::read_to_string(&page).unwrap().split('`').step_by(2).collect();
        for target in prose.split("](").skip(1).map(|rest| rest.split([')', '#']).next().unwrap()) {
            assert!(
                target.contains("://") || page.with_file_name(target).exists() || target.is_empty(),
                "{page:?}: {target}"
            );
        }
    }
}
