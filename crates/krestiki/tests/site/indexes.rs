//! Every folder of pages has something to serve.

use crate::helper::Site;

#[test]
fn a_readme_is_the_index_and_stays_at_its_old_address() {
    for name in ["README", "readme", "_index"] {
        let site = Site::page(format!("[a](a/) [b](a/{name}.md#ход) <a href=\"a/{name}.html\">c</a>"))
            .write(&format!("content/a/{name}.md"), "---\nsingle_file: true\n---\n## Ход")
            .write("content/a/b.md", "")
            .settings("base_url = \"https://example.org\"")
            .builds()
            .has("dist/index.html", &["\"a/index.html#ход\""])
            .has(
                "dist/a/index.html",
                &["id=\"ход\"", "/b.html\"", "\"canonical\" href=\"https://example.org/a/\""],
            )
            .has(&format!("dist/a/{name}.offline.html"), &["Ход"])
            .lacks("dist/sitemap.xml", &[name]);
        // The offline worker keeps a page only under the path that the page itself gives.
        let stamp = |name: &str| format!("data-offline=\"a/{name}.html\"");
        let expected = site.read("dist/a/index.html").replace(&stamp("index"), &stamp(name));
        assert_eq!(site.read(&format!("dist/a/{name}.html")), expected);
    }
}

#[test]
fn the_authors_own_index_comes_first() {
    for own in ["index.md", "_index.md", "index.html"] {
        Site::new(&[(own, "Своя"), ("README.md", "Другая"), ("README.en.md", "English")])
            .bare()
            .builds()
            .has("dist/index.html", &["Своя"])
            .has("dist/README.html", &["Другая"])
            .has("dist/en/index.html", &["English"]);
    }
    Site::new(&[("index.htm", ""), ("a.md", "")]).builds().holds(&["index.htm", "a.html"]);
}

#[test]
fn an_index_that_the_owner_put_into_the_output_stays() {
    for name in ["a.md", "README.md"] {
        let site = Site::new(&[(name, ""), ("index.htm", "")]).builds().remove("content/index.htm");
        site.write("dist/index.html", "Своя").builds().builds().is("dist/index.html", "Своя");
    }
}

#[test]
fn a_folder_with_no_index_lists_its_pages_in_each_language() {
    Site::new(&[
        ("a.md", "[все](Вилки/)"),
        ("Вилки/b.md", "# Первая"),
        ("Вилки/b.en.md", "# First"),
        ("c/d.png", ""),
    ])
    .publishing_all()
    .builds()
    .holds(&[
        "index.html",
        "a.html",
        "Вилки/index.html",
        "Вилки/b.html",
        "c/d.png",
        "en/index.html",
        "en/Вилки/index.html",
        "en/Вилки/b.html",
    ])
    .has("dist/index.html", &["<h1>Уроки", "\"a.html\"><b>a", "<b>Вилки"])
    .has("dist/en/index.html", &["lang=\"en\"", "<h1>Lessons"])
    .has("dist/Вилки/index.html", &["<h1>Вилки", "/b.html\"><b>Первая"])
    .lacks("dist/Вилки/index.html", &["\">Первая</a></li>"])
    .has("dist/en/Вилки/index.html", &["/b.html\"><b>First"]);
}

#[test]
fn a_theme_that_lists_no_pages_gets_the_list_as_text() {
    Site::new(&[("a.md", "---\ntitle: <b>\n---\n")])
        .bare()
        .builds()
        .is("dist/index.html", "<ul>\n<li><a href=\"a.html\">&lt;b&gt;</a></li>\n</ul>\n");
}

#[test]
fn the_root_leads_on_when_the_default_language_has_no_pages() {
    Site::new(&[("index.en.md", "# Club")])
        .builds()
        .has("dist/index.html", &["lang=\"en\"", "\"en/index.html\"><b>Club"])
        .lacks("dist/en/index.html", &["Русский"]);
}

#[test]
fn an_index_with_no_title_takes_its_folders_name() {
    for name in ["index", "README"] {
        Site::new(&[("index.md", ""), (&format!("Курс/Вилки/{name}.md"), "Текст")])
            .template("{{ page.title }}")
            .builds()
            .is("dist/Курс/Вилки/index.html", "Вилки");
    }
}
