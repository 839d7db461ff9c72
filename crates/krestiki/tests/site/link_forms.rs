//! Links as other tools write them, and the former addresses of pages.

use crate::helper::{Site, values};

const TARGET: &str = "## Два слова\n\n<a name='Own Id'></a><a name='%D1%8F%3A'></a>\n\nАбзац. ^f00d12";

#[test]
fn each_form_leads_to_its_page_and_place() {
    for (link, href) in [
        ("[a](part/page)", "part/page.html"),
        ("[a](/part/page/#два-слова)", "part/page.html#два-слова"),
        ("[a](part/page.md#Два%20слова)", "part/page.html#два-слова"),
        ("[a](part/page.md#Own%20Id)", "part/page.html#Own%20Id"),
        ("[a](part/page.md#%D1%8F%3A)", "part/page.html#%D1%8F%3A"),
        ("[a](part/page.md#%5Ef00d12)", "part/page.html#^f00d12"),
        ("[[page#^f00d12]]", "part/page.html#^f00d12"),
    ] {
        let site = Site::new(&[("index.md", link), ("part/page.md", TARGET)]).bare().builds();
        assert_eq!(values(&site.read("dist/index.html"), "href"), [href], "{link}");
    }
}

#[test]
fn a_no_break_space_in_a_wiki_link_is_a_space() {
    Site::new(&[("index.md", "[[a\u{a0}b]]"), ("a b.md", "")]).builds();
}

#[test]
fn raw_html_must_still_be_right_as_it_stands() {
    Site::new(&[("index.md", "<a href=a>a</a>\n<a href='a.html#Два слова'>a</a>"), ("a.md", TARGET)])
        .fails(&[("index.md:1", "not rewritten"), ("index.md:2", "no anchor")]);
}

#[test]
fn a_hugo_site_and_a_vault_find_files_their_own_way() {
    let site = || Site::new(&[("a/b.md", "[c](../c) [d](../d.txt)"), ("a/c.md", ""), ("a/d.txt", "")]);
    site().fails(&[("b.md:1", "no such file"), ("b.md:1", "no such file")]);
    site().write("content/a/_index.md", "").builds().has("dist/a/b.html", &["\"c.html\">c<", "\"d.txt\""]);
    Site::new(&[("index.md", "[d](d.txt)"), ("a/d.txt", ""), (".obsidian/app.json", "")])
        .builds()
        .has("dist/index.html", &["\"a/d.txt\""]);
}

#[test]
fn a_blocks_name_is_an_anchor_at_its_start() {
    let text = "Раз. ^one\n\n- два ^f00d12\n- x ^2\n\n| три |\n|-|\n\n^123456\n\n> [!tip]\n> четыре\n\n^tip-1\n\n2 ^1000 \\^abcdef";
    Site::page(text).bare().builds().has(
        "dist/index.html",
        &[
            "<p><span id=\"^one\"></span>Раз.</p>",
            "<li><span id=\"^f00d12\"></span>два</li>",
            "x ^2",
            "<th><span id=\"^123456\"></span>три",
            "<span id=\"^tip-1\"></span><div role=\"note\"",
            "2 ^1000 ^abcdef",
        ],
    );
}

#[test]
fn an_alias_leads_to_its_page_and_is_listed_nowhere() {
    let page = "---\naliases: [/old/first/, second.html, /third.md, Другое имя]\n---\n# Урок";
    let site = Site::new(&[
        ("index.md", "[[другое имя]] [[third]] [a](third.md) [b](/old/first/)"),
        ("a/new.md", page),
    ])
    .settings("base_url = 'https://example.org/'\nsearch = true")
    .builds()
    .has(
        "dist/old/first/index.html",
        &["content=\"0; url=../../a/new.html\"", "<a href=\"../../a/new.html\">Урок"],
    )
    .has("dist/a/second.html", &["url=new.html"])
    .has("dist/third.html", &["url=a/new.html"])
    .has("dist/a/Другое имя.html", &["url=new.html"])
    .lacks("dist/third.html", &["<script", "style"])
    .lacks("dist/sitemap.xml", &["old", "second", "third"])
    .lacks("dist/index.html", &["old/", "third.html", "second"])
    .bare()
    .builds();
    assert_eq!(values(&site.read("dist/index.html"), "href"), ["a/new.html"; 4]);
}

#[test]
fn an_alias_that_is_taken_or_no_path_stops_nothing() {
    let long = "я".repeat(200);
    let page = format!(
        "---\naliases: ['Кто ходит?', ../../out, 'https://a.org/b', .git/c, con, {long}, B, b.html/c, /a.html, [d],\n  /b.html]\n---\n"
    );
    Site::new(&[("index.md", "[[Кто ходит?]]"), ("a.md", &page), ("b.md", "Своё")])
        .write("dist/.git/HEAD", "own")
        .warns(&[("a.md:3", "is taken")])
        .has("dist/b.html", &["Своё"]);
}

#[test]
fn an_alias_gives_way_to_the_owners_file() {
    Site::page("")
        .builds()
        .write("dist/old.html", "own")
        .write("content/index.md", "---\naliases: old.html\n---\n")
        .builds()
        .is("dist/old.html", "own");
}

#[test]
fn a_hidden_pages_aliases_lead_nowhere() {
    Site::new(&[("index.md", "[[old]]"), ("тайна.md", "---\ndraft: true\naliases: [old]\n---\n")])
        .warns(&[("index.md:1", "no page or file is named")])
        .lacks("dist/index.html", &["тайна"])
        .holds(&["index.html"]);
}
