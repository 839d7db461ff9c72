//! Which source becomes which file, and what a page is called.

use crate::helper::{BOM, ENGLISH_STRINGS, Site};

#[test]
fn one_bare_file_builds_in_russian() {
    Site::page("# Урок\n\nТекст.")
        .builds()
        .holds(&["index.html"])
        .has("dist/index.html", &["<html lang=\"ru\"", "<title>Урок</title>", "<p>Текст.</p>"])
        .is("dist/.nojekyll", "");
}

#[test]
fn folders_are_kept_and_other_files_copied() {
    Site::new(&[("a/b/c.md", ""), ("d.MD", ""), ("e.markdown", ""), ("Мои уроки/урок 1.md", "")])
        .write("content/a/note.txt", "a\r\n{{ b }}")
        .publishing_all()
        .builds()
        .holds(&[
            "a/b/c.html",
            "a/note.txt",
            "d.html",
            "e.html",
            "Мои уроки/урок 1.html",
            "index.html",
            "a/index.html",
            "a/b/index.html",
            "Мои уроки/index.html",
        ])
        .is("dist/a/note.txt", "a\r\n{{ b }}");
}

#[test]
fn a_large_file_is_copied_whole_and_again_when_it_changes() {
    let mut site = Site::page("[film](film.mp4)");
    for ending in ["a", "b"] {
        let film = "x".repeat(3 << 20) + ending;
        site = site.write("content/film.mp4", &film).builds();
        assert!(site.read("dist/film.mp4") == film);
    }
}

#[test]
fn a_suffix_is_a_language_only_if_it_has_strings() {
    Site::new(&[("index.md", ""), ("index.en.md", ""), ("a/b.EN.md", ""), ("c.ru.md", ""), ("d.de.md", "")])
        .builds()
        .holds(&["index.html", "en/index.html", "en/a/index.html", "en/a/b.html", "c.html", "d.de.html"])
        .has("dist/en/index.html", &["<html lang=\"en\""])
        .write("templates/strings/de.toml", ENGLISH_STRINGS.replace("Skip to the text", "Zum Text"))
        .builds()
        .holds(&[
            "index.html",
            "en/index.html",
            "en/a/index.html",
            "en/a/b.html",
            "c.html",
            "de/index.html",
            "de/d.html",
        ])
        .has("dist/de/d.html", &["<html lang=\"de\"", "Zum Text"]);
}

#[test]
fn the_default_language_can_be_changed() {
    Site::new(&[("index.md", ""), ("index.ru.md", "")])
        .settings("language = \"en\"")
        .builds()
        .has("dist/index.html", &["<html lang=\"en\""])
        .has("dist/ru/index.html", &["<html lang=\"ru\""]);
}

#[test]
fn the_title_is_the_front_matters_or_the_first_heading_or_the_file_name() {
    for (markdown, title) in [
        ("---\ntitle: Своё\n---\n# Заголовок", "Своё"),
        ("# Ход *в* `центр`\n\n# Второй", "Ход в центр"),
        ("Текст.\n\n## Позже", "урок 1"),
        ("Две\nстроки\n===", "Две строки"),
        ("# [Ссылка][a]\n\n[a]: https://example.org", "Ссылка"),
        ("```text\n# Код\n```", "урок 1"),
        ("", "урок 1"),
    ] {
        Site::new(&[("урок 1.en.md", markdown)])
            .template("{{ page.title }}")
            .builds()
            .is("dist/en/урок 1.html", title);
    }
}

#[test]
fn a_page_has_one_top_heading_whether_or_not_it_writes_one() {
    for markdown in ["# Урок", "---\ntitle: Урок\n---\nТекст."] {
        assert_eq!(Site::page(markdown).builds().read("dist/index.html").matches("<h1").count(), 1);
    }
}

#[test]
fn text_outside_ascii_is_marked_so_that_no_server_can_misdeclare_it() {
    let site = Site::page("# Урок\n```game\n```").write("templates/own.css", "a::after { content: 'ё' }");
    for (name, bytes) in site.builds().tree("dist") {
        assert!(bytes.is_none_or(|bytes| bytes.is_ascii() || bytes.starts_with(BOM.as_bytes())), "{name}");
    }
}

