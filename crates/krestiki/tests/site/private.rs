//! Only what the teacher meant is published.

use crate::helper::Site;
use crate::pictures::photo;

const DRAFT: &str = "---\ndraft: true\n---\n";
const NO_DRAFT: &str = "---\ndraft: false\n---\n";

/// A front page, and empty files of these names.
fn with_files(front: &str, names: &[&str]) -> Site {
    names.iter().fold(Site::page(front), |site, name| site.write(&format!("content/{name}"), ""))
}

#[test]
fn a_file_that_nothing_uses_is_kept_back_with_one_note() {
    let site =
        with_files("![](a.svg) Журнал 5Б.xlsx", &["a.svg", "Журнал 5Б.xlsx", "b.pdf", "c/d.html", "_e.md"]);
    let said = site.run("build --strict").succeeds(&[]).stdout;
    let note = said.lines().next().unwrap();
    assert!(note.contains("note: kept back 3 files and 1 page: `_e.md`, `b.pdf`, `c/d.html`…"), "{said}");
    assert_eq!(said.lines().count(), 2, "{said}");
    site.holds(&["index.html", "a.svg"]);
    assert!(!Site::page("").run("build").stdout.contains("note:"));
}

#[test]
fn check_lists_each_file_with_its_reason() {
    let site =
        with_files("![](a.svg)", &["a.svg", "b.pdf", "c.txt", "CNAME", "Личное/d.md", "e/f.md", "g.en.md"])
            .write("content/g.md", DRAFT)
            .settings("publish = [\"*.txt\"]\nexclude = [\"e\"]");
    let listed = site.run("check --files").succeeds(&[]).stdout.replace('\\', "/");
    for line in [
        "content/index.md: published: a page, at `index.html`",
        "content/a.svg: published: used by `index.md`",
        "content/c.txt: published: it fits `publish`",
        "content/CNAME: published: hosts know it",
        "content/b.pdf: kept back: nothing published uses it",
        "content/Личное/d.md: kept back: it is in the private folder `Личное`",
        "content/e/f.md: kept back: it fits `exclude`",
        "content/g.md: kept back: it is a draft",
        "content/g.en.md: kept back: its original is hidden by the draft `g.md`",
        "content/site.toml: kept back",
    ] {
        assert!(listed.contains(line), "{line}:\n{listed}");
    }
    let russian = site.run("check --files --lang ru").stdout;
    assert!(
        russian.contains("b.pdf: не публикуется: ни одна") && !russian.contains("kept back"),
        "{russian}"
    );
}

#[test]
fn a_file_goes_out_if_anything_published_uses_it() {
    let uses = |files: &[(&str, &str)]| {
        let site =
            Site::new(&[("index.md", ""), ("a.svg", "")]).settings("base_url = \"https://example.org/club\"");
        files
            .iter()
            .fold(site, |site, (name, text)| site.write(name, text))
            .builds()
            .path("dist/a.svg")
            .exists()
    };
    for files in [
        &[("content/b/c.en.md", "![](../a.svg)")][..],
        &[("content/b.md", "![[A.SVG]]")],
        &[("content/b.md", "<img srcset=\"b.svg 1x, a.svg 2x\">")],
        &[("content/b.md", "<p style=\"background: url(a.svg)\">b</p>")],
        &[("content/b.md", "<object data=a.svg></object>")],
        &[("content/b.md", "<script>show('a.svg')</script>")],
        &[("content/b.md", "[a](https://example.org/club/a.svg)")],
        &[("content/b/index.html", "<img src=/club/a.svg>")],
        &[
            ("content/b.md", "[c](c/d.html)"),
            ("content/c/d.html", "<link href=e.css>"),
            ("content/c/e.css", "@import '../a.svg';"),
        ],
        &[("content/b.md", "<script src=js/c.js></script>"), ("content/js/c.js", "picture.src = 'a.svg'")],
        &[("content/b/index.html", "<base href=../><img src=a.svg>")],
        &[("content/b/index.html", "<img src=..\\a.svg>")],
        &[("content/site.toml", "logo = 'a.svg'")],
        &[("templates/own.css", "p { background: url(\"../a.svg\") }")],
        &[("templates/footer.html", "<img src=\"{{ page.root }}{{ 'a' }}.svg\">")],
    ] {
        assert!(uses(files), "{files:?}");
    }
    for files in [
        &[("content/b.md", "a.svg `![](a.svg)` <a download=a.svg title=a.svg>b</a>")][..],
        &[("content/b.md", "<!-- <img src=a.svg> --> %% ![](a.svg) %%")],
        &[("content/b.md", "<script>// show('a.svg')\n</script><style>/* url(a.svg) */</style>")],
        &[("content/b.md", "---\ndraft: true\n---\n![](a.svg)")],
        &[("content/unused.html", "<img src=a.svg>")],
        &[("content/b/index.html", "<!-- <img src=../a.svg> -->")],
        &[("templates/own.css", "/* url(../a.svg) */")],
        &[("templates/footer.html", "{# <img src=\"a.svg\"> #}")],
    ] {
        assert!(!uses(files), "{files:?}");
    }
}

