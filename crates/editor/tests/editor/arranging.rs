//! Order, drafts, links that follow a rename, and the site's settings.

use editor::{Action, Event};

use crate::desk::{Desk, assert_says, content};

fn file(desk: &Desk, name: &str) -> String {
    String::from_utf8(desk.editor.files()[&format!("content/{name}")].to_vec()).unwrap()
}

#[test]
fn pages_and_parts_move_among_their_neighbours() {
    let files = [
        ("index.md", "# Курс"),
        ("a.md", "---\nпорядок: 5 # мой\n---\n# А"),
        ("b/index.md", "+++\n[extra]\nx = 1\n+++\n# Б"),
        ("b/one.md", "# Один"),
        ("c.md", "# В"),
    ];
    let mut desk = Desk::with(&files);
    desk.open("c.md").press(Action::MovePage, "up");
    assert_eq!(desk.pages(), ["index.md", "a.md", "c.md", "b/index.md", "b/one.md"]);
    desk.press(Action::MovePage, "up").press(Action::MovePage, "up");
    assert_eq!(desk.pages(), ["index.md", "c.md", "a.md", "b/index.md", "b/one.md"]);
    assert_eq!(file(&desk, "a.md"), "---\nпорядок: 2 # мой\n---\n# А");
    assert_eq!(desk.region("problems"), "");
    desk.press(Action::Undo, "").press(Action::Undo, "");
    assert_eq!(*desk.editor.files(), content(&files));
}

#[test]
fn the_switch_hides_and_shows_a_page_however_it_was_hidden() {
    for (before, after) in [
        ("# А", "---\nчерновик: да\n---\n\n# А"),
        ("---\nчерновик: true\n---\n\n# А", "# А"),
        ("---\ntitle: А\nскрыть: да\nstatus: draft\norder: 1\n---\n", "---\ntitle: А\norder: 1\n---\n"),
        ("+++\ndraft = false\n+++\n# А", "+++\ndraft = true\n+++\n# А"),
    ] {
        let mut desk = Desk::with(&[("index.md", "# Курс"), ("a.md", before)]);
        let was = desk.open("a.md").values("page-tools", "aria-checked");
        assert_eq!(desk.press(Action::SwitchDraft, "").text, after);
        assert_ne!(desk.values("page-tools", "aria-checked"), was);
        assert_eq!(desk.press(Action::Undo, "").text, before);
    }
}

#[test]
fn links_of_every_kind_follow_a_rename_but_code_stays() {
    let index = "# Курс\n\n[а](p/old.md#да \"old.md\") [![к](a.svg)](<p/old.md>) [б][r] [в](p/old.html) [г](old.md)\n\n\
        [[p/old#Да|д]] [[old]] <a href='p/old.html#да'>е</a> `[ж](p/old.md)`\n\n\
        <div>\n<a href=\"p/old.html\">з</a>\n</div>\n\n```text\n[и](p/old.md)\n```\n\n[r]: ./p/old.md\n";
    let files = [
        ("index.md", index),
        ("a.svg", "<svg/>"),
        ("old.md", "# Другая"),
        ("p/old.md", "# Старая\n\n## Да\n\n[сюда](old.md#да) [туда](../old.md) [[Old]]"),
    ];
    let mut desk = Desk::with(&files);
    desk.open("p/old.md").fill(Action::Rename, &[("name", "урок (1)")]);
    let expected = "# Курс\n\n[а](p/@.md#да \"old.md\") [![к](a.svg)](<p/@.md>) [б][r] [в](p/@.html) [г](old.md)\n\n\
        [[p/урок (1)#Да|д]] [[old]] <a href='p/@.html#да'>е</a> `[ж](p/old.md)`\n\n\
        <div>\n<a href=\"p/@.html\">з</a>\n</div>\n\n```text\n[и](p/old.md)\n```\n\n[r]: ./p/@.md\n";
    assert_eq!(file(&desk, "index.md"), expected.replace('@', "урок%20%281%29"));
    assert_says(&desk.text, "[сюда](урок%20%281%29.md#да) [туда](../old.md) [[урок (1)]]");
    assert!(!desk.region("pages").contains("error"), "{}", desk.region("problems"));
    assert_eq!(*desk.press(Action::Undo, "").editor.files(), content(&files));
}

