//! Markdown as it is written on GitHub, in Obsidian and by pandoc.

use crate::helper::{Site, html, values};

#[track_caller]
fn gives(cases: &[(&str, &str)]) {
    for (markdown, part) in cases {
        let html = html(markdown);
        assert!(html.contains(part), "{markdown}\n{html}");
    }
}

#[test]
fn formulas_become_mathml_and_prices_stay_text() {
    gives(&[
        ("$3^9 = 19\\,683$", "<math><msup><mn>3</mn><mn>9</mn></msup>"),
        ("$`a*b*c`$", "<math><mi>a</mi>"),
        ("$$\n\\frac12\n$$", "<math display=\"block\"><mfrac>"),
        ("``` math\nx\n```", "<math display=\"block\"><mi>x</mi>"),
        ("$50% + 1$", "<mn>1</mn>"),
        ("$\\text{<b>}$", "&lt;b"),
        ("$5 and $10", "$5 and $10"),
        ("**$5**/**$10**", "<strong>$5</strong>/<strong>$10</strong>"),
        ("5$, 10$", "5$, 10$"),
    ]);
    let aligned = html("$$\\begin{aligned}a&={\\color{red}1}\\!\\\\b&=2\\end{aligned}$$");
    assert!(!aligned.contains(" style=") && aligned.contains("columnalign=\"right\""), "{aligned}");
}

#[test]
fn a_bad_or_deep_formula_stays_as_typed() {
    Site::page("\n$1\\,\\foo$").warns(&[("index.md:2", "\\foo")]).has("dist/index.html", &["$1\\,\\foo$"]);
    Site::page("$a - \\foo < b$")
        .warns(&[("index.md:1", "\\foo")])
        .has("dist/index.html", &["$a - \\foo &lt; b$"]);
    for (open, close) in [("{", "}"), ("\\sqrt ", ""), ("x^{", "}"), ("\\left(", "\\right)"), ("\\frac1", "")]
    {
        let nested = |depth: usize| format!("```math\n{}x{}\n```", open.repeat(depth), close.repeat(depth));
        Site::page(nested(300)).warns(&[("index.md:1", "too long or deep")]);
        Site::page(nested(if close.len() > 1 || open == "x^{" { 60 } else { 120 })).builds();
    }
}

#[test]
fn callouts_have_titles_and_may_fold() {
    gives(&[
        (
            "> [!NOTE]\n> Text",
            "class=\"callout note\"><p class=\"callout-title\">Заметка</p>\n<p>Text</p>\n</div>",
        ),
        (
            "> [!faq]- My *own*\n> Text",
            "<details class=\"callout warning answer\"><summary class=\"callout-title\">My <em>own</em></summary>",
        ),
        ("> [!правило]+\n> > Text", "Правило</summary>\n<blockquote>"),
        ("> \\[!NOTE\\]", "<blockquote>"),
    ]);
}

#[test]
fn small_marks_of_dialects_work_and_their_lookalikes_stay() {
    gives(&[
        ("- [x] a", "type=\"checkbox\" disabled checked"),
        ("==a **b**==", "<mark>a <strong>b</strong></mark>"),
        ("a == b, c==d, e==f \\==g== `==h==`", "a == b, c==d, e==f ==g== <code>==h==</code>"),
        (
            "«https://a.org/b_c_d?e==f».",
            "<a href=\"https://a.org/b_c_d?e==f\">https://a.org/b_c_d?e==f</a>».",
        ),
        ("[https://a.org](https://b.org)", "<a href=\"https://b.org\">https://a.org</a>"),
        ("[a]{.underline} 3^9^ H~2~O 1--2 3^2+4^2", "<u>a</u> 3<sup>9</sup> H<sub>2</sub>O 1–2 3^2+4^2"),
        ("![](https://a.org/a.png){width=\"3in\"\nheight=\"2in\"}.", ">.</p>"),
        ("![](https://a.org/a.png){width=3in}", "width=\"288\""),
        ("![](https://a.org/a.png){width=50%}", "width=\"50%\""),
        ("1 -- 2 --strict, X-- / -- / ---", "– 2 --strict, X-- / -- / ---"),
        ("## Cells {1, 2}", "Cells {1, 2}"),
    ]);
}

