//! However a folder is put together, no byte or name of a secret reaches any output.

use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
use proptest::prelude::*;
use proptest::sample::select;

use crate::memory::{Memory, Tree, build};

/// Stands for a secret word in the tables. It becomes one that the search index would keep as it is.
const SECRET: &str = "@";
const WORD: &str = "qzx77";

const FOLDERS: [&str; 4] = ["", "часть/", "part/deep/", "Урок 1/"];
const PRIVATE_FOLDERS: [&str; 9] = [
    "drafts",
    "Private",
    "ЧЕРНОВИКИ",
    "Личное",
    "Для учителя",
    "Для учителей",
    "Только для учителя",
    "для учителя/5б",
    "_old",
];
const HIDING_HEADS: [&str; 14] = [
    "---\ndraft: true\n---",
    "---\nчерновик: да\n---",
    "---\nскрыть: да\n---",
    "---\nскрыто: да\n---",
    "---\nprivate: true\n---",
    "---\nhidden: yes\n---",
    "---\nunlisted: true\n---",
    "---\nstatus: draft\n---",
    "---\npublished: false\n---",
    "+++\ndraft = true\n+++",
    "\u{feff}---\r\nDraft: Yes\r\n---\r",
    "---\ntitle: @\ndraft: true\nsingle_file: true\n---",
    "---\npublish: false\n---",
    "---\nопубликовано: нет\n---",
];
/// Each of these hides its page or stops the build.
const DOUBTFUL_HEADS: [&str; 14] = [
    "---\nshare: false\n---",
    "<!-- draft: true -->",
    "%% черновик: да %%",
    "---\nчерновик: ага\n---",
    "---\nчерновк: да\n---",
    "--\ndraft: true\n--",
    "—\nчерновик: да\n—",
    "черновик: да",
    "# @\n\n---\ndraft: true\n---",
    "<!-- a -->\n---\ndraft: true\n---",
    "+++\n[extra]\ndraft = true\n+++",
    "---\npassword: @\n---",
    "---\npublishDate: 2099-01-01\n---",
    "---\nexpiryDate: 2001-01-01\n---",
];
/// Each with `§` for a comment.
const AROUND_COMMENTS: [&str; 10] = [
    "§",
    "Слова § и ещё.",
    "## Заголовок §",
    "- раз §\n- два",
    "> § цитата",
    "<div>\n§\n</div>",
    "    §",
    "| a | b |\n|---|---|\n| § | c |",
    "```position\nX..\n.O.\n...\ncaption: Подпись §\n```",
    "[ссылка §](/index.md)",
];
const COMMENTS: [&str; 5] =
    ["<!-- @ -->", "%% @ %%", "<!-- ![](/@.svg) -->", "%% [[@.svg]] %%", "<!--@ <img src=/@.svg>-->"];

/// A picture of one grey block, with the secret where a camera writes its place.
fn photo() -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = jpeg_encoder::Encoder::new(&mut bytes, 80);
    encoder
        .add_app_segment(1, format!("http://ns.adobe.com/xap/1.0/\0GPSLatitude {WORD}").as_bytes())
        .unwrap();
    encoder.encode(&[128; 64], 8, 8, jpeg_encoder::ColorType::Luma).unwrap();
    bytes
}