#[test]
fn a_link_with_no_ending_follows_a_rename() {
    let mut desk = Desk::with(&[("index.md", "# Курс\n\n[а](p/old) [б](/p/old/#да)"), ("p/old.md", "## Да")]);
    desk.open("p/old.md").fill(Action::Rename, &[("name", "new")]);
    assert_eq!(file(&desk, "index.md"), "# Курс\n\n[а](p/new) [б](/p/new#да)");
}

#[test]
fn a_new_name_takes_over_no_link_and_a_picture_is_followed_too() {
    let mut desk = Desk::with(&[
        ("index.md", "# Курс\n\n[[урок]] ![а](a.svg) ![[a.svg|30]]"),
        ("a.svg", "<svg/>"),
        ("b.md", "# Б"),
        ("p/урок.md", "# Урок"),
        ("site.toml", "logo = 'a.svg'"),
    ]);
    desk.open("b.md").fill(Action::Rename, &[("name", "урок")]);
    desk.open("a.svg").fill(Action::Rename, &[("name", "герб")]);
    assert_eq!(file(&desk, "index.md"), "# Курс\n\n[[p/урок]] ![а](герб.svg) ![[герб.svg|30]]");
    assert_eq!(file(&desk, "site.toml"), "logo = \"герб.svg\"");
}

#[test]
fn settings_change_only_their_own_lines() {
    let before = "# Моё\ntitle = 'Было' # имя\nsearch = true\n# logo = \"logo.png\"\naccent = \"#A5F\"\nfooter = \"Школа\"\n";
    let mut desk = Desk::with(&[("index.md", "# Курс"), ("site.toml", before)]);
    desk.press(Action::OpenSettings, "")
        .send(Event::PhotosChosen(vec![("герб.svg".into(), "<svg/>".into())]));
    desk.fill(Action::SaveSettings, &[("title", "Кружок \"Х\\О\""), ("accent", "#aa55ff"), ("footer", "")]);
    let after = "# Моё\ntitle = \"Кружок \\\"Х\\\\О\\\"\" # имя\nsearch = true\n# logo = \"logo.png\"\nlogo = \"герб.svg\"\naccent = \"#A5F\"\n";
    assert_eq!(file(&desk, "site.toml"), after);
    assert_eq!(desk.text, "# Курс");
    assert_eq!(file(desk.press(Action::Undo, ""), "site.toml"), before);
}

#[test]
fn the_sites_address_needs_no_scheme() {
    let mut desk = Desk::with(&[("index.md", "# Курс")]);
    desk.press(Action::OpenSettings, "").fill(Action::SaveSettings, &[("address", " kurs.pages.dev ")]);
    assert_eq!(file(&desk, "site.toml"), "base_url = \"https://kurs.pages.dev\"\n");
    assert_eq!(desk.region("problems"), "");
    assert_says(&desk.press(Action::OpenSettings, "").region("dialog"), "https://kurs.pages.dev");
}

#[test]
fn links_to_a_deleted_page_become_their_words() {
    let index = "# Курс\n\n[*а*](p/old.md#да \"т\"), [![к](a.svg)](<p/old>), [[old]], [[p/old#Да|б]], [в](b.md), `[г](p/old.md)`";
    let files =
        [("index.md", index), ("a.svg", "<svg/>"), ("b.md", "# Б"), ("p/old.md", "# Старая\n\n## Да")];
    let mut desk = Desk::with(&files);
    desk.open("p/old.md").press(Action::Delete, "");
    assert_eq!(desk.text, "# Курс\n\n*а*, ![к](a.svg), old, б, [в](b.md), `[г](p/old.md)`");
    assert_eq!(desk.region("problems"), "");
    assert_eq!(*desk.press(Action::Undo, "").editor.files(), content(&files));

    // Typing where the links were must not cost her the way back to the page.
    desk.press(Action::Delete, "").write("# Моё").press(Action::Undo, "");
    assert_eq!([file(&desk, "index.md"), file(&desk, "p/old.md")], ["# Моё", files[3].1]);
}

#[test]
fn the_starters_pages_can_be_deleted() {
    let mut desk = Desk::new();
    for name in ["practice.md", "worksheet.md"] {
        assert_eq!(desk.open(name).press(Action::Delete, "").region("problems"), "");
    }
}
