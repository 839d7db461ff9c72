use crate::helper::{Site, values};

const BASE: &str = "https://example.org/school/";

fn site() -> Site {
    Site::new(&[
        ("index.md", "# Курс"),
        ("index.en.md", "# Course"),
        ("a/я.md", "---\ndescription: Кратко\n---\n# Урок"),
    ])
}

fn published() -> Site {
    site().settings(&format!("base_url = \"{BASE}\""))
}

#[test]
fn without_one_nothing_names_a_host() {
    site()
        .builds()
        .holds(&["a/index.html", "index.html", "en/index.html", "a/я.html"])
        .lacks("dist/index.html", &["canonical", "og:", "rel=\"alternate\""]);
}

#[test]
fn the_sitemap_lists_every_page() {
    insta::assert_snapshot!(published().builds().read("dist/sitemap.xml"));
}

#[test]
fn pages_name_their_own_address_and_their_translations() {
    published()
        .builds()
        .has(
            "dist/en/index.html",
            &[
                &format!("rel=\"canonical\" href=\"{BASE}en/\""),
                &format!("hreflang=\"en\" href=\"{BASE}en/\""),
                &format!("hreflang=\"ru\" href=\"{BASE}\""),
            ],
        )
        .has(
            "dist/a/я.html",
            &[
                &format!("\"og:url\" content=\"{BASE}a/%D1%8F.html\""),
                "\"og:title\" content=\"Урок\"",
                "\"og:site_name\" content=\"Курс\"",
                "\"og:description\" content=\"Кратко\"",
            ],
        )
        .lacks("dist/a/я.html", &["rel=\"alternate\" hreflang=\"en\""]);
}

#[test]
fn a_404_page_works_at_any_depth_whether_stock_or_the_authors() {
    let own = published().write("content/404.md", "Own [a](a/я.md) ![b](b.png)").write("content/b.png", "");
    for site in [published().builds(), own.builds().has("dist/404.html", &["Own"])] {
        let html = site.read("dist/404.html");
        let urls = [values(&html, "href"), values(&html, "src")].concat();
        assert!(urls.iter().any(|url| url.ends_with(".css")));
        for url in urls {
            assert!([BASE, "#", "data:"].iter().any(|start| url.starts_with(start)), "{url}");
        }
        site.lacks("dist/sitemap.xml", &["404"]).lacks("dist/index.html", &["404.html"]);
    }
}

#[test]
fn a_404_pages_styles_and_srcset_work_at_any_depth() {
    let page = "<style>p{background:url(a.png)}</style>\n\n<img srcset='b.png 2x' style='mask:url(c.png)'>";
    let urls = ["url({}a.png)", "\"{}b.png 2x", "url({}c.png)"].map(|url| url.replace("{}", BASE));
    published()
        .write("content/404.md", page)
        .builds()
        .has("dist/404.html", &urls.each_ref().map(String::as_str));
}

#[test]
fn the_flag_overrides_the_setting_and_needs_no_last_slash() {
    let site = published();
    site.run("build --base-url http://example.com:8080/я").succeeds(&[]);
    site.has("dist/sitemap.xml", &["<loc>http://example.com:8080/%D1%8F/</loc>"]);
}

#[test]
fn what_is_no_address_is_refused() {
    for url in ["example.org", "/school/", "ftp://example.org", "https://", "https://example.org/?a"] {
        let site = site().settings(&format!("\nbase_url = \"{url}\"")).fails(&[("site.toml:2", "base URL")]);
        let run = site.run(&format!("check --base-url {url}"));
        assert!(run.code == Some(2) && run.stderr.contains("whole address"), "{run:?}");
    }
}