#[test]
fn a_hand_written_page_loses_its_comments_and_keeps_its_encoding() {
    let site = Site::page("[a](a.html)")
        .write("content/a.html", b"<p>\xff<!-- secret --><img src=\xff.png>")
        .write("content/я.png", "")
        .builds()
        .holds(&["index.html", "a.html", "я.png"]);
    assert_eq!(std::fs::read(site.path("dist/a.html")).unwrap(), b"<p>\xff<img src=\xff.png>");
}

#[test]
fn hosts_files_go_out_by_their_names_but_not_from_hiding() {
    let known = [
        "CNAME",
        "robots.txt",
        "favicon.ico",
        "_headers",
        "_redirects",
        ".htaccess",
        ".well-known/a",
        "404.html",
        "sitemap.xml",
        "a/index.html",
        "yandex_0123456789abcdef.html",
        "google0123456789abcdef.html",
    ];
    let site =
        with_files("", &[&known[..], &["Private/index.html", "_old/index.html", "b/c/index.html"]].concat());
    site.write("content/b/index.md", DRAFT).builds().holds(&[&known[..], &["index.html"]].concat());
}

#[test]
fn names_hide_pages_and_private_folders_hide_all() {
    let hidden = [
        "_a.md",
        "_b/c.md",
        "DRAFTS/d.md",
        "e/private/f.md",
        "черновики/g.md",
        "ЛИЧНОЕ/h.md",
        "Для_учителя/i.md",
        "01. Черновики (2)/l.md",
        "Личное — копия/m.md",
        "draft/n.md",
        "Для учителей/o.md",
        "teachers-only/p.md",
    ];
    with_files(
        "![](_DSC0042.JPG) ![](_b/j.png)",
        &[&hidden[..], &["_DSC0042.JPG", "_b/j.png", "k/_index.md", "privateer.md"]].concat(),
    )
    .write("content/Личное/unread.md", b"\xff")
    .builds()
    .holds(&[
        "index.html",
        "_DSC0042.JPG",
        "_b/j.png",
        "k/index.html",
        "k/_index.html",
        "privateer.html",
    ]);
}

#[test]
fn using_a_private_file_is_an_error_that_offers_publish() {
    for (name, text, place) in [
        ("content/a.md", "\n![](<Для учителя/key.png>)", "a.md:2"),
        ("content/a.md", "\n![[key.png]]", "a.md:2"),
        ("content/a.md", "\n<img src=\"Для учителя/key.png\">", "a.md:2"),
        ("content/a.md", "\n<p style=\"background: url('Для учителя/key.png')\">", "a.md:2"),
        ("content/a/index.html", "<img src=\"../Для учителя/key.png\">", "index.html"),
        ("templates/own.css", "\np { background: url('../Для учителя/key.png') }", "own.css:2"),
        ("templates/footer.html", "\n<img src=\"{{ page.root }}Для учителя/key.png\">", "footer.html:2"),
    ] {
        with_files("", &["Для учителя/key.png"])
            .settings("broken_links = \"warn\"")
            .write(name, text)
            .fails(&[(place, "publish = [\"Для учителя/key.png\"]")])
            .settings("publish = [\"Для учителя/key.png\"]")
            .builds();
    }
    with_files("", &["private/a.png"])
        .settings("logo = 'private/a.png'")
        .fails(&[("site.toml:1", "publish = ")]);
}

