//! One lesson to send.

use std::fs::{self, File};
use std::io::{Write, read_to_string};

use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use crate::helper::{GAME, PROGRAM, Run, Site, values};

const DRAFT: &str = "---\ndraft: true\n---\n";
const BROKEN: &str = "```position\nX X X\n```\n";
/// The file `dot`, embedded.
const DOT: &str = "data:image/png;base64,ZG90";

fn export(site: &Site, page: &str) -> Run {
    Run::of(site.command(PROGRAM).args(["export", page, "--out", "sent.html"]))
}

fn unzipped(site: &Site, zip: &str, name: &str) -> String {
    let mut archive = ZipArchive::new(File::open(site.path(zip)).unwrap()).unwrap();
    read_to_string(archive.by_name(name).unwrap()).unwrap()
}

#[test]
fn it_is_the_single_file_of_a_build_whether_or_not_the_page_asks_for_one() {
    let text = format!("# Fork\n\n{GAME}![a](dot.png) [b](../index.md)");
    let asking = format!("---\nsingle_file: true\n---\n{text}");
    let site = Site::new(&[("index.md", "# Club"), ("a/b.md", &asking), ("a/dot.png", "dot")])
        .settings("progress = true\nsearch = true");
    for flags in ["", "--base-url https://example.org/club/"] {
        site.run(&format!("build {flags}")).succeeds(&[]);
        for source in [&text, &asking] {
            fs::write(site.path("content/a/b.md"), source).unwrap();
            let before = site.tree("content");
            site.run(&format!("export a/b.md --out out/sent.html {flags}")).succeeds(&[]);
            let [sent, built] =
                ["out/sent.html", "dist/a/b.offline.html"].map(|name| fs::read(site.path(name)).unwrap());
            assert!(sent == built && site.tree("content") == before);
            assert_eq!(site.files("out"), ["sent.html"]);
        }
    }
}

#[test]
fn a_page_is_found_however_its_name_is_typed() {
    let site = Site::new(&[
        ("index.md", "# Club"),
        ("Часть 1/Мой урок.md", "# Fork"),
        ("Часть 1/README.md", "# Part"),
    ]);
    let whole = site.path("content/Часть 1/Мой урок.md");
    let names = [
        "Часть 1/Мой урок.md",
        "Часть 1/Мой урок",
        "часть 1\\мой УРОК.MD",
        ".\\Content\\Часть 1\\Мой урок",
        "content/Часть 1/Мои\u{306} урок.md",
        "/Часть 1/Мой урок.html",
        whole.to_str().unwrap(),
    ];
    for (name, title) in
        names.map(|name| (name, "<title>Fork")).into_iter().chain([("часть 1/", "<title>Part")])
    {
        export(&site, name).succeeds(&[]);
        assert!(site.read("sent.html").contains(title), "{name}");
    }
    for near in ["Часть 1/Мой урк.md", "content/Мой урок", "Часть 1/Мой урок.docx", "fork"]
    {
        export(&site, near).fails(&[("content", "did you mean `Часть 1/Мой урок.md`?")]);
    }
    let site = site.write("content/1.md", "").write("content/1. Forks.md", "");
    export(&site, "1. Froks").fails(&[("content", "did you mean `1. Forks.md`?")]);
    export(&site, "../other").fails(&[("content", "there is no page `../other`")]);
    site.run("export a --out a.html --content lost").fails(&[("lost", "folder")]);
}

#[test]
fn a_name_that_fits_two_pages_is_refused() {
    let site = Site::new(&[("a.md", ""), ("a.markdown", DRAFT)]);
    export(&site, "a").fails(&[("content", "any of `a.markdown`, `a.md`")]);
    export(&site, "a.md").succeeds(&[]);
}

#[test]
fn a_hidden_page_goes_with_its_own_pictures_and_nothing_else_that_is_hidden() {
    let text = "# Fork\n\n![a](dot.png) %% SECRET %% <!-- SECRET --> [home](/index.md)";
    for (name, head, why) in [
        ("a/b.md", DRAFT, "it is a draft"),
        ("a/_b.md", "", "starts with `_`"),
        ("SECRET/b.md", "", "is a draft"),
        ("черновики/b.md", "", "private folder"),
    ] {
        let folder = name.split('/').next().unwrap();
        let site = Site::new(&[
            ("index.md", "# Club"),
            ("SECRET/index.md", &format!("{DRAFT}# SECRET")),
            (&format!("{folder}/SECRET.md"), &format!("{DRAFT}# SECRET")),
            (&format!("{folder}/SECRET.png"), "SECRET"),
            (&format!("{folder}/dot.png"), "dot"),
            (name, &format!("{head}{text}")),
        ])
        .settings("base_url = \"https://example.org/\"\nprogress = true");
        let said = export(&site, name).succeeds(&[]).stdout;
        assert!(said.contains(why) && said.contains("exported all the same"), "{said}");
        let site = site.has("sent.html", &["<title>Fork", DOT]).lacks("sent.html", &["SECRET", "U0VDUkVU"]);
        assert_eq!(
            site.read("sent.html").matches("example.org").count(),
            1,
            "only the link to the front page"
        );
    }
}

#[test]
fn the_only_page_may_be_a_draft() {
    let site = Site::page(format!("{DRAFT}# Fork"));
    export(&site, "index").succeeds(&[]);
    site.has("sent.html", &["<title>Fork"]);
}

