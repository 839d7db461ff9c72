//! The article as one file, far from its site.

use std::fs;

use browser::{Page, Tab, file_url, wait_for};
use tempfile::TempDir;

use crate::stand_ins::assert_readable_without_scripts;
use crate::support::{Board, NONE, article, assert_says, is_styled, stock_host};

/// Downloads the article by its link into an empty folder, and returns the file's address.
fn download(folder: &TempDir) -> String {
    let host = stock_host();
    let page = Page::open(&host.url("/"));
    page.download_into(folder.path());
    assert_eq!(page.text("a[download]"), "Скачать одним файлом");
    assert_eq!(page.count_visible("[data-on-disk]"), 0);
    page.click("a[download]");
    let file = folder.path().join(page.collect("a[download]", "element.download").concat());
    wait_for("the download", || file.exists() && fs::read_dir(folder).unwrap().count() == 1);
    file_url(&file)
}

#[test]
fn the_downloaded_file_plays_alone_and_has_no_dead_link() {
    let folder = TempDir::new().unwrap();
    let page = Page::open(&download(&folder));
    assert!(is_styled(&page));
    Board::game(&page).assert_plays();
    assert_eq!(Board::at(&page, "[data-exercise]").play("C1").verdict(), "right");

    let dead = "(url => !(url.startsWith('#') ? document.getElementById(decodeURIComponent(url.slice(1))) \
                : /^(https|data):/.test(url)) && url)(element.getAttribute('href') ?? element.getAttribute('src'))";
    assert!(page.count("a[href]") >= 10);
    assert_eq!(page.collect("[href], [src]", dead), NONE);
    let is_coloured =
        "getComputedStyle(element).color !== getComputedStyle(element.parentNode).color && element.text";
    assert!(page.count("a:not([href])") > 0);
    assert_eq!(page.collect("a:not([href])", is_coloured), NONE);
    assert_eq!(page.complaints(), NONE);
}

#[test]
fn the_downloaded_file_reads_with_scripts_off() {
    let folder = TempDir::new().unwrap();
    let page = Page::blank();
    page.disable_scripts();
    page.visit(&download(&folder));
    assert!(is_styled(&page));
    assert_readable_without_scripts(&page);
}

#[test]
fn from_disk_the_page_says_where_the_file_is() {
    let page = article();
    assert_eq!(page.count_visible("[data-on-disk]"), 1);
    assert_says(&page.text("[data-on-disk]"), "index.offline.html");
}
