//! What a page costs before its reader scrolls or types, counted from what a host really sends.

use std::io::Write;
use std::path::Path;

use browser::{Host, Page, Tab};
use flate2::Compression;
use flate2::write::GzEncoder;

use crate::support::{Board, Site, assert_says, await_pointing, stock_host, visit};

const MOST_BYTES: usize = 33_000;
const MOST_REQUESTS: usize = 5;
const DIAGRAM: &str = "Крестик на A1.\n\n```position\nX . .\n. . .\n. . .\n```\n";

pub(crate) fn gzipped_size(bytes: &[u8]) -> usize {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap().len()
}

/// On plain HTTP there is no worker, so the host's log holds just what the page needs.
fn open(host: &Host, path: &str) -> Page {
    let page = Page::blank();
    visit(&page, &host.insecure_url(path));
    page
}

fn sent(host: &Host) -> Vec<(String, usize)> {
    host.log().into_iter().map(|exchange| (exchange.path, gzipped_size(&exchange.body))).collect()
}

fn total(files: &[(String, usize)]) -> usize {
    files.iter().map(|(_, size)| size).sum()
}

#[test]
fn the_article_with_its_game_map_search_and_progress_keeps_to_its_budget() {
    for path in ["/", "/en/"] {
        let host = stock_host();
        let page = open(&host, path);
        let parts = ["nav[data-course]", "input[type=search]", "[data-action=forget]"];
        assert_eq!(parts.map(|part| page.count(part)), [1; 3]);
        let game = Board::game(&page);
        // Unlike a click, these scroll nothing.
        page.ask(&game.cell("B2"), "element.click() ?? true");
        game.await_reply();
        page.ask("[data-exercise] [data-cell=C1]", "element.click() ?? true");
        assert_eq!(Board::at(&page, "[data-exercise]").verdict(), "right");

        let files = sent(&host);
        assert!(files.len() <= MOST_REQUESTS && total(&files) <= MOST_BYTES, "{files:?}");
        let foreign =
            "performance.getEntriesByType('resource').filter(({ name }) => !name.startsWith(origin))";
        assert_eq!(page.eval(&format!("{foreign}.length + document.fonts.size")), 0);

        await_pointing(&page);
        assert_eq!(sent(&host).len(), files.len() + 1, "only the lighting of cells waits for a scroll");
    }
}

#[test]
fn the_build_prints_what_its_front_page_weighs() {
    let own_site = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../content");
    let rich = format!("{DIAGRAM}\n> Цитата\n\n```analysis\n```\n\n```game-tree\n```\n");
    for (markdown, content) in
        [("", own_site.as_path()), ("# Урок", "content".as_ref()), (&rich, "content".as_ref())]
    {
        let site = Site::with(&[("content/index.md", markdown)]);
        let said = site.command("build").arg("--content").arg(content).output().unwrap().stdout;
        let host = Host::serve("/", &site.dist());
        let _page = open(&host, "/");
        let said = String::from_utf8(said).unwrap();
        let (_, figure) = said.split_once("weighs ").unwrap();
        let printed: f64 = figure.split(' ').next().unwrap().parse().unwrap();
        assert_says(figure, " KB gzipped");
        assert!((printed * 1000.0 - total(&sent(&host)) as f64).abs() < 51.0, "{said} {:?}", sent(&host));
    }
}

#[test]
fn a_page_with_no_live_board_loads_no_wasm() {
    let site = Site::of(DIAGRAM);
    let host = Host::serve("/", &site.dist());
    let page = open(&host, "/");
    assert_eq!(page.count_visible("figure.position svg[role=img]"), 1);
    assert!(
        host.log().iter().all(|exchange| !String::from_utf8_lossy(&exchange.body).contains("WebAssembly"))
    );
}

#[test]
fn compacting_changes_no_rule_of_a_stock_stylesheet() {
    let page = Page::blank();
    // A condition of `@supports`, and a value that holds a variable, are kept as they were written.
    let rules = |css: &str| {
        page.eval(&format!(
            "(sheet => (sheet.replaceSync({}), [...sheet.cssRules].map((rule) => \
             rule.cssText.replace(/\\s+/g, ' ').replace(/([,:]) /g, '$1'))))(new CSSStyleSheet())",
            browser::quoted(css)
        ))
    };
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../templates");
    let templates = disk::read_templates(&folder).unwrap();
    let sheets: Vec<_> = templates.iter().filter(|(name, _)| name.ends_with(".css")).collect();
    assert!(sheets.len() > 20);
    for (name, css) in sheets {
        assert_eq!(rules(&compact::styles(css)), rules(css), "{name}");
    }
}
