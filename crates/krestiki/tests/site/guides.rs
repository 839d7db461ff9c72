//! The manual's examples, built as they stand.

use std::path::Path;

use crate::helper::{PROGRAM, Run, Site};

const LOGO: &[u8] = include_bytes!("../../../../docs/screenshot.png");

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

/// The pages for authors, in English and in Russian.
const GUIDES: [(&str, &str); 8] = [
    (include_str!("../../../../docs/editor.md"), include_str!("../../../../docs/editor.ru.md")),
    (include_str!("../../../../docs/authoring.md"), include_str!("../../../../docs/authoring.ru.md")),
    (include_str!("../../../../docs/text.md"), include_str!("../../../../docs/text.ru.md")),
    (include_str!("../../../../docs/blocks.md"), include_str!("../../../../docs/blocks.ru.md")),
    (include_str!("../../../../docs/class.md"), include_str!("../../../../docs/class.ru.md")),
    (include_str!("../../../../docs/commands.md"), include_str!("../../../../docs/commands.ru.md")),
    (include_str!("../../../../docs/publishing.md"), include_str!("../../../../docs/publishing.ru.md")),
    (include_str!("../../../../docs/sentences.md"), include_str!("../../../../docs/sentences.ru.md")),
];

/// An example followed by a `console` block must give just that message, and any other none.
fn build_examples(guide: &str, lang: &str, last_line: &str) {
    let examples = examples(guide);
    assert!(!examples.is_empty());
    for (index, (language, text)) in examples.iter().enumerate() {
        let site = match *language {
            "markdown" => Site::page(text),
            "toml" => Site::page("# Page").write("content/logo.png", LOGO).settings(text),
            "css" => Site::page("# Page").write("templates/styles/own.css", text),
            "console" | "nginx" => continue,
            other => panic!("an example in {other:?} is not built"),
        };
        let (code, message) = match examples.get(index + 1) {
            Some(("console", message)) if message.contains(": warning: ") => (0, format!("{message}\n")),
            Some(("console", message)) => (1, format!("{message}\n{last_line}\n")),
            _ => (0, String::new()),
        };
        let run = site.run(&format!("build --lang {lang}"));
        assert_eq!((run.code, run.stderr.replace('\\', "/")), (Some(code), message), "{text}");
    }
}

#[test]
fn every_example_builds_or_fails_as_shown() {
    for (english, russian) in GUIDES {
        build_examples(english, "en", "error: stopped by 1 error");
        build_examples(russian, "ru", "error: работа остановлена: 1 ошибка");
    }
}

#[test]
fn the_guides_have_the_same_outline_in_both_languages() {
    let outline = |guide: &'static str| -> Vec<&str> {
        let starts = ["## ", "### ", "| ", "````"];
        guide.lines().filter_map(|line| starts.into_iter().find(|start| line.starts_with(start))).collect()
    };
    for (english, russian) in GUIDES {
        assert_eq!(outline(english), outline(russian), "{:?}", english.lines().next());
    }
}

/// No build can try these, so they must at least not drift apart.
#[test]
fn both_languages_give_the_same_server_settings() {
    let settings =
        |guide: &'static str| examples(guide).into_iter().filter(|(language, _)| *language == "nginx");
    let english: Vec<_> = GUIDES.iter().flat_map(|(english, _)| settings(english)).collect();
    let russian: Vec<_> = GUIDES.iter().flat_map(|(_, russian)| settings(russian)).collect();
    assert!(!english.is_empty());
    assert_eq!(english, russian);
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
