//! Text as people write it in their notes: nothing is lost, and nothing that is fine gets a message.

use crate::helper::{Site, html};

/// The cells of each row, parted by `;`.
#[track_caller]
fn rows(markdown: &str) -> Vec<String> {
    let cells = |row: &str| {
        let row = row.split("</tr>").next().unwrap().replace("</td>", ";").replace("</th>", ";");
        row.split('<').map(|part| part.split_once('>').map_or(part, |(_, text)| text)).collect::<String>()
    };
    html(markdown).split("<tr>").skip(1).map(cells).collect()
}

#[test]
fn a_bar_within_code_a_formula_or_a_wiki_link_parts_no_cells() {
    assert_eq!(rows("| `a|b` | c |\n|-|-|\n| ``d`||e`` | f |"), ["a|b;c;", "d`||e;f;"]);
    assert_eq!(rows("> a | b\n> -|-\n> [[index|c]] | d"), ["a;b;", "c;d;"]);
    assert_eq!(rows("a | b\n-|-\n$|x|$ | c\n$P(A|B)$ | d")[1..], ["|x|;c;", "P(A|B);d;"]);
    assert_eq!(rows("a | b\n-|-\n|$5|$6|\n| 5$ | 6$ |\n| ` | ` |")[1..], ["$5;$6;", "5$;6$;", "`;`;"]);
    assert!(html("```\n`a|b` | c\n-|-\nd|e|f\n```").contains("`a|b` | c\n-|-\nd|e|f"));
}

#[test]
fn a_cell_too_many_widens_its_table() {
    assert_eq!(rows("a | b\n-|-\nc | d | e | f\ng | h"), ["a;b;;;", "c;d;e;f;", "g;h;;;"]);
    assert_eq!(rows("- | a |\n  |-|\n  | b | c |"), ["a;;", "b;c;"]);
    assert_eq!(rows("| a |\n|-|\n| b | | |"), ["a;", "b;"]);
}

#[test]
fn rows_from_a_spreadsheet_make_a_table() {
    assert_eq!(rows("Итоги:\nИмя\tОчки\n**Аня**\t5|6\nБоря\t\nКонец"), ["Имя;Очки;", "Аня;5|6;", "Боря;;"]);
    assert_eq!(rows("\tA\tB\n1\tX\t\n2\t\tO"), [";A;B;", "1;X;;", "2;;O;"]);
    assert_eq!(rows("> a\t\tb\n> ccccc\td"), ["a;b;", "ccccc;d;"]);
    for text in ["a\tb", "1.\ta\n2.\tb", "a\n\tb\n\tc", "```\na\tb\nc\td\n```", "\ta\tb\n\tc\td", "a\t\nb\t"]
    {
        assert_eq!(rows(text), [""; 0], "{text}");
    }
}

#[test]
fn a_bare_tag_that_is_no_element_is_text() {
    Site::page("## Тип List<T>\n\nВведите <name>, <your age> и <title>.\n\n<file>\n*да*\n\n<div><key></div>\n\n<x-a>b</x-a><br>")
        .builds()
        .has("dist/index.html", &["id=\"тип-list\"", "List&lt;T&gt;", "&lt;name&gt;, &lt;your age&gt;", "&lt;title&gt;"])
        .has("dist/index.html", &["&lt;file&gt;\n<em>да</em>", "<div>&lt;key></div>", "<x-a>b</x-a><br>"]);
}

#[test]
fn the_title_is_never_a_later_small_heading() {
    for (markdown, title) in [
        ("Слова.\n\n### Пример", "урок"),
        ("## Начало\n\n# Главное", "Главное"),
        ("%% я %%\n\n## Начало\n\n## Конец", "Начало"),
        ("<script>\nlet a;\n</script>\n<style>p {}</style>\n\n## Начало", "Начало"),
        ("<script></script>\n\nСлова.\n\n## Пример", "урок"),
        ("<div>Слова.</div>\n\n## Пример", "урок"),
    ] {
        Site::new(&[("урок.md", markdown)]).template("{{ page.title }}").builds().is("dist/урок.html", title);
    }
}

#[test]
fn line_ends_are_kept_by_the_setting_and_in_a_vault() {
    let page = || Site::page("Ход в\nцентр *и*\nугол<br>\nещё\n\n```\na\nb\n```");
    let kept = ["Ход в<br />\nцентр <em>и</em><br />\nугол<br>\nещё", "a\nb\n"];
    page().builds().lacks("dist/index.html", &["<br />"]);
    page().settings("line_breaks = true").builds().has("dist/index.html", &kept);
    page().write("content/.gitignore", "*.tmp\n/.obsidian/\n").builds().has("dist/index.html", &kept);
    let vault = page().write("content/.obsidian/app.json", "{}").builds().has("dist/index.html", &kept);
    vault.settings("line_breaks = false").builds().lacks("dist/index.html", &["<br />"]);
}