#[test]
fn a_heading_keeps_its_old_id_beside_its_own() {
    assert_eq!(
        values(&html("## Fork {#f}\n## $3^9$ ==a==\n## [[#f|b]]"), "id"),
        ["f", "fork-f", "fork", "39-a", "fb", "b"]
    );
    Site::page("## A {#b}\n## B").warns(&[("index.md:1", "taken")]);
}

#[test]
fn wiki_links_find_their_files_anywhere() {
    let site = |page: &str| {
        let files = [("a/Fork.md", "## Two threats"), ("a/x.md", ""), ("b/x.md", ""), ("b/p.svg", "<svg/>")];
        Site::new(&[&[("index.md", page)], &files[..]].concat()).bare()
    };
    site("[[fork#Two threats|see]] [[b/x]][[a/x.md]] ![[p.svg|300]]\n\n|a|\n|-|\n|[[Fork\\|cell]]|")
        .builds()
        .has(
            "dist/index.html",
            &[
                "\"a/Fork.html#two-threats\">see</a>",
                "b/x.html",
                "src=\"b/p.svg\"",
                "width=\"300\"",
                ">cell</a>",
            ],
        )
        .lacks("dist/index.html", &["[", "]", "!<"]);
    for (page, warning) in [("[[x]]", "ambiguous"), ("[[y]]", "named `y`"), ("![[y.png]]", "named `y.png`")] {
        site(page).warns(&[("index.md:1", warning)]).has("dist/index.html", &[page]);
    }
    site("[[1]](a/x.md)").builds().has("dist/index.html", &[">[1]</a>"]);
    site("[[Fork#None]]").warns(&[("index.md:1", "none")]);
    site("![[Fork]]").warns(&[("index.md:1", "embedded")]).has("dist/index.html", &["a/Fork.html"]);
}

#[test]
fn a_wiki_link_may_hold_an_address() {
    Site::page("[[index|<a@b.c> d]] e").builds().has("dist/index.html", &["&lt;a@b.c&gt; d</a> e</p>"]);
}

#[test]
fn an_element_is_not_code_because_its_name_begins_alike() {
    Site::page("<preview>\n```position\nXXX\n```\n</preview>").warns(&[("index.md:2", "blank line")]);
}

#[test]
fn a_flood_of_marks_stays_as_typed() {
    for mark in ["==a== ", "https://a.org "] {
        Site::page(mark.repeat(40_000))
            .bare()
            .warns(&[("index.md:1", "too many highlights")])
            .has("dist/index.html", &[&mark.repeat(2)]);
    }
}

#[test]
fn what_does_not_work_is_named() {
    for (markdown, warning) in [
        ("```\nX . O\n. . .\n. . .\n```", "no name"),
        ("'''position\nX . O\n. . .\n. . .\n'''", "'''"),
        ("```Диаграмма\nX . O\n. . .\n. . .\n```", "write `позиция`"),
        ("##Heading", "no space"),
        ("![](my photo.png)", "has a space"),
        ("\\(3^9\\) \\[a\\]", "dollar signs"),
        ("\\[\n\\frac12\n\\]", "dollar signs"),
        ("a^[b c]", "`[^1]: text`"),
        ("9*8*7", "stars"),
        ("::: tip\na\n:::", "containers"),
        ("```mermaid\na\n```", "mermaid"),
        ("  ----- -----\n  1     2", "dashes"),
        ("a)  one\nb)  two", "letters"),
        ("а) раз\nб) два\nв) три", "letters"),
        ("> a. one\n> b. two", "letters"),
        ("• раз\n• два\n• три", "`•` are not a list"),
        ("– раз\n– два", "`–` are not a list"),
        ("\\`\\`\\`позиция\n\nX X .\n\n\\`\\`\\`", "backslashes"),
        ("**Важно: **текст", "closing `**`"),
        ("$\\frac{1}{2$", "not recognised"),
    ] {
        Site::page(markdown).warns(&[("index.md:1", warning)]);
    }
}

#[test]
fn lines_that_stay_apart_and_stars_that_are_meant_get_no_warning() {
    for markdown in [
        "а) раз\n\nб) два",
        "а) раз\\\nб) два",
        "• раз  \n• два<br>\n• три",
        "— Ходи!\n\n— Хожу.",
        "А. Иванов\nБыл первым.",
        "**Важно:** 2**x и y **2, \\`\\`\\` и всё\nостальное",
    ] {
        Site::page(markdown).builds();
    }
}