#[test]
fn litter_is_ignored_but_a_hosts_dot_files_are_copied() {
    let litter = [".a.md", ".git/b.md", "c.md~", "#d.md#", "~$e.md", "f.md.bak", "g/Thumbs.db", ".DS_Store"];
    Site::new(&litter.map(|name| (name, "[broken](nowhere.md)")))
        .write("content/index.md", "")
        .write("content/.htaccess", "")
        .write("content/.well-known/security.txt", "")
        .write("templates/page.html~", "{{")
        .builds()
        .holds(&["index.html", ".htaccess", ".well-known/security.txt"]);
}

#[test]
fn the_txt_that_notepad_adds_is_pointed_out() {
    Site::new(&[("index.md", ""), ("a.md.txt", ""), ("site.toml.txt", "")])
        .warns(&[("a.md.txt", "rename it to `a.md`"), ("site.toml.txt", "rename it to `site.toml`")]);
}

#[test]
fn two_sources_for_one_path_are_an_error() {
    for (names, place, words) in [
        (["a.md", "a.html"], "a.html:1", "both need `a.html`"),
        (["a.md", "a.ru.md"], "a.ru.md:1", "both need `a.html`"),
        (["a.en.md", "en/a.md"], "en/a.md:1", "both need `en/a.html`"),
        (["a.md", "a.offline.md"], "a.offline.md:1", "both need `a.offline.html`"),
        (["a.md", "A.html"], "A.html:1", "ignores letter case"),
        (["a.en.md", "EN/b.png"], "EN/b.png:1", "ignores letter case"),
        (["a.md", "Assets/b.png"], "Assets/b.png:1", "ignores letter case"),
        (["a.md", "a.html/b.png"], "b.png:1", "one as a file and one as a folder"),
        (["a.md", "sw.js"], "sw.js:1", "the generator"),
        (["a.md", "assets"], "assets:1", "the generator"),
        (["a.md", "404.html/b.png"], "b.png:1", "the generator"),
        (["a.md", "Sitemap.xml"], "Sitemap.xml:1", "the generator"),
    ] {
        Site::new(&[(names[0], "---\nsingle_file: true\n---\n"), (names[1], "")])
            .settings("base_url = \"https://example.org\"\npublish = [\"*\"]")
            .fails(&[(place, words)]);
    }
}

#[test]
fn a_site_with_no_pages_is_refused() {
    Site::new(&[]).fails(&[("content", "no such content folder")]);
    Site::page("").builds().remove("content/index.md").fails(&[("content", "no pages")]);
}

#[test]
fn a_front_page_is_found_in_any_letter_case() {
    Site::new(&[("Index.md", "[a](a/INDEX.md)"), ("a/INDEX.md", "a")])
        .builds()
        .holds(&["index.html", "a/index.html"]);
}

#[test]
fn a_title_is_shown_once_and_typeset() {
    Site::page("## Первый").builds().lacks("dist/index.html", &["<h1"]);
    Site::new(&[("index.md", "a"), ("b.md", "---\ntitle: Игра в центре\n---\n")])
        .builds()
        .has("dist/b.html", &["<title>Игра в центре", "<h1>Игра в\u{a0}центре"])
        .has("dist/index.html", &["<b>Игра в\u{a0}центре"]);
}

#[test]
fn a_name_that_outgrows_the_disk_fails_check_as_it_fails_build() {
    let name = |length: usize| "a".repeat(length) + ".md";
    Site::new(&[(&name(250), "")]).builds();
    for (name, text) in [(name(251), ""), (name(243), "---\nsingle_file: true\n---\n")] {
        let site = Site::new(&[(&name, text)]).fails(&[(&name, "too long")]);
        site.run("check").fails(&[(&name, "too long")]);
    }
}

#[test]
#[cfg_attr(windows, ignore = "Windows forbids these names")]
fn a_name_that_windows_forbids_gets_one_warning() {
    let names =
        ["index.md", "Icon\r", "aux.en.md", "com10.md", "Кто ходит?.md", "и т.д./a.md", "и т.д./b.png"];
    Site::new(&names.map(|name| (name, ""))).warns(&[
        ("aux.en.md", "`aux` names a device"),
        ("Кто ходит?.md", "it has `?`"),
        ("и т.д.", "ends with a dot"),
    ]);
}