#[test]
fn a_vault_has_tags_and_lines_that_do_not_run_together() {
    Site::page("#Определение\n\nа) раз\nб) два\n\n• раз\n• два\n\n##Ход")
        .write("content/.obsidian/app.json", "{}")
        .warns(&[("index.md:9", "no space after `##`")]);
}

#[test]
fn another_generators_command_gets_a_warning() {
    Site::page("{{< hint >}}\nа\n{{< /hint >}}\n\n{{#include a.md}}\n\n!!! tip \"Совет\"\n\n```rust\n{{#include a.rs}}\n```")
        .warns(&[("index.md:1", "Hugo"), ("index.md:5", "mdBook"), ("index.md:7", "MkDocs"), ("index.md:10", "mdBook")]);
    Site::page("`{{< a >}}` {{1, 2}, {3}}\n\n!!! Внимание\n\n```md\n{{#include a.md}}\n```").builds();
}

#[test]
fn another_word_for_a_block_gets_its_name() {
    Site::page("```упражнение\nXX.\n.O.\n...\n```").fails(&[("index.md:1", "`задача`")]);
    Site::page("```тест\nтекст: Сколько?\n- [x] 4\n- [ ] 5\n```").fails(&[("index.md:1", "`вопрос`")]);
}

#[test]
fn a_script_or_style_that_is_never_closed_swallows_no_words() {
    Site::page("Тег <script> и *слова*. %% тайна %%\n\n<style>\n*Ещё* слова")
        .builds()
        .has("dist/index.html", &["&lt;script&gt;", "<em>слова</em>", "&lt;style&gt;\n<em>Ещё</em>"])
        .lacks("dist/index.html", &["тайна"]);
    Site::page("<script>\nif (a<b && c>d) e();\n</script>")
        .builds()
        .has("dist/index.html", &["(a<b && c>d)"]);
}

#[test]
fn an_end_tag_in_capitals_ends_its_block() {
    for (start, end) in [("<STYLE>", "</STYLE>"), ("<script>", "</Script>"), ("<pre>", "</pre >")] {
        let block = format!("{start}\n\n{end}\n\n");
        let page = html(&format!("{block}**Ход** %% тайна %%\n\n```html\n{end}\n```\n\n{block}*Ответ*"));
        assert!(page.contains("<strong>Ход</strong>") && page.contains("<em>Ответ</em>"), "{page}");
        assert!(page.contains(&format!("&lt;{}&gt;", end.trim_matches(['<', '>']))), "{page}");
        assert!(!page.contains("тайна"), "{page}");
    }
}

#[test]
fn rows_that_make_no_table_get_one_warning() {
    for rows in ["| а | б |\n|---|\n| 1 | 2 |", "| а | б |\n| 1 | 2 |\n| 3 | 4 |"] {
        Site::page(rows).warns(&[("index.md:1", "not read as a table")]);
    }
    Site::page("|a| = |b|\n|b| = |c|\n\n| а | б |\n|-|-|\n| 1 | 2 |\n| 3 | 4 |").builds();
}

#[test]
fn variables_are_no_formula_and_typoras_signs_of_logic_work() {
    Site::page("Pass $options to Http\\Client, and not $body.\n\n$a \\and b \\or c$")
        .builds()
        .has("dist/index.html", &["$options", "∧", "∨"]);
}

#[test]
fn a_comment_in_jekylls_way_gets_a_warning() {
    Site::page("{% comment %}тайна{% endcomment %}").warns(&[("index.md:1", "Jekyll")]);
}

#[test]
fn plain_brackets_and_marked_letters_get_no_warning() {
    Site::page("[0, 1], [2], a[i], a[i][j], [i][j], [1][2], f[x](a + b), [Gold], cre**a**tor, (**g**lobal)")
        .builds();
    Site::page("[слова][имя]").warns(&[("index.md:1", "`[имя]` is not defined")]);
}

#[test]
fn a_footnote_that_nothing_cites_is_left_out_with_its_files() {
    let text = "Да[^1] %% [^2] %%\n\n[^1]: Видно[^4]\n\n[^2]: Тайна[^3] [a](a.pdf)\n\n[^3]: # Тайна [b](b.md)\n\n[^4]: Тоже";
    Site::new(&[("index.md", text), ("a.pdf", "")])
        .warns(&[("index.md:5", "left out"), ("index.md:7", "left out")])
        .has("dist/index.html", &["Видно", "Тоже"])
        .lacks("dist/index.html", &["Тайна"])
        .holds(&["index.html"]);
}

#[test]
fn words_that_are_taken_for_an_address_get_a_warning() {
    Site::page("[Ответ]: вилка\n\n[a]: https://example.org\n\n[//]: # (b)")
        .warns(&[("index.md:1", "left out")]);
}
