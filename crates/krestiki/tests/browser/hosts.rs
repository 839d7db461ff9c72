//! One reader's story on each kind of host: reading, playing, going offline and meeting a new edition.

use browser::{Condition, Host, Page, Platform, Tab};

use crate::support::{Board, Site, install_worker, is_styled, update_worker, visit};

fn story(platform: Platform, top: &str) {
    let site = Site::with(&[
        ("content/index.md", "# Главная"),
        ("content/index.en.md", "# Front\n\n[On](game.en.md)"),
        ("content/game.md", "# Игра"),
        ("content/game.en.md", "# Game\n\n```game\n```\n"),
        ("content/old.md", "# Old"),
        ("content/part/old.md", "# Old"),
        ("content/film.mp4", &"0".repeat(2_400_000)),
    ]);
    site.build(&[]);
    let (host, page) = (Host::serve(top, &site.dist()).imitating(platform), Page::blank());
    let url = |path: &str| host.url(&format!("{top}{path}"));
    let title = |path: &str| {
        page.visit(&url(path));
        page.text("h1")
    };
    let reads_and_plays = |front: &str| {
        assert_eq!(title(front), "Front");
        assert!(is_styled(&page));
        page.follow("main a");
        assert_eq!(page.text("h1"), "Game");
        page.wait_for_element("[data-game][data-state]");
        Board::game(&page).assert_plays();
    };
    if platform == Platform::Password {
        page.visit(&url("photo.txt").replace("//", "//pupil:chalk@"));
    }
    install_worker(&page, &url(""));
    reads_and_plays("en/index.html");
    assert_eq!(title("old.html"), "Old");

    host.set("/", Condition::Suspended);
    assert_eq!(title("game.html"), "Account suspended");
    host.set("/", Condition::Gone);
    assert_eq!(title("game.html"), "Игра");
    reads_and_plays("en");

    host.set("/", Condition::Working);
    ["content/old.md", "content/part/old.md"].iter().for_each(|path| site.remove(path));
    site.write("content/game.md", "# Новая игра");
    site.build(&[]);
    assert_eq!(title("game.html"), "Новая игра");
    update_worker(&page);
    for path in ["old.html", "part/old.html"] {
        page.visit(&url(path));
        assert_ne!(page.text("title, body"), "Old — Главная");
    }
    assert!(host.log().iter().all(|exchange| !exchange.path.contains("assets/assets")));

    host.set("/", Condition::Gone);
    assert_eq!(title("game.html"), "Новая игра");
    assert_eq!(title("old.html"), "Нет связи с сайтом");
    assert_eq!(title("en/part/none.html"), "The site is out of reach");
    assert!(is_styled(&page));
    page.follow("footer a");
    assert_eq!(page.text("h1"), "Front");
}

#[test]
fn nginx() {
    story(Platform::Nginx, "/lessons/");
}

#[test]
fn github_pages() {
    story(Platform::GitHubPages, "/lessons/");
}

#[test]
fn cloudflare_pages() {
    story(Platform::CloudflarePages, "/");
}

#[test]
fn serve_and_vercel() {
    story(Platform::CleanUrls, "/");
}

#[test]
fn serve_in_a_subfolder() {
    story(Platform::CleanUrls, "/a/kurs/");
}

#[test]
fn netlify() {
    story(Platform::Netlify, "/");
}

#[test]
fn behind_a_password() {
    story(Platform::Password, "/lessons/");
}

#[test]
fn a_wrong_answer_for_a_script_is_not_kept() {
    let site = Site::of("```game\n```\n");
    let (host, page) = (Host::serve("/", &site.dist()).imitating(Platform::GitHubPages), Page::blank());
    host.set("/assets/play.", Condition::Suspended);
    page.visit(&host.url("/"));
    // A registration made while this attempt lasts would share its failure.
    page.eval(
        "navigator.serviceWorker.register('sw.js').then(({ installing }) => \
         installing && new Promise((settled) => (installing.onstatechange = () => settled())))",
    );
    host.set("/", Condition::Working);
    install_worker(&page, &host.url("/"));
    host.set("/", Condition::Gone);
    visit(&page, &host.url("/"));
    Board::game(&page).assert_plays();
}