#[test]
fn publish_overrides_a_name_only_by_spelling_it_out() {
    let names = [
        "a.pdf",
        "b/Урок [1].PDF",
        "Для учителя/c.pdf",
        "Для учителя/d.md",
        "Для учителя/Личное/e.pdf",
        "_f.md",
    ];
    for (patterns, expected) in [
        ("'*.pdf'", &["a.pdf", "b/Урок [1].PDF"][..]),
        ("'**'", &["a.pdf", "b/Урок [1].PDF"]),
        ("'/*.pdf'", &["a.pdf"]),
        ("'b\\Урок [1].PDF'", &["b/Урок [1].PDF"]),
        ("'для учителя/*.pdf', '_*'", &["Для учителя/c.pdf", "_f.html"]),
        ("'Для учителя/'", &["Для учителя/c.pdf", "Для учителя/d.html", "Для учителя/index.html"]),
    ] {
        let site = with_files("", &names).settings(&format!("publish = [{patterns}]"));
        site.builds().holds(&[expected, &["index.html"]].concat());
    }
    Site::page("")
        .settings("publish = [\n'{a',\n'../b']")
        .fails(&[("site.toml:2", "not a pattern"), ("site.toml:3", "not a pattern")]);
}

#[test]
fn exclude_skips_files_unread_even_with_drafts() {
    let site =
        Site::new(&[("index.md", ""), ("Шаблоны/a.md", "---\ntitle: {{title}\n---\n[a](b)"), ("b.pdf", "")])
            .settings("exclude = ['шаблоны', '*.pdf']\npublish = ['*']");
    assert!(!site.run("build --drafts").succeeds(&[]).stdout.contains("note:"));
    site.holds(&["index.html"]).write("content/index.md", "[b](b.pdf)").fails(&[("index.md:1", "`exclude`")]);
}

#[test]
fn a_link_to_a_hidden_page_is_one_kind_of_error() {
    for head in ["draft: true", "published: false", "черновик: да", "скрыть: да", "status: draft"]
    {
        let site = Site::new(&[("index.md", "[a](a.md)\n[a](a.html#b)\n[[a]]\n<a href=a.html>a</a>")]);
        let why = "that page is not published, as it is a draft";
        site.write("content/a.md", format!("---\n{head}\n---\n")).fails(&[
            ("index.md:1", why),
            ("index.md:2", why),
            ("index.md:3", why),
            ("index.md:4", why),
        ]);
    }
    with_files("[a](_a.md)\n[b](drafts/b.md)", &["_a.md", "drafts/b.md"])
        .fails(&[("index.md:1", "that page is not published"), ("index.md:2", "that page is not published")]);
}

#[test]
fn a_wiki_link_prefers_a_file_that_may_go_out() {
    with_files("![[key.svg]]", &["a/key.svg", "Личное/key.svg"]).builds().holds(&["index.html", "a/key.svg"]);
}

#[test]
fn a_translation_of_a_draft_is_hidden_unless_it_says_otherwise() {
    Site::new(&[("index.md", ""), ("a.md", DRAFT), ("a.en.md", ""), ("b.md", ""), ("b.en.md", DRAFT)])
        .builds()
        .holds(&["index.html", "b.html"])
        .write("content/a.en.md", NO_DRAFT)
        .builds()
        .holds(&["index.html", "b.html", "en/a.html", "en/index.html"]);
}

#[test]
fn a_draft_index_hides_the_pages_under_it() {
    for name in ["a/index.md", "a/README.md", "a/_index.md"] {
        Site::new(&[
            ("index.md", ""),
            (name, DRAFT),
            ("a/b.md", NO_DRAFT),
            ("a/c/d.en.md", ""),
            ("ab.md", ""),
        ])
        .builds()
        .holds(&["index.html", "ab.html"]);
    }
    Site::new(&[("a/index.md", ""), ("a/b.md", ""), ("a/index.en.md", DRAFT), ("a/b.en.md", "")])
        .builds()
        .holds(&["index.html", "a/index.html", "a/b.html"]);
    Site::new(&[("index.md", DRAFT), ("a.md", "")]).fails(&[("index.md:1", "hides every page")]);
}

