use crate::helper::{Site, values};

/// The link is on line 2 of `a/page.md`.
fn site(link: &str) -> Site {
    Site::new(&[
        ("index.md", "## Ёлка и вилка\n\n<a name=\"Own\"></a>"),
        ("a/index.md", "```analysis\n```"),
        ("a/page.md", &format!("# Here\n{link}")),
        ("a/page.en.md", ""),
        ("a/мой урок.md", ""),
        ("a/и\u{306}.png", ""),
        ("a/Photo.png", ""),
        ("a/draft.md", "---\ndraft: true\n---\n"),
    ])
    .bare()
}

#[test]
fn internal_links_become_relative_urls_and_others_stay() {
    let lesson = "%D0%BC%D0%BE%D0%B9%20%D1%83%D1%80%D0%BE%D0%BA.html";
    let cases = [
        ("../index.md", "../index.html"),
        ("/index.md", "../index.html"),
        ("../index.html", "../index.html"),
        ("..", "../index.html"),
        ("./", "index.html"),
        ("/a", "index.html"),
        ("page.en.md", "../en/a/page.html"),
        ("index.md?a=1&b", "index.html?a=1&amp;b"),
        ("<мой урок.md>", lesson),
        ("мой%20урок.md", lesson),
        (lesson, lesson),
        ("й.png", "%D0%B9.png"),
        ("%D0%B8%CC%86.png", "%D0%B9.png"),
        ("Photo.png#part", "Photo.png#part"),
        ("#here", "#here"),
        ("#", "#"),
        ("#top", "#top"),
        ("../index.md#Own", "../index.html#Own"),
        ("../index.md#ёлка-и-вилка", "../index.html#ёлка-и-вилка"),
        ("../index.md#е\u{308}лка-и-вилка", "../index.html#ёлка-и-вилка"),
        ("../index.md#%D1%91лка-и-вилка", "../index.html#ёлка-и-вилка"),
        ("https://example.org/a.md#b", "https://example.org/a.md#b"),
        ("//example.org/a.md", "//example.org/a.md"),
        ("mailto:a@example.org", "mailto:a@example.org"),
    ];
    let links: String = cases.iter().map(|(written, _)| format!("[a]({written})\n")).collect();
    assert_eq!(values(&site(&links).builds().read("dist/a/page.html"), "href"), cases.map(|(_, url)| url));
}

#[test]
fn images_and_references_are_found_from_a_translations_folder() {
    site("")
        .write("content/a/page.en.md", "![A](Photo.png) [B][b]\n\n[b]: page.md#here")
        .builds()
        .has("dist/en/a/page.html", &["src=\"../../a/Photo.png\"", "href=\"../../a/page.html#here\""]);
}

const BROKEN: [(&str, &str); 19] = [
    ("[a](nowhere.md)", "no such file"),
    ("![a](nowhere.png)", "no such file"),
    ("[a](www.example.edu)", "write `https://www.example.edu`"),
    ("[a](example.org/a)", "write `https://example.org/a`"),
    ("[a](anna@example.org)", "write `mailto:anna@example.org`"),
    ("[a](pgae.md)", "did you mean `page.md`?"),
    ("![a](photo.png)", "write `Photo.png`"),
    ("[a](../A/Мой%20урок.md)", "letter case differs"),
    ("[a](Page.html)", "letter case differs"),
    ("[a](draft.md)", "is a draft"),
    ("[a](../../index.md)", "out of the content folder"),
    ("[a](a\\page.md)", "write `a/page.md`"),
    ("![a](C:/photo.png)", "your own computer"),
    ("[a](file:///photo.png)", "your own computer"),
    ("[a](#nowhere)", "no anchor `#nowhere`"),
    ("[a](../index.md#елка-и-вилка)", "did you mean `#ёлка-и-вилка`?"),
    ("[a](index.md#no-position)", "no anchor"),
    ("<img src='nowhere.png'>", "no such file"),
    ("<a href=\"index.md\">a</a>", "write `index.html`"),
];

#[test]
fn broken_links_fail_the_build_unless_the_settings_relax_that() {
    let places: Vec<String> = (0..BROKEN.len()).map(|index| format!("page.md:{}", 2 + index * 2)).collect();
    let expected: Vec<_> = places.iter().zip(BROKEN).map(|(place, (_, words))| (&**place, words)).collect();
    site(&BROKEN.map(|(link, _)| link).join("\n\n"))
        .fails(&expected)
        .settings("broken_links = \"warn\"")
        .warns(&expected)
        .has("dist/a/page.html", &["href=\"nowhere.md\""]);
}

#[test]
fn raw_html_passes_through_with_its_links_checked() {
    let raw = "<div>\n<a href='../index.html#Own'><img src=Photo.png></a>\n</div>";
    site(&raw.replace("</div>", "<!-- <img src=no.png> -->\n</div>"))
        .builds()
        .has("dist/a/page.html", &[raw]);
    site("<div>\n\t<b>\n<a href=\"#no\"></a></div>").fails(&[("page.md:4", "no anchor")]);
}

#[test]
fn a_link_may_lead_to_an_id_of_the_template() {
    site("[a](#own)").template("<p id=\"own\">{{ page.assets }}{{ page.content }}").builds();
}

#[test]
fn an_undefined_reference_gets_a_warning_and_stays_text() {
    site("[a][b] \\[c\\] `[d]`")
        .warns(&[("page.md:2", "`[b]` is not defined")])
        .has("dist/a/page.html", &["[a][b] [c]"]);
}

#[test]
fn raw_html_is_read_as_a_browser_reads_it() {
    site("<a href=\"&#109;ailto:a@b.c\">a</a> <a href=\"page&period;html\">b</a>").builds();
    site("<div><SCRIPT>1</SCRIPT><img src=no.png></div>").fails(&[("page.md:2", "no such file")]);
    site("<div><SCRIPT>1</script><img src=no.png></div>").fails(&[("page.md:2", "no such file")]);
}

#[test]
fn a_link_may_lead_to_a_generated_file() {
    site("[a](/sitemap.xml) [b](../404.html) [c](../sw.js)")
        .fails(&[("page.md:2", "set `base_url`"), ("page.md:2", "set `base_url`")])
        .settings("base_url = \"https://example.org\"")
        .builds()
        .has("dist/a/page.html", &["\"../sitemap.xml\"", "\"../404.html\"", "\"../sw.js\""]);
}

#[test]
fn an_anchor_must_be_on_the_finished_page_or_in_the_copied_one() {
    Site::new(&[
        (
            "index.md",
            "[a](long.md#Contents) [b](raw.html#here) [c](a.pdf#page=2)\n[d](#Contents)\n[e](raw.html#nope)",
        ),
        ("long.md", "## A\n## B\n## C"),
        ("raw.html", "<P ID=here>"),
        ("a.pdf", ""),
    ])
    .fails(&[("index.md:2", "no anchor `#Contents`"), ("index.md:3", "raw.html has no anchor `#nope`")]);
}
