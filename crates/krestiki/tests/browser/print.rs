//! What reaches paper after the boards have been used.

use browser::{Page, Size, Tab, wait_for};

use crate::support::{Board, NONE, Site, open};

/// What A4 leaves between its margins.
const PAPER: Size = Size { width: 680, height: 1009 };

#[test]
fn a_solved_sheet_prints_as_it_was_set_and_stays_solved_on_screen() {
    let page = open("worksheet.html");
    let pictures = "[...document.querySelectorAll('.exercise svg, .exercise .key')].map((part) => \
                    part.querySelectorAll('.x, .o, .move').length + part.textContent).join()";
    let set = page.eval(pictures);
    page.collect(".exercise", "element.querySelector('[data-cell]:not([data-mark])').click() ?? false");
    page.collect(".exercise details", "(element.open = true) && false");
    let solved = page.eval(pictures);
    assert_ne!(solved, set);

    page.eval(&format!("addEventListener('beforeprint', () => (window.printed = {pictures}))"));
    page.printed_sheets();
    assert_eq!([page.eval("printed"), page.eval(pictures)], [set.clone(), solved]);

    page.use_print_styles();
    wait_for("the tasks as set", || page.eval(pictures) == set);
    assert_eq!(page.count_visible(".exercise details, .exercise [role=status]"), 0);
}

#[test]
fn analysis_prints_its_board_and_moves() {
    let page = open("analysis.html");
    Board::at(&page, "[data-analysis]").play("B2 A1 C3");
    page.use_print_styles();
    assert_eq!([".tool svg", ".moves li", "input, .actions"].map(|part| page.count_visible(part)), [1, 3, 0]);
}

fn on_paper(site: &Site) -> Page {
    let page = Page::open(&site.url());
    page.resize(PAPER);
    page.use_print_styles();
    page
}

#[test]
fn every_variant_has_the_instructions_once_and_the_schools_line() {
    let sheets = "```worksheet\ntasks: mixed 16\nvariants: 3\nanswers: none\n";
    let site = Site::with(&[("content/site.toml", "title = \"Кружок\"\nfooter = \"Школа 5\"")]);
    let printed = |markdown: &str| {
        site.write("content/index.md", markdown);
        site.build(&[]);
        assert_eq!(Page::open(&site.url()).printed_sheets(), 3, "{markdown}");
        let page = on_paper(&site);
        let text = page.collect("body", "element.innerText").concat();
        ["Дома", "Реши сам", "Сдай завтра", "<b>", "Школа 5"].map(|words| text.matches(words).count())
    };
    assert_eq!(
        printed(&format!("# Дома\n\nРеши *сам*.\n\n- Сдай завтра.\n\n{sheets}```\n")),
        [3, 3, 3, 0, 3]
    );
    assert_eq!(printed(&format!("# Дома\n\n{sheets}```\n")), [3, 0, 0, 0, 3]);
    assert_eq!(printed(&format!("# Дома\n\nРеши сам.\n\n{sheets}текст: <b>\n```\n")), [1, 1, 0, 3, 3]);
}

#[test]
fn the_schools_line_is_printed_without_the_links_above_it() {
    let site = Site::with(&[
        ("content/site.toml", "footer = \"Школа 5\""),
        ("content/index.md", "---\nsingle_file: true\n---\n# Курс"),
        ("content/a.md", "# Урок"),
    ]);
    site.build(&[]);
    let page = on_paper(&site);
    for name in ["index.html", "index.offline.html"] {
        page.visit(&site.url().replace("index.html", name));
        assert_eq!(page.collect("footer", "element.innerText.replace(/\\s/g, ' ')"), ["Школа 5"], "{name}");
    }
}

#[test]
fn no_table_runs_off_the_paper() {
    let table = |columns: usize, cell: &str| {
        let row = format!("| {cell} ").repeat(columns);
        format!("{row}|\n{}|\n{row}|\n\n", "|-".repeat(columns))
    };
    let mut tables = [2, 4, 5, 8, 14, 20, 40].map(|columns| table(columns, "Достопримечательность")).concat();
    tables += &table(3, &format!("`{}`", "a".repeat(90)));
    let page = on_paper(&Site::of(&tables));
    let overflows =
        "element.scrollWidth > element.clientWidth && `${element.querySelectorAll('th').length} columns`";
    assert_eq!((page.count(".table"), page.collect(".table", overflows)), (8, NONE.map(String::from).into()));
    page.printed_sheets();
    assert_eq!(page.collect(".table", overflows), NONE);
}

#[test]
fn a_wide_table_breaks_no_number_or_word_beside_a_long_note() {
    let table = |cells: &str| {
        let row = format!("| {} | {}|\n", cells.replace(' ', " | "), "длинное примечание ".repeat(8));
        format!("{row}{}|\n{row}\n", "|-".repeat(cells.split(' ').count() + 1))
    };
    let site = Site::of(
        &[
            table("Партий 9 72 504 3024 15120 54720 148176 200448 127872 255168"),
            table("Фамилия Сентябрь Октябрь Ноябрь Декабрь Январь Февраль Март Апрель Май Июнь"),
            table("Константинопольский 1 2 3"),
        ]
        .concat(),
    );
    let page = Page::open(&site.url());
    page.resize(Size { width: 360, height: 640 });
    let on_screen = page.collect("table", "String(element.offsetWidth)");
    page.printed_sheets();
    assert_eq!(page.collect("table", "String(element.offsetWidth)"), on_screen);

    page.resize(PAPER);
    page.use_print_styles();
    let broken = "(range => (range.selectNodeContents(element), range.getClientRects().length > 1))(new Range()) \
        && element.textContent";
    assert_eq!(page.collect("tr > :not(:last-child)", broken), NONE);
    assert_eq!(page.collect(".table", "String(element.scrollWidth > element.clientWidth)"), ["false"; 3]);
}

#[test]
fn a_folded_callout_prints_its_text_unless_it_is_an_answer() {
    let callouts = [
        "tip]- Совет",
        "note]- Ответ на центр",
        "question]+ Вопрос",
        "question]- Подумай",
        "note]- Показать **решение** задачи",
        "ответ]-",
    ];
    let text: String =
        callouts.iter().enumerate().map(|(index, start)| format!("> [!{start}\n> {index}\n\n")).collect();
    let site = Site::of(&text);
    let page = on_paper(&site);
    let printed = || page.collect(".callout > p", "element.checkVisibility() && element.textContent");
    assert_eq!(printed(), ["0", "1", "2"]);
    page.collect(".callout", "(element.open = !element.open) && false");
    assert_eq!(printed(), ["0", "1", "2"]);

    let open = "[...document.querySelectorAll('.callout')].map(({ open }) => +open).join('')";
    page.eval(&format!("addEventListener('beforeprint', () => (window.printed = {open}))"));
    page.printed_sheets();
    assert_eq!([page.eval("printed"), page.eval(open)], ["111111", "110111"]);
}
