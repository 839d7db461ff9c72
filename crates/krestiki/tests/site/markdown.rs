//! What a page's text becomes.

use crate::helper::{GAME, POSITION, Site, html, values};

#[test]
fn a_page_of_everything() {
    insta::assert_snapshot!(html(
        "# Урок\n\nТекст[^b] *с* **разной** ~~силой~~[^a] и `кодом`[^B].\n\n## Ёлка и вилка\n\n\
         - [наверх](#урок \"Начало\")\n- <kbd>Enter</kbd>\n\n> Цитата\n\n\
         | а | б | в | г |\n|:--|:-:|--:|---|\n| 1 | 2 | 3 |\n\n```rust\nlet a = 1 < 2;\n```\n\n\
         [^a]: Вторая.\n\n[^b]: Первая.\n\n<details><summary>Ответ</summary>\n\nДа.\n\n</details>\n"
    ));
}

#[test]
fn heading_ids_follow_githubs_rule_and_are_unique() {
    for (markdown, ids) in [
        ("## Ёлка и вилка", &["ёлка-и-вилка"][..]),
        ("## Е\u{308}лка", &["ёлка"]),
        ("## 1. Что — *это*, `a_b`?", &["1-что--это-a_b"]),
        ("## A\n## A\n## A-1\n## a", &["a", "a-1", "a-1-1", "a-2"]),
        ("## ?\n## !", &["section", "section-1"]),
        ("## A\n\n<p id=\"a\"></p>", &["a-1", "a"]),
    ] {
        assert_eq!(values(&html(markdown), "id"), ids, "{markdown}");
    }
}

#[test]
fn no_id_repeats_one_of_the_templates_or_a_footnotes() {
    let site = Site::page("## Main\n## Aside\n## Note 1\nA[^1]\n\n[^1]: B")
        .template("<p id=\"main\"><p{% if 2 > 1 %} id=\"aside\"{% endif %}>{{ page.content }}");
    assert_eq!(
        values(&site.builds().read("dist/index.html"), "id"),
        ["main", "aside", "main-1", "aside-1", "note-1", "Cite-1", "Note-1"]
    );
}

#[test]
fn footnote_mistakes_are_reported() {
    Site::page("A[^1]\n\n[^1]: B\n\n[^1]: C").fails(&[("index.md:5", "defined twice")]);
    Site::page("\nA[^1] \\[^2] `[^3]` \\[^4\\]").warns(&[("index.md:2", "not defined")]);
}

#[test]
fn short_words_and_dashes_are_tied_to_their_neighbours() {
    for (markdown, expected) in [
        ("Ход в центр и на край", "Ход в~центр и~на~край"),
        ("В углу (у края)", "В~углу (у~края)"),
        ("Ход в\nцентр", "Ход в~центр"),
        ("Центр — сила, угол - тоже", "Центр~— сила, угол~- тоже"),
        ("*в* центр, в **угол** — да", "<em>в</em>~центр, в~<strong>угол</strong>~— да"),
        ("`в коде — нет`", "<code>в коде — нет</code>"),
        ("Это <code>в коде - нет</code>", "<code>в коде - нет</code>"),
        ("Это <code\tlang=ru>в коде - нет</code\t> в центр", "в коде - нет</code\t> в~центр"),
        ("```text\nв коде — нет\n```", "в коде — нет"),
        ("```position\n...\n...\n...\ncaption: Ход в центр\n```", "Ход в~центр"),
    ] {
        let html = html(markdown).replace('\u{a0}', "~");
        assert!(html.contains(expected), "{html}");
    }
}

#[test]
fn a_diagram_pairs_with_its_paragraph_and_several_make_a_gallery() {
    for (blocks, expected) in [
        (&["Text", POSITION, "Text"][..], "[pair p figure] p"),
        (&["## A", POSITION, "Text"], "[pair figure p]"),
        (&["Text", POSITION, POSITION], "p [gallery figure figure]"),
        (&["Text", "## A", POSITION], "p figure"),
    ] {
        let mut outline = String::new();
        for tag in html(&blocks.join("\n\n")).split('<') {
            match tag.trim_end() {
                "div class=\"pair\">" => outline += " [pair",
                "div class=\"gallery\">" => outline += " [gallery",
                "/div>" => outline += "]",
                "p>Text" => outline += " p",
                "/figure>" => outline += " figure",
                _ => {}
            }
        }
        assert_eq!(outline.trim(), expected);
    }
}

#[test]
fn blocks_work_in_lists_and_quotes_and_are_code_within_a_longer_fence() {
    for prefix in ["> ", "  "] {
        let nested: String = POSITION.lines().map(|line| format!("{prefix}{line}\n")).collect();
        assert!(html(&format!("- Text\n\n{nested}")).contains("<figure class=\"position"));
    }
    assert!(html(&format!("````markdown\n{GAME}````")).contains("```game"));
}

#[test]
fn a_slip_on_the_fence_is_not_taken_for_code_in_silence() {
    Site::page("\n```positon\n```").fails(&[("index.md:2", "did you mean `position`?")]);
    Site::page("\n```game level: easy\n```").fails(&[("index.md:2", "on the fence's line")]);
}

#[test]
fn the_lead_never_ends_inside_raw_html() {
    for name in ["details", "form", "FIELDSET", "nav"] {
        Site::page(format!("<{name}>\n\n## A\n\n</{name}>\n\n<p>Never closed\n\n## B"))
            .template("{{ page.lead }}|{{ page.sections }}")
            .builds()
            .has("dist/index.html", &["Never closed\n|<h2 id=\"b\""]);
    }
}

#[test]
fn words_that_name_a_cell_are_tied_to_the_diagram_that_they_discuss() {
    let nested: String = POSITION.lines().map(|line| format!("  {line}\n")).collect();
    let list = format!("- A1\n{nested}- B2\n{nested}- C3");
    for (blocks, expected) in [
        (&["A1", "Text", POSITION, "B2", "В3", POSITION, "A1", "## A", "A1"][..], "0 0 1 1"),
        (&["## A", POSITION, "A1", POSITION, POSITION, "A1"], "0 2"),
        (&[GAME, "A1", POSITION, "| A1 |\n|-|"], "1 1"),
        (&[&list], "0 1 1"),
    ] {
        assert_eq!(values(&html(&blocks.join("\n\n")), "data-about").join(" "), expected, "{blocks:?}");
    }
}

#[test]
fn a_block_that_is_meant_is_checked() {
    assert_eq!(html("```игра\nуровень: сильный\n```"), html("```game\nlevel: strong\n```"));
    let claim = "X . O\n. O .\n. . X\nочередь: X\nход: A3\nутверждение: вилка";
    Site::page(format!("```позицыя\n{claim}\n```")).fails(&[("index.md:1", "did you mean `позиция`?")]);
    Site::page(format!("```\n{claim}\n```")).fails(&[("index.md:1", "would be published unchecked")]);
    Site::page(format!("'''позиция\n{claim}\n'''")).fails(&[("index.md:1", "is fenced with")]);
    Site::page(format!("\\`\\`\\`позиция\n{claim}\n\\`\\`\\`").replace('\n', "\n\n"))
        .fails(&[("index.md:1", "backslashes")]);
    Site::page(format!("<div>\n```позиция\n{claim}\n```\n</div>"))
        .fails(&[("index.md:2", "part of the HTML")]);
    Site::page("```листок\nзадачи вилка 2\n```")
        .fails(&[("index.md:1", "has no tasks"), ("index.md:2", "needs a colon")]);
    Site::page(format!("````markdown\n```позиция\n{claim}\n```\n````")).builds();
}