#[test]
fn build_and_check_take_drafts_on_request() {
    let site = Site::new(&[("index.md", ""), ("a.md", &format!("{DRAFT}[c](c.txt)")), ("c.txt", "")])
        .write("content/drafts/index.md", "![](d.png)")
        .write("content/drafts/d.png", "")
        .write("content/drafts/unused.png", "");
    site.run("build --drafts").succeeds(&[]);
    let site = site.holds(&["index.html", "a.html", "c.txt", "drafts/index.html", "drafts/d.png"]);
    let site = site.builds().holds(&["index.html"]);
    site.remove("content/c.txt").builds().run("check --drafts").fails(&[("a.md:4", "broken link")]);
}

#[test]
fn a_photo_in_a_comment_or_a_draft_is_left_out_with_its_small_copy() {
    for link in ["![](key.jpg)", "![[Key.jpg|300]]", "[[key.jpg]]", "<img src=key.jpg>"] {
        for hidden in [format!("%%{link}%%"), format!("<!--\n\n{link}\n\n-->"), format!("{DRAFT}{link}")] {
            let site =
                Site::new(&[("index.md", ""), ("a.md", link)]).write("content/key.jpg", photo(1700, 8));
            let site = site.builds().write("content/a.md", &hidden).builds();
            assert!(!site.files("dist").iter().any(|name| name.ends_with(".jpg")), "{hidden}");
            assert!(site.write("content/index.md", link).builds().path("dist/key.jpg").exists(), "{hidden}");
        }
    }
}

#[test]
fn a_key_is_not_published_beside_the_sheet_that_withholds_it() {
    let sheet = "```worksheet\ntasks: block 2, fork 1\nanswers: none\n```\n";
    for key in [
        "```листок\nзадачи: защита 2, вилка 1\nнабор: 1\nответы: только\n```\n",
        &sheet.replace("answers: none\n", ""),
    ] {
        let site = Site::new(&[("index.md", sheet), ("key.md", key)]).fails(&[("key.md:1", "index.md")]);
        let site = site.write("content/key.md", format!("{DRAFT}{key}")).builds();
        site.run("check --drafts").succeeds(&[]);
    }
    Site::new(&[("index.md", sheet), ("other.md", &sheet.replace("answers: none", "seed: 2"))]).builds();
}

#[test]
fn folders_may_be_nested_64_deep() {
    let deep = |levels: usize| Site::page("").write(&format!("content/{}a.md", "a/".repeat(levels)), "");
    deep(64).builds();
    deep(65).fails(&[("a", "limit of 64 levels")]);
}

#[test]
fn a_name_in_exclude_that_nearly_fits_gets_a_warning() {
    let site =
        |name: &str| with_files("", &["Журнал/a.md", "ключи.md"]).settings(&format!("exclude = ['{name}']"));
    for (name, meant) in [
        ("Журнл", "`Журнал`"),
        ("ключи", "`ключи.md`"),
        ("content/Журнал", "`Журнал`"),
        ("Журнал, ключи.md", "`Журнал`"),
    ] {
        site(name).warns(&[("site.toml:1", meant)]);
    }
    for name in ["журнал/", "node_modules", "*.tmp"] {
        site(name).builds();
    }
}

#[test]
fn a_wide_pattern_does_not_reach_under_a_draft_index() {
    let site = with_files("", &["часть/a.pdf"]).write("content/часть/index.md", DRAFT);
    let site = site.settings("publish = ['*.pdf']").builds().holds(&["index.html"]);
    site.settings("publish = ['часть/*.pdf']").builds().holds(&["index.html", "часть/a.pdf"]);
}

#[test]
fn a_hand_written_page_may_not_link_to_a_hidden_one() {
    Site::new(&[("index.md", "[a](a.html)"), ("a.html", "<a href=b.html>b</a>"), ("b.md", DRAFT)])
        .fails(&[("a.html", "that page is not published")]);
}
