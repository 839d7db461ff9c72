//! What an author keeps back is not published.

use crate::helper::Site;
use crate::pictures::photo;

const DRAFT: &str = "---\ndraft: true\n---\n";

#[test]
fn an_unpublished_page_is_left_out_and_a_link_to_it_is_an_error() {
    for head in
        ["published: false", "Published: No", "publish: false", "черновик: да", "\nопубликовано: нет\n"]
    {
        Site::new(&[("index.md", "[a](a.md)\n[a](a.html#b)"), ("a.md", &format!("---\n{head}\n---\n"))])
            .fails(&[("index.md:1", "draft"), ("index.md:2", "broken link")]);
    }
}

#[test]
fn a_file_that_only_drafts_link_to_is_left_out() {
    let draft =
        format!("{DRAFT}![](<ключ (1).svg>) [a](both.svg) <a href=\"key.html\">b</a> [c](robots.txt)");
    let site = Site::page("![](both.svg) ![](<a/ключ (1).svg>) key.html <!-- <img src=\"inner.svg\"> -->")
        .write("content/draft.md", draft)
        .write("content/key.html", "<img src=inner.svg>");
    let names = ["ключ (1).svg", "a/ключ (1).svg", "both.svg", "inner.svg", "unlinked.svg", "robots.txt"];
    let site = names.iter().fold(site, |site, name| site.write(&format!("content/{name}"), ""));
    site.builds().holds(&["index.html", "a/ключ (1).svg", "both.svg", "unlinked.svg", "robots.txt"]);
}

#[test]
fn a_file_stays_if_anything_published_may_need_it() {
    for (name, text) in [
        ("content/b/c.en.md", "![](../a.svg)"),
        ("content/b.md", "<img srcset=\"b.svg 1x, a.svg 2x\">"),
        ("content/b.md", "<p style=\"background: url(a.svg)\">b</p>"),
        ("content/b.md", "<script>show('a.svg')</script>"),
        ("content/b.md", "[a](https://example.org/club/a.svg)"),
        ("content/b/c.html", "<img src=../a.svg>"),
        ("content/b/c.css", "p { background: url(../a.svg) }"),
        ("templates/own.css", "p { background: url(\"../a.svg\") }"),
        ("templates/footer.html", "<img src=\"{{ page.root }}a.svg\">"),
    ] {
        let site = Site::new(&[("index.md", ""), ("a.svg", ""), ("draft.md", &format!("{DRAFT}![](a.svg)"))])
            .settings("base_url = \"https://example.org/club\"")
            .builds();
        assert!(!site.path("dist/a.svg").exists());
        assert!(site.write(name, text).builds().path("dist/a.svg").exists(), "{text}");
    }
}

#[test]
fn a_drafts_file_stays_as_the_logo_or_with_a_comma_in_a_srcset() {
    for (name, text) in [("site.toml", "logo = 'a\\b,c.svg'"), ("b.md", "<img srcset='a/b,c.svg\t2x'>")] {
        let draft = format!("{DRAFT}![](a/b,c.svg)");
        let site = Site::new(&[("index.md", ""), ("a/b,c.svg", ""), ("draft.md", &draft), (name, text)]);
        assert!(site.builds().path("dist/a/b,c.svg").exists(), "{text}");
    }
}

#[test]
fn a_draft_past_a_limit_still_keeps_its_files_back() {
    let draft = format!("{DRAFT}![](key.svg)\n\n{} a", ">".repeat(200));
    Site::new(&[("index.md", ""), ("key.svg", ""), ("draft.md", &draft)]).builds().holds(&["index.html"]);
}

#[test]
fn a_draft_index_does_not_hide_its_folder_and_says_so() {
    for name in ["a/index.md", "a/README.md"] {
        Site::new(&[("index.md", ""), (name, &format!("{DRAFT}# Secret")), ("a/b.en.md", "")])
            .builds()
            .write("content/a/b.md", "")
            .warns(&[(&format!("{name}:1"), "such as `a/b.md`")])
            .lacks("dist/a/index.html", &["Secret"]);
    }
}

#[test]
fn build_and_check_take_drafts_on_request() {
    let site = Site::new(&[("index.md", ""), ("a.md", &format!("{DRAFT}[c](c.txt)")), ("c.txt", "")])
        .write("content/b.md", "---\npublished: false\n---\n");
    site.run("build --drafts").succeeds(&[]);
    let site = site.holds(&["index.html", "a.html", "b.html", "c.txt"]).builds().holds(&["index.html"]);
    site.remove("content/c.txt").builds().run("check --drafts").fails(&[("a.md:4", "broken link")]);
}

#[test]
fn wiki_links_count_as_links() {
    Site::new(&[("index.md", "![[BOTH.SVG]]\n[[later]]"), ("a/both.svg", ""), ("a/key.svg", "")])
        .write("content/b/later.md", "---\npublished: false\n---\n![[both.svg]] ![[key.svg]]")
        .write("content/ambiguous/key.svg", "")
        .warns(&[("index.md:2", "draft")])
        .holds(&["index.html", "a/both.svg"]);
}

#[test]
fn a_photo_in_a_comment_or_a_draft_is_left_out_with_its_small_copy() {
    for link in ["![](key.jpg)", "![[Key.jpg|300]]", "[[key.jpg]]", "<img src=key.jpg>"] {
        for hidden in [format!("%%{link}%%"), format!("%%\n\n{link}\n\n%%"), format!("{DRAFT}%% {link} %%")] {
            let site =
                Site::new(&[("index.md", ""), ("a.md", link)]).write("content/key.jpg", photo(1700, 8));
            let site = site.builds().write("content/a.md", &hidden).builds();
            assert!(!site.files("dist").iter().any(|name| name.ends_with(".jpg")), "{hidden}");
            assert!(site.write("content/index.md", link).builds().path("dist/key.jpg").exists(), "{hidden}");
        }
    }
}
