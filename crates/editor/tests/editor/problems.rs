//! Problems, and what they do to the preview and the downloads.

use editor::{Action, byte_offset, utf16_offset};

use crate::desk::{Desk, assert_says};

#[test]
fn an_underline_keeps_to_its_words_while_the_builder_is_busy() {
    let mut desk = Desk::with(&[("index.md", "# Курс\n\n<b>я</b> [сюда](нет.md)\n")]);
    let marked = |desk: &Desk| desk.region("underlines").split(['>', '<']).nth(2).unwrap().to_owned();
    let words = marked(&desk);
    assert_says(&words, "нет.md");
    desk.is_paused = true;
    desk.select(0..0).insert("Раз\n\n").insert("Два\n\n");
    loop {
        assert_eq!(marked(&desk), words);
        if !desk.step() {
            break;
        }
    }
    assert_eq!(desk.values("problems", "data-line"), ["7"]);
}

#[test]
fn a_page_with_an_error_keeps_its_own_last_preview() {
    let mut desk = Desk::with(&[("index.md", "# Курс"), ("а.md", "# А\n\n[б](нет.md)")]);
    assert_says(&desk.write("# Иначе\n\n[а](нет.md)").preview, "Курс</h1>");
    assert_eq!(desk.open("а.md").preview, "");
    assert_says(&desk.region("preview-note"), "появится");
    assert_says(&desk.write("# А").preview, "А</h1>");
    assert_eq!(
        (desk.region("preview-note"), desk.values("problems", "data-line")),
        (String::new(), vec!["3".into()])
    );
}

#[test]
fn a_draft_s_error_is_listed_but_stops_only_its_own_download() {
    let mut desk = Desk::with(&[("index.md", "# Курс"), ("а.md", "---\nчерновик: да\n---\n[б](нет.md)")]);
    assert_eq!(desk.open("а.md").values("problems", "data-line"), ["4"]);
    assert_says(&desk.press(Action::DownloadLesson, "").region("dialog"), "Сначала исправьте");
    assert_says(&desk.press(Action::DownloadSite, "").region("dialog"), "это черновик");
    assert!(desk.downloads.is_empty());
    assert_eq!(desk.press(Action::DownloadSite, "").downloads[0].0, "курс-сайт.zip");
}

#[test]
fn a_problem_of_the_settings_leads_to_their_file() {
    let mut desk =
        Desk::with(&[("index.md", "# Курс"), ("site.toml", "search = true\nlogo = \"нет.png\"\n")]);
    desk.press(Action::GoToFinding, "0");
    assert_says(&desk.text[desk.selection.clone()], "нет.png");
    assert_says(&desk.write("footer = \"Школа\"").preview, "Школа");
    assert_eq!(desk.region("problems"), "");
}

#[test]
fn the_parts_of_a_preview_say_where_they_start() {
    let text = "---\nописание: а\n---\n# Курс\n\n%% тайна %%\n\nАбзац\n\n```позиция\nX . .\n. . .\n. . .\n```\n\n- пункт\n";
    let preview = Desk::with(&[("index.md", text)]).preview;
    let starts =
        preview.split("data-from=\"").skip(1).map(|rest| rest.split('"').next().unwrap().parse().unwrap());
    let mut lines: Vec<&str> = starts.map(|start: usize| text[start..].lines().next().unwrap()).collect();
    lines.sort();
    assert_eq!(lines, ["# Курс", "- пункт", "```позиция", "Абзац"]);
}

#[test]
fn offsets_pass_between_bytes_and_the_browser_s_units() {
    for (bytes, units) in [(0, 0), (1, 1), (3, 2), (7, 4), (8, 5)] {
        assert_eq!((utf16_offset("aя😀b", bytes), byte_offset("aя😀b", units)), (units, bytes));
    }
}

#[test]
fn an_underline_keeps_to_its_words_after_decomposed_letters() {
    let mut desk = Desk::with(&[("index.md", "# Курс")]);
    desk.write("# Мои\u{306} е\u{308}ж ко\u{301}т\n\n[свои\u{306}](нет.md) и всё");
    assert_says(&desk.region("underlines"), "<mark class=\"error\">[свои\u{306}](нет.md)</mark>");
    assert_eq!(desk.values("problems", "data-line"), ["3"]);
    assert_says(&desk.region("problems"), "кнопкой «Открыть файл…»");
}
