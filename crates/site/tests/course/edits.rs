//! A course that has taken changes is the course that a fresh build makes of the same files.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::Arc;

use proptest::prelude::*;
use proptest::sample::select;
use site::Output;

use crate::memory::{Memory, Tree, build};

const PAGES: [&str; 9] = [
    "content/index.md",
    "content/a.md",
    "content/a.en.md",
    "content/b.md",
    "content/p/index.md",
    "content/p/c.md",
    "content/q/README.md",
    "content/q/a.md",
    "content/drafts/d.md",
];
const HEADS: [&str; 12] = [
    "",
    "",
    "",
    "# Вилка\n\n",
    "---\ntitle: Угроза\n---\n",
    "---\norder: 1\ndescription: О ходе\n---\n",
    "---\ndraft: true\n---\n",
    "---\ndraft: false\nsingle_file: true\n---\n",
    "---\naliases: [old, /b.html]\n---\n",
    "---\naliases: [/old.md, /p/]\n---\n# Ход\n\n",
    "---\naliases: old\ndraft: true\n---\n",
    "---\nчерновик: ага\n---\n",
];
const PIECES: [&str; 22] = [
    "Слова.",
    "Другие слова.",
    "Третьи слова.",
    "## Один",
    "## Два",
    "[в начало](/index.md)",
    "[a](/a.md#один)",
    "[[c]]",
    "[[old]]",
    "[был](/old)",
    "[два](/index#Два)",
    "<a id=Два></a>",
    "![](/x.svg)",
    "![[y.svg]]",
    "<link rel=stylesheet href=s.css>",
    "<!-- ![](/y.svg) -->",
    "[нет][нигде]",
    "```exercise\nXX.\n.O.\n...\n```",
    "```exercise\nX..\nXO.\n...\n```",
    "```game\n```",
    "```worksheet\ntasks: win 1\nanswers: none\n```",
    "```worksheet\ntasks: win 1\n```",
];
const OTHER_FILES: [(&str, &str); 12] = [
    ("content/x.svg", "<svg width='10' height='10'/>"),
    ("content/x.svg", "<svg width='20' height='10'><!-- a --></svg>"),
    ("content/p/y.svg", "<svg/>"),
    ("content/s.css", "p { background: url(x.svg) }"),
    ("content/s.css", "p { background: url(p/y.svg) }"),
    ("content/site.toml", "search = true\nprogress = true\nbroken_links = 'warn'"),
    ("content/site.toml", "base_url = 'https://example.org/'\nlogo = 'x.svg'\nbroken_links = 'warn'"),
    ("content/site.toml", "publish = ['drafts']\nexclude = ['b.md']\nprogress = true"),
    ("templates/footer.html", "<img src='{{ page.root }}x.svg'>"),
    ("templates/footer.html", "{{ page.title }}"),
    ("templates/own.css", "p { color: var(--ink) }"),
    ("templates/strings/ru.toml", "game.new_game = 'Снова'"),
];
const MOVABLE: [&str; 8] = [
    "content/a.md",
    "content/b.md",
    "content/p/c.md",
    "content/x.svg",
    "content/p",
    "content/q",
    "content/drafts",
    "templates",
];

