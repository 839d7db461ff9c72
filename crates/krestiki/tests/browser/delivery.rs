//! The site works wherever it is put, and is light.

use std::io::Write;

use browser::{Host, Page, Tab};
use flate2::Compression;
use flate2::write::GzEncoder;

use crate::support::{
    Board, NONE, PAGES, STRICT_POLICY, Site, assert_says, is_styled, stock, stock_host, stock_url, visit,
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

#[test]
fn the_article_with_its_game_keeps_to_its_budget() {
    // With no worker, the host's log holds just what the page needs.
    let host = stock_host();
    let page = Page::open(&host.insecure_url("/"));
    Board::game(&page).assert_plays();
    let sizes: Vec<_> =
        host.log().into_iter().map(|exchange| (exchange.path, gzipped_size(&exchange.body))).collect();
    assert!(sizes.len() <= 5, "{sizes:?}");
    assert!(sizes.iter().map(|(_, size)| size).sum::<usize>() <= 45_000, "{sizes:?}");

    let foreign = "performance.getEntriesByType('resource').filter(({ name }) => !name.startsWith(origin))";
    assert_eq!(page.eval(&format!("{foreign}.length + document.fonts.size")), 0);
}

#[test]
fn a_page_with_no_live_board_loads_no_wasm() {
    let site = Site::of("# Урок\n\n```position\nX . .\n. . .\n. . .\n```\n");
    let host = Host::serve("/", &site.dist());
    let page = Page::open(&host.insecure_url("/"));
    assert_eq!(page.count_visible("figure.position svg[role=img]"), 1);
    assert!(
        host.log().iter().all(|exchange| !String::from_utf8_lossy(&exchange.body).contains("WebAssembly"))
    );
}

pub(crate) fn gzipped_size(bytes: &[u8]) -> usize {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap().len()
}
