//! What was written and stored with any release still plays, online and offline.

use browser::{Condition, Host, Page, Tab, file_url, quoted};

use crate::stored::{self, FORMATS};
use crate::support::{Board, NONE, Site, install_worker, is_styled, update_worker, visit};

fn sources(format: &str) -> Site {
    let site = Site::with(&[]);
    stored::copy(&format!("{format}/content"), &site.path("content"));
    site
}

fn built(format: &str) -> Site {
    let site = sources(format);
    site.build(&[]);
    site
}

fn address(site: &Site, path: &str) -> String {
    file_url(&site.dist().join(path))
}

/// Only a worker can keep what this host sends.
fn host(site: &Site) -> Host {
    Host::serve("/club/", &site.dist()).with_header("Cache-Control", "no-store")
}

#[test]
fn the_game_and_the_exercise_play_also_in_a_single_file() {
    let page = Page::blank();
    let site = built("format-1");
    for path in ["index.html", "index.offline.html"] {
        visit(&page, &address(&site, path));
        Board::game(&page).assert_plays();
        let exercise = Board::at(&page, "[data-exercise]");
        assert_eq!(exercise.play("C3").verdict(), "wrong");
        assert_eq!(exercise.act("retry").play("C1").verdict(), "right");
    }
    assert_eq!(page.complaints(), NONE);
}

#[test]
fn a_blocks_keys_set_up_its_board() {
    let page = Page::blank();
    let site = built("format-1");
    visit(&page, &address(&site, "lessons/settings.html"));
    let chosen = |name: &str| page.collect(&format!("[name={name}]:checked"), "element.value");
    assert_eq!(chosen("mode"), ["computer", "computer", "friend"]);
    assert_eq!(chosen("level"), ["easy", "normal", "strong"]);
    assert_eq!(chosen("first"), ["X", "X", "O"]);
    assert_eq!(chosen("theme"), ["mixed", "block", "fork", "prevent", "mixed"]);

    visit(&page, &address(&site, "ru/index.html"));
    let game = Board::game(&page);
    assert_eq!([game.play("A1 A2 B1 B2 C1").state(), game.winning()], ["o-won", "A1 B1 C1"]);
    assert_eq!(game.act("new-game").state(), "o-to-move");

    visit(&page, &address(&site, "practice.html"));
    let practice = Board::at(&page, "[data-practice]");
    let is_right = |cell: &String| {
        practice.play(cell).verdict() == "right" || practice.act("retry").verdict() == "right"
    };
    assert!(practice.free_cells().iter().any(is_right), "{}", practice.marks());
    assert!(practice.state().ends_with("-won"), "the theme is `win`: {}", practice.marks());
    assert_eq!(page.complaints(), NONE);
}

#[test]
fn shared_analysis_links_open_their_games() {
    let page = Page::blank();
    let site = built("format-1");
    let board = |fragment: &str| {
        page.visit("about:blank");
        page.visit(&(address(&site, "analysis.html") + fragment));
        Board::at(&page, "[data-analysis]")
    };
    for (fragment, marks, state) in [
        ("", "O.. .X. ...", "x-to-move"),
        ("#X---O----.O", "X.. .O. ...", "o-to-move"),
        ("#---------.O.A1A2B1B2C1", "OOO XX. ...", "o-won"),
        ("#X---O----.X.C3A3.0", "X.. .O. ...", "x-to-move"),
    ] {
        let board = board(fragment);
        assert_eq!([board.marks(), board.state()], [marks, state], "{fragment}");
    }
    let board = board("#X---O----.X.C3A3.1");
    assert_eq!(board.marks(), "X.. .O. ..X");
    assert_eq!(board.act("forward").marks(), "X.. .O. O.X");
}

#[test]
fn a_readers_progress_is_whole() {
    let site = built("format-2");
    let (page, host) = (Page::blank(), host(&site));
    page.visit(&host.insecure_url("/club/en/"));
    let storage = quoted(&stored::read("format-2/progress.json"));
    page.eval(&format!("Object.assign(localStorage, JSON.parse({storage})).length"));

    visit(&page, &host.insecure_url("/club/"));
    assert_eq!(page.collect(".resume", "decodeURI(element.pathname)"), ["/club/вилки/две угрозы.html"]);
    let solved = |path: &str| {
        visit(&page, &host.insecure_url(path));
        page.collect("[data-solved]", "element.dataset.exercise")
    };
    // Another page of the part, as a lesson's own page would tick it anew.
    assert_eq!(solved("/club/основы/запись.html"), NONE);
    let done = page.collect("[data-course] [data-done]", "element.textContent");
    assert_eq!(done, ["Основы", "Линии"], "the part has no other lesson with exercises");
    assert_eq!(solved("/club/основы/Линии.html"), ["XX-OO----.X", "X-O-O---X.X"]);
    assert_eq!(solved("/club/вилки/две угрозы.html"), ["XO-XO----.X"]);
}

/// Reads pages that were never visited, with the host gone.
#[track_caller]
fn assert_is_kept_whole(format: &str, page: &Page, host: &Host) {
    host.set("/", Condition::Gone);
    let (exercise, picture) = match format {
        "format-1" => ("/club/ru/lessons/урок 1.html", "/club/lessons/text.html"),
        _ => ("/club/основы/Линии.html", "/club/основы/запись.html"),
    };
    visit(page, &host.url(exercise));
    assert_eq!(Board::at(page, "[data-exercise]:not([data-play-out])").play("C1").verdict(), "right");
    visit(page, &host.url(picture));
    let width = "(element.loading = 'eager', element.decode().then(() => element.naturalWidth))";
    assert_eq!(page.ask(".prose img", width), 23);
    assert!(is_styled(page));
}

#[test]
fn a_reader_who_holds_a_released_worker_moves_on_to_a_new_edition() {
    let editions = [("autumn/old lesson.html", "Welcome"), ("осень/старый урок.html", "Добро пожаловать")];
    for (format, (old_lesson, new_title)) in FORMATS.into_iter().zip(editions) {
        let site = sources(format);
        stored::copy(&format!("{format}/published"), &site.dist());
        let (page, host) = (Page::blank(), host(&site));
        install_worker(&page, &host.url("/club/"));
        let keeps_old_lesson =
            || page.eval(&format!("caches.match('/club/{old_lesson}').then(Boolean)")) == true;
        assert!(keeps_old_lesson(), "{format}");

        site.build(&[]);
        page.visit("about:blank");
        visit(&page, &host.url("/club/"));
        assert_eq!(page.text("h1"), new_title);
        assert_eq!(Board::game(&page).play("B2").count('X'), 1);
        update_worker(&page);
        assert!(!keeps_old_lesson(), "{format}");
        assert_is_kept_whole(format, &page, &host);
    }
}