#[derive(Clone, Debug)]
enum Change {
    Write(&'static str, String),
    /// To whichever page is there, so that most edits keep its summary.
    Append(usize, &'static str),
    Remove(&'static str),
    Rename(&'static str, &'static str),
}

fn writes() -> impl Strategy<Value = Change> {
    let text = (select(&HEADS[..]), prop::collection::vec(select(&PIECES[..]), 0..4));
    prop_oneof![
        2 => (select(&PAGES[..]), text).prop_map(|(path, (head, body))| Change::Write(path, format!("{head}{}\n", body.join("\n\n")))),
        1 => select(&OTHER_FILES[..]).prop_map(|(path, text)| Change::Write(path, text.to_owned())),
    ]
}

fn changes() -> impl Strategy<Value = Change> {
    prop_oneof![
        3 => writes(),
        5 => (0..PAGES.len(), select(&PIECES[..])).prop_map(|(page, piece)| Change::Append(page, piece)),
        1 => select(&MOVABLE[..]).prop_map(Change::Remove),
        1 => (select(&MOVABLE[..3]), select(&PAGES[..])).prop_map(|(from, to)| Change::Rename(from, to)),
        1 => (select(&MOVABLE[4..7]), select(&MOVABLE[4..7])).prop_map(|(from, to)| Change::Rename(from, to)),
    ]
}

/// Gives the paths that a watcher would report.
fn apply(change: &Change, files: &mut Tree) -> Vec<PathBuf> {
    let mut take = |from: &str| -> Tree {
        files.extract_if(.., |path, _| PathBuf::from(path).starts_with(from)).collect()
    };
    match change {
        Change::Write(path, text) => {
            files.insert(path.to_string(), text.clone().into());
            vec![path.into()]
        }
        Change::Append(page, piece) => {
            let pages: Vec<String> = files.keys().filter(|path| path.ends_with(".md")).cloned().collect();
            let Some(path) = pages.iter().cycle().nth(*page) else { return Vec::new() };
            files.get_mut(path).unwrap().extend(format!("\n{piece}\n").bytes());
            vec![path.into()]
        }
        Change::Remove(path) => {
            take(path);
            vec![path.into()]
        }
        Change::Rename(from, to) => {
            let moved = take(from);
            files.extend(moved.into_iter().map(|(path, bytes)| (path.replacen(from, to, 1), bytes)));
            vec![from.into(), to.into()]
        }
    }
}

#[test]
fn after_each_change_every_output_and_problem_is_that_of_a_fresh_build() {
    let (built, failed) = (std::cell::Cell::new(0), std::cell::Cell::new(0));
    let aliases = std::cell::Cell::new(0);
    let scripts = (prop::collection::vec(writes(), 8), prop::collection::vec(changes(), 10));
    proptest!(crate::seeded(16), |((start, later) in scripts)| {
        let files = Arc::new(Memory::default());
        let first = [Change::Write(PAGES[0], String::new()), Change::Write(OTHER_FILES[5].0, OTHER_FILES[5].1.into())];
        for change in first.iter().chain(&start) {
            apply(change, &mut files.0.lock().unwrap());
        }
        let mut course = files.load();
        let mut ever_made: BTreeSet<String> = build(&course).1.into_keys().collect();
        for change in &later {
            let changed = apply(change, &mut files.0.lock().unwrap());
            course.update(&changed);
            let fresh = files.load();
            let (report, outputs) = build(&fresh);
            aliases.set(aliases.get() + usize::from(outputs.contains_key("old.html")));
            ever_made.extend(outputs.keys().cloned());
            for path in ever_made.iter().filter(|path| *path != "sw.js") {
                let output = course.output(path);
                prop_assert_eq!(&output, &fresh.output(path), "{} after {:?}", path, change);
                if report.summary.is_some() && let Some(bytes) = outputs.get(path) {
                    prop_assert!(matches!(&output, Some(Output::File(_))) || output == Some(Output::Bytes(bytes.clone())), "{}", path);
                }
            }
            prop_assert_eq!(course.check(), fresh.check());
            prop_assert_eq!(course.fates(), fresh.fates());
            let count = if report.summary.is_some() { &built } else { &failed };
            count.set(count.get() + 1);
            prop_assert!(build(&course) == (report, outputs), "after {:?}", change);
        }
    });
    assert!(built.get() > 20 && failed.get() > 20, "{built:?} built, {failed:?} failed");
    assert!(aliases.get() > 5, "{aliases:?} with an alias");
}

#[test]
fn an_edit_within_a_page_reads_no_other_file() {
    let files = Arc::new(Memory::default());
    let write = |path: &str, text: &str| files.0.lock().unwrap().insert(path.to_owned(), text.into());
    write("content/site.toml", "title = 'Школа'");
    write("content/index.md", "# Урок\n\nСтарое");
    let mut course = files.load();
    // No change is reported for the settings, so they would show only if the site were planned again.
    write("content/site.toml", "title = 'Лицей'");
    let mut page_after = |text: &str| {
        write("content/index.md", text);
        course.update(&["content/index.md".into(), "content/index.md.tmp".into()]);
        let Some(Output::Bytes(html)) = course.output("index.html") else { panic!("no page") };
        String::from_utf8(html).unwrap()
    };
    let edited = page_after("# Урок\n\nНовое");
    assert!(edited.contains("Новое") && edited.contains("Школа"));
    assert!(page_after("# Другой урок").contains("Лицей"));
}