#[test]
fn what_is_private_for_another_reason_stays_out() {
    let pictures = "![a](../private/a.png)\n\n![b](private/b.png)\n\n![c](c.png)";
    let site = Site::new(&[("drafts/a.md", pictures), ("index.md", "![a](private/a.png)"), ("old.md", "")])
        .write("content/private/a.png", "a")
        .write("content/drafts/private/b.png", "b")
        .write("content/drafts/c.png", "c")
        .settings("exclude = [\"c.png\", \"old.md\"]");
    export(&site, "drafts/a").fails(&[("a.md:1", "private"), ("a.md:3", "private"), ("a.md:5", "exclude")]);
    export(&site, "index").fails(&[("index.md:1", "private folder")]);
    export(&site, "old").fails(&[("old.md", "never read")]);
    assert!(!site.path("sent.html").exists());
}

#[test]
fn a_link_to_what_is_not_on_the_site_is_plain_text() {
    let page = format!("{DRAFT}[a](SECRET.md) [b](SECRET.pdf) [c](a.md)");
    let site = Site::new(&[("a.md", &page), ("SECRET.md", DRAFT), ("SECRET.pdf", "")])
        .settings("base_url = \"https://example.org/\"\nbroken_links = \"warn\"");
    export(&site, "a").succeeds(&[("a.md", "send that file too"), ("a.md:4", "it is a draft")]);
    site.lacks("sent.html", &["SECRET", "example.org"]);
}

#[test]
fn a_file_that_is_both_shown_and_linked_to_is_no_loss() {
    let site =
        Site::new(&[("a.md", "![a](a.mp3)\n\n[![b](dot.png)](dot.png)"), ("a.mp3", "a"), ("dot.png", "dot")]);
    export(&site, "a").succeeds(&[]);
    site.has("sent.html", &["data:audio/mpeg;base64,", DOT]);
}

#[test]
fn a_page_that_may_be_meant_to_be_hidden_is_not_named() {
    let site = Site::new(&[("a.md", "[[b]]"), ("b.md", "---\ndraft: maybe\n---\n")]);
    export(&site, "a").fails(&[("a.md:1", "not published")]);
}

#[test]
fn only_its_own_errors_stop_it() {
    let site = Site::new(&[
        ("a.md", "[b](b.md#part)"),
        ("b.md", &format!("{BROKEN}## Part")),
        ("c.md", &format!("{DRAFT}{BROKEN}")),
    ]);
    export(&site, "a").succeeds(&[]);
    let sent = site.read("sent.html");
    export(&site, "b").fails(&[("b.md:2", "3 rows")]);
    export(&site, "c").fails(&[("c.md:5", "3 rows")]);
    site.is("sent.html", &sent);
}

#[test]
fn only_an_earlier_export_is_replaced() {
    let site =
        Site::new(&[("a.md", "# A"), ("b.md", "# B")]).write("own.html", "mine").write("own.zip/a", "mine");
    for page in ["a", "b"] {
        site.run(&format!("export {page} --out sent.HTML")).succeeds(&[]);
        site.run(&format!("export {page} --out sent.zip")).succeeds(&[]);
    }
    assert!(
        site.read("sent.HTML").contains("<title>B")
            && unzipped(&site, "sent.zip", "index.html").contains("<title>B")
    );

    let sent = File::options().read(true).write(true).open(site.path("sent.zip")).unwrap();
    let mut added_to = ZipWriter::new_append(sent).unwrap();
    added_to.start_file("marks.csv", SimpleFileOptions::DEFAULT).unwrap();
    added_to.write_all(b"5").unwrap();
    added_to.finish().unwrap();
    let before = site.tree("");
    for (file, why) in [
        ("own.html", "other than an earlier export"),
        ("own.zip", "other than an earlier export"),
        ("sent.zip", "other than an earlier export"),
        ("content/a.html", "inside content"),
        ("dist/../templates/page.html", "inside templates"),
        ("content/a.md", "end it with `.html`"),
        ("own.html/a.html", "cannot write"),
    ] {
        site.run(&format!("export a --out {file}")).fails(&[(file, why)]);
    }
    assert!(site.tree("") == before);
}

#[test]
fn a_package_is_the_same_each_time_and_keeps_its_names_through_an_edit() {
    let site =
        Site::page("---\ntitle: \"Вилки & <угрозы>\"\n---\n![a](dot.png)").write("content/dot.png", "dot");
    let [first, second] = ["a.zip", "b.zip"].map(|zip| {
        site.run(&format!("export index --out {zip}")).succeeds(&[]);
        fs::read(site.path(zip)).unwrap()
    });
    assert!(first == second);
    assert_eq!(first[7] & 8, 8, "the UTF-8 flag");
    let (manifest, html) =
        (unzipped(&site, "a.zip", "imsmanifest.xml"), unzipped(&site, "a.zip", "index.html"));
    assert!(manifest.contains("<title>Вилки &amp; &lt;угрозы&gt;</title>"), "{manifest}");
    assert!(html.contains(DOT) && html.ends_with("</body>\n</html>\n"));

    let site = site.write("content/index.md", "# Other");
    site.run("export index --out a.zip").succeeds(&[]);
    assert_eq!(
        values(&unzipped(&site, "a.zip", "imsmanifest.xml"), "identifier"),
        values(&manifest, "identifier")
    );
}

#[test]
fn it_speaks_russian() {
    let site = Site::page(DRAFT);
    for (arguments, words) in [
        ("export --help", "<СТРАНИЦА> --out <ФАЙЛ>"),
        ("export index --out a.zip", "это черновик"),
        ("export index --out a.zip", "«Пакет SCORM»"),
    ] {
        let said = site.run(&format!("{arguments} --lang ru")).succeeds(&[]).stdout;
        assert!(said.contains(words), "{said}");
    }
}
