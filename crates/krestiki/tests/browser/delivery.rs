//! The site works wherever it is put.

use browser::{Host, Page, Tab};

use crate::support::{
    Board, NONE, PAGES, STRICT_POLICY, Site, assert_says, await_pointing, is_styled, stock, stock_host,
    stock_url, visit,
};

/// Opens each page, the article last, and plays there.
fn assert_site_works(page: &Page, url_of: impl Fn(&str) -> String) {
    // The single file is not meant for a host, and alone may have inline code.
    let others = PAGES.iter().filter(|path| !path.ends_with(".offline.html") && *path != "index.html");
    for path in others.map(String::as_str).chain(["index.html"]) {
        visit(page, &url_of(path));
        assert!(is_styled(page), "{path}");
    }
    Board::game(page).assert_plays();
    await_pointing(page);
    page.hover(".coordinate");
    assert_eq!(page.complaints(), NONE);
}

#[test]
fn the_site_works_from_disk() {
    assert_site_works(&Page::blank(), stock_url);
}

#[test]
fn the_site_works_under_a_sub_path_and_a_strict_policy() {
    let host = Host::serve("/школа/7 класс/", stock())
        .with_header("Content-Security-Policy", STRICT_POLICY)
        .with_header("X-Content-Type-Options", "nosniff");
    let page = Page::blank();
    assert_site_works(&page, |path| host.url(&format!("/школа/7 класс/{path}")));
    page.wait_until("navigator.serviceWorker.controller");
    let failed = host.log().into_iter().filter(|exchange| exchange.status != 200);
    assert_eq!(failed.map(|exchange| exchange.path).collect::<Vec<_>>(), NONE);
}

#[test]
fn on_plain_http_the_site_works_without_a_worker() {
    let host = stock_host();
    let page = Page::blank();
    assert_site_works(&page, |path| host.insecure_url(&format!("/{path}")));
    assert_eq!(page.eval("isSecureContext"), false);
    assert!(host.log().iter().all(|exchange| exchange.path != "/sw.js"));
}

#[test]
fn a_host_that_declares_windows_1251_garbles_nothing() {
    let host = stock_host().with_charset("windows-1251");
    let page = Page::open(&host.insecure_url("/"));
    assert_eq!(page.text("h1"), "Крестики-нолики");
    let game = Board::game(&page);
    game.assert_plays();
    assert_says(&game.status(), "Компьютер поставил нолик");
    assert_eq!(page.complaints(), NONE);
}

#[test]
fn the_404_page_is_styled_at_any_depth_and_leads_home() {
    let site = Site::with(&[("content/index.md", "# Уроки")]);
    let host = Host::serve("/lessons/", &site.dist());
    site.build(&["--base-url", &host.url("/lessons/")]);
    let page = Page::open(&host.url("/lessons/no/such/page.html"));
    assert_eq!(page.text("h1"), "Страница не найдена");
    assert!(is_styled(&page));
    assert_eq!(browser::axe::violations(&page), NONE);
    page.follow("a.home");
    assert_eq!(page.text("h1"), "Уроки");
}