#[derive(Clone, Debug)]
enum Secret {
    UnusedFile(&'static str),
    Marked(&'static str),
    Doubtful(&'static str),
    Underscored,
    InPrivateFolder(&'static str),
    UnderDraftIndex(&'static str),
    Excluded,
    Comment(&'static str, &'static str),
    AfterOpenFence,
    InPictures,
    InOwnHtml,
}

fn secrets() -> impl Strategy<Value = Secret> {
    prop_oneof![
        4 => select(&["xlsx", "pdf", "html", "txt", "css", "md.docx"][..]).prop_map(Secret::UnusedFile),
        6 => select(&HIDING_HEADS[..]).prop_map(Secret::Marked),
        2 => select(&DOUBTFUL_HEADS[..]).prop_map(Secret::Doubtful),
        2 => Just(Secret::Underscored),
        4 => select(&PRIVATE_FOLDERS[..]).prop_map(Secret::InPrivateFolder),
        3 => select(&["index.md", "_index.md", "README.md"][..]).prop_map(Secret::UnderDraftIndex),
        1 => Just(Secret::Excluded),
        8 => (select(&AROUND_COMMENTS[..]), select(&COMMENTS[..])).prop_map(|(around, comment)| Secret::Comment(around, comment)),
        1 => Just(Secret::AfterOpenFence),
        2 => Just(Secret::InPictures),
        2 => Just(Secret::InOwnHtml),
    ]
}

/// The files that hold one secret, named from a folder of their own.
fn files_of(secret: &Secret, number: usize) -> Vec<(String, Vec<u8>)> {
    let body = "\n\n# @\n\n@ ![](/@.svg)\n\n```exercise\nXX.\n.O.\n...\ncaption: @\n```\n";
    let open = |text: &str| {
        (format!("open{number}.md"), format!("---\nsingle_file: true\n---\nОткрыто.\n\n{text}\n"))
    };
    let texts: Vec<(String, String)> = match secret {
        Secret::UnusedFile(ending) => {
            vec![(format!("@{number}.{ending}"), "@ <img src=/@.svg> url(/@.svg)".into())]
        }
        Secret::Marked(head) | Secret::Doubtful(head) => {
            vec![
                (format!("@{number}.md"), format!("{head}{body}")),
                (format!("@{number}.en.md"), body.into()),
            ]
        }
        Secret::Underscored => vec![(format!("_@{number}.md"), body.into())],
        Secret::InPrivateFolder(folder) => {
            ["@.md", "@.xlsx", "index.html"].map(|name| (format!("{folder}/{name}"), body.into())).into()
        }
        Secret::UnderDraftIndex(index) => vec![
            (format!("@{number}/{index}"), format!("{}{body}", HIDING_HEADS[0])),
            (format!("@{number}/a/b.md"), body.into()),
            (format!("@{number}/c.en.md"), body.into()),
        ],
        Secret::Excluded => vec![(format!("Шаблоны/@{number}.md"), body.into())],
        Secret::Comment(around, comment) => vec![open(&around.replace('§', comment))],
        Secret::AfterOpenFence => vec![open("```\nкод\n\n<!-- @ --> %% @ %%")],
        Secret::InOwnHtml => vec![
            open(&format!("<iframe title=a src=own{number}.html></iframe>")),
            (format!("own{number}.html"), "<p>a</p><!-- @ <img src=/@.svg> -->".into()),
        ],
        Secret::InPictures => {
            let data = format!("data:image/jpeg;base64,{}", BASE64_STANDARD.encode(photo()));
            let drawing = format!(
                "<svg width='8' height='8'><!-- @ --><metadata>@</metadata><image href='{data}'/></svg>"
            );
            let page = open(&format!("![]({data}) <img src='{data}'> ![](d{number}.svg) ![](p{number}.jpg)"));
            vec![page, (format!("d{number}.svg"), drawing)]
        }
    };
    let mut files: Vec<(String, Vec<u8>)> =
        texts.into_iter().map(|(name, text)| (name, text.replace(SECRET, WORD).into())).collect();
    files.extend(matches!(secret, Secret::InPictures).then(|| (format!("p{number}.jpg"), photo())));
    files
}

/// Also looks into base64, however deep.
fn holds_secret(bytes: &[u8]) -> bool {
    let text = String::from_utf8_lossy(bytes);
    let mut encoded = text.split(";base64,").skip(1).map(|rest| rest.split(['"', '\'', ')']).next().unwrap());
    text.contains(WORD) || encoded.any(|data| holds_secret(&BASE64_STANDARD.decode(data).unwrap()))
}

fn course(placed: &[(&str, Secret)]) -> Tree {
    let settings = "search = true\nprogress = true\nbase_url = 'https://example.org/'\nexclude = ['Шаблоны']";
    let common = [
        ("site.toml", settings),
        ("index.md", "---\nsingle_file: true\n---\n"),
        ("index.en.md", ""),
        ("@.svg", "<svg/>"),
    ];
    let mut files: Vec<(String, Vec<u8>)> = common.map(|(name, text)| (name.to_owned(), text.into())).into();
    for (number, (folder, secret)) in placed.iter().enumerate() {
        files.extend(
            files_of(secret, number).into_iter().map(|(name, bytes)| (format!("{folder}{name}"), bytes)),
        );
    }
    files
        .into_iter()
        .map(|(name, bytes)| (format!("content/{}", name.replace(SECRET, WORD)), bytes))
        .collect()
}

#[test]
fn no_secret_reaches_any_output() {
    proptest!(crate::seeded(120), |(placed in prop::collection::vec((select(&FOLDERS[..]), secrets()), 1..7))| {
        let (report, outputs) = build(&Arc::new(Memory(course(&placed).into())).load());
        if report.summary.is_none() {
            let may_stop = placed.iter().any(|(_, secret)| matches!(secret, Secret::Doubtful(_) | Secret::AfterOpenFence));
            prop_assert!(may_stop, "{:#?}", report.problems);
            return Ok(());
        }
        for wanted in ["sw.js", "sitemap.xml", "index.offline.html", "assets/search-ru.js"] {
            prop_assert!(outputs.contains_key(wanted), "{}", wanted);
        }
        for (path, bytes) in outputs {
            prop_assert!(!path.contains(WORD) && !holds_secret(&bytes), "{}", path);
        }
    });
}

#[test]
fn a_word_that_is_published_would_be_found_in_every_kind_of_output() {
    let mut files = course(&[]);
    files.insert(format!("content/{WORD}.md"), format!("---\nsingle_file: true\n---\n{WORD}").into());
    let (_, outputs) = build(&Arc::new(Memory(files.into())).load());
    for kind in ["index.html", "offline.html", "sw.js", "sitemap.xml", "search-part"] {
        assert!(outputs.iter().any(|(path, bytes)| path.contains(kind) && holds_secret(bytes)), "{kind}");
    }
    assert!(holds_secret(format!("'data:;base64,{}'", BASE64_STANDARD.encode(photo())).as_bytes()));
}
