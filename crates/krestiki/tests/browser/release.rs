//! What was written and stored with the first release still plays, online and offline.

#[path = "../shared/release_1.rs"]
mod release_1;

use browser::{Condition, Host, Page, Tab, file_url};

use crate::support::{Board, NONE, Site, assert_says, install_worker, update_worker, visit};

/// The files that a user keeps of the released theme.
type Theme = &'static [&'static str];

const STOCK: Theme = &[];
const OWN: Theme = &["templates"];
/// One old file among today's stock ones.
const OWN_PAGE: Theme = &["templates/page.html"];
const OWN_SCRIPT: Theme = &["templates/page.js"];
const OWN_WORKER: Theme = &["templates/sw.js"];

fn sources(theme: Theme) -> Site {
    let site = Site::with(&[]);
    theme.iter().chain(&["content"]).for_each(|name| release_1::copy(name, &site.path(name)));
    site
}

fn built(theme: Theme) -> Site {
    // Shown if the test fails.
    println!("with {theme:?}");
    let site = sources(theme);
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
    for theme in [STOCK, OWN, OWN_PAGE, OWN_SCRIPT] {
        let site = built(theme);
        for path in ["index.html", "index.offline.html"] {
            visit(&page, &address(&site, path));
            Board::game(&page).assert_plays();
            let exercise = Board::at(&page, "[data-exercise]");
            assert_eq!(exercise.play("C3").verdict(), "wrong");
            assert_eq!(exercise.act("retry").play("C1").verdict(), "right");
        }
        assert_eq!(page.complaints(), NONE);
    }
}

#[test]
fn a_blocks_keys_set_up_its_board() {
    let page = Page::blank();
    for theme in [STOCK, OWN] {
        let site = built(theme);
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
}

#[test]
fn shared_analysis_links_open_their_games() {
    let page = Page::blank();
    for theme in [STOCK, OWN] {
        let site = built(theme);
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
}

#[test]
fn the_third_language_and_the_users_own_styles_are_in_force() {
    let site = built(OWN);
    let page = Page::open(&address(&site, "de/index.html"));
    let status = Board::game(&page).play("B2").status();
    assert_says(&status, "Kreuz auf B2. O ist am Zug.");
    let style =
        |name: &str| page.ask("html", &format!("getComputedStyle(element).getPropertyValue('{name}')"));
    assert_eq!([style("--own-live"), style("--own-print")], ["1", "2"], "the added stylesheet comes last");
}

#[test]
fn the_released_page_script_lights_cells() {
    let page = Page::blank();
    for theme in [OWN, OWN_SCRIPT] {
        let site = built(theme);
        visit(&page, &site.url());
        assert_eq!(page.ask("html", "element.dataset.ownScript"), "ran");
        page.hover("#corner");
        let cell = "((light, grid) => \
                    'ABC'[Math.floor((light.x + light.width / 2 - grid.x) / grid.width * 3)] \
                    + Math.ceil((light.y + light.height / 2 - grid.y) / grid.height * 3)) \
                    (element.getBBox(), element.closest('svg').querySelector('.grid').getBBox())";
        assert_eq!(page.collect("figure.position .pointed", cell), ["C1"]);
        // An unstyled path would be a black square over the mark.
        let fill = page.ask(".pointed", "getComputedStyle(element).fill");
        assert!(fill != "none" && fill != "rgb(0, 0, 0)", "{fill}");
    }
}

/// Reads pages that were never visited, with the host gone.
#[track_caller]
fn assert_is_kept_whole(page: &Page, host: &Host) {
    host.set("/", Condition::Gone);
    visit(page, &host.url("/club/ru/lessons/урок 1.html"));
    assert_eq!(Board::at(page, "[data-exercise]").play("C1").verdict(), "right");
    visit(page, &host.url("/club/analysis.html#X---O----.X"));
    assert_eq!(Board::at(page, "[data-analysis]").marks(), "X.. .O. ...");
    visit(page, &host.url("/club/lessons/text.html"));
    assert_eq!(page.ask("#folded img", "element.naturalWidth"), 23);
    assert_ne!(page.ask("body", "getComputedStyle(element).backgroundColor"), "rgba(0, 0, 0, 0)");
}

#[test]
fn the_site_is_kept_offline_whichever_old_files_its_theme_has() {
    for theme in [STOCK, OWN, OWN_SCRIPT, OWN_WORKER] {
        let site = built(theme);
        let (page, host) = (Page::blank(), host(&site));
        install_worker(&page, &host.url("/club/"));
        if [OWN, OWN_WORKER].contains(&theme) {
            let reply = "new Promise((resolve) => { \
                         navigator.serviceWorker.onmessage = ({ data }) => data === 'own worker' && resolve(true); \
                         navigator.serviceWorker.controller.postMessage('who') })";
            assert_eq!(page.eval(reply), true);
        }
        assert_is_kept_whole(&page, &host);
    }
}

#[test]
fn a_reader_who_holds_the_released_worker_moves_on_to_a_new_edition() {
    for theme in [STOCK, OWN] {
        let site = sources(theme);
        release_1::copy("published", &site.dist());
        let (page, host) = (Page::blank(), host(&site));
        install_worker(&page, &host.url("/club/"));
        let keeps_old_lesson =
            || page.eval("caches.match('/club/autumn/old lesson.html').then(Boolean)") == true;
        assert!(keeps_old_lesson());

        site.build(&[]);
        page.visit("about:blank");
        visit(&page, &host.url("/club/"));
        assert_eq!(page.text("h1"), "Welcome");
        Board::game(&page).assert_plays();
        update_worker(&page);
        assert!(!keeps_old_lesson());
        assert_is_kept_whole(&page, &host);
    }
}
