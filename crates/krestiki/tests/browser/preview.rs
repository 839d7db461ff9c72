//! `krestiki serve`, as the author's browser sees it.

use std::io::{BufRead, BufReader};
use std::process::{Child, Stdio};

use browser::{Page, Tab};

use crate::support::{Board, Site, assert_says};

struct Server(Child);

impl Server {
    fn start(site: &Site) -> Server {
        Server::on_port(site, "0")
    }

    fn on_port(site: &Site, port: &str) -> Server {
        let mut command = site.command("serve");
        Server(command.args(["--port", port]).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap())
    }

    fn announced_url(&mut self) -> String {
        let mut lines = BufReader::new(self.0.stdout.as_mut().unwrap()).lines().map(Result::unwrap);
        let url_in =
            |line: String| line.split(' ').find(|word| word.starts_with("http://")).map(String::from);
        lines.find_map(url_in).expect("the server prints its address")
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

#[test]
fn the_browser_follows_each_save_and_shows_an_error_until_it_is_mended() {
    let site = Site::with(&[("content/index.md", "# Черновик")]);
    let mut server = Server::start(&site);
    let page = Page::open(&server.announced_url());
    assert_eq!(page.text("h1"), "Черновик");

    site.write(
        "content/index.md",
        "# Урок\n\n```position\nX . .\n. . .\n. . .\nmove: B2\nclaim: frok\n```\n",
    );
    page.wait_until("document.querySelector('pre').textContent.includes('frok')");
    assert_says(&page.text("pre"), "index.md:8");

    site.write("content/index.md", "# Урок\n\n```game\n```\n");
    Board::game(&page).assert_plays();

    site.write("templates/styles/own.css", "h1 { --own: yes }");
    page.wait_until("getComputedStyle(document.querySelector('h1')).getPropertyValue('--own') === 'yes'");
    assert_eq!(page.eval("caches.keys().then((names) => names.length)"), 0, "a preview is never kept");
}

#[test]
fn the_place_survives_an_error_and_warnings_show_beside_the_page() {
    let long = |end: &str| format!("# Урок\n\n{}{end}", "Абзац.\n\n".repeat(200));
    let site = Site::with(&[("content/index.md", &long(""))]);
    let mut server = Server::start(&site);
    let page = Page::open(&server.announced_url());
    page.eval("scrollTo({ top: 2000, behavior: 'instant' })");

    site.write("content/index.md", &long(&format!("{}[a](nowhere.md)", "##Tight\n\n".repeat(50))));
    page.wait_until("document.querySelector('pre').textContent.split('\\n')[0].includes('nowhere')");
    page.wait_until("document.readyState === 'complete' && scrollY === 0");
    site.write("content/index.md", &long("<!-- never closed"));
    page.wait_until("!sessionStorage.getItem('preview away /')");
    assert_eq!(page.eval("scrollY"), 2000);

    site.write("content/a.md.txt", "");
    page.wait_until(
        "document.querySelector('#preview-warnings').shadowRoot.textContent.includes('a.md.txt')",
    );
    // The warnings may show before the page is read to its heading.
    page.wait_until("document.readyState === 'complete'");
    assert_eq!(page.text("h1"), "Урок");
}

/// A browser makes at most six requests to a server at once, for all its tabs and frames together.
#[test]
fn more_than_six_open_pages_all_follow_a_save() {
    let site = Site::with(&[("content/a.md", "# Черновик")]);
    let mut server = Server::start(&site);
    // Plain text has no script that would reload it, and the frames with it.
    let page = Page::open(&format!("{}.preview/version", server.announced_url()));
    page.eval("document.body.innerHTML = '<iframe src=/a.html></iframe>'.repeat(10)");
    let all_say = |words: &str| {
        page.wait_until(&format!(
            "Array.from(window).filter((frame) => frame.document.querySelector('h1').textContent === '{words}').length === 10"
        ));
    };
    all_say("Черновик");
    site.write("content/a.md", "# Урок");
    all_say("Урок");
}

#[test]
fn a_page_outlasts_a_stopped_server_and_follows_the_next() {
    let site = Site::with(&[("content/index.md", "# Черновик")]);
    let mut server = Server::start(&site);
    let page = Page::open(&server.announced_url());
    page.eval("{ const real = fetch; window.fetch = (url) => real(url).catch((error) => { throw window.refused = error }) }");
    drop(server);
    page.wait_until("window.refused");
    assert_eq!(page.text("h1"), "Черновик");

    site.write("content/index.md", "# Урок");
    let _server = Server::on_port(&site, page.eval("location.port").as_str().unwrap());
    page.wait_until("document.querySelector('h1').textContent === 'Урок'");
    site.write("content/index.md", "# Задача");
    page.wait_until("document.querySelector('h1').textContent === 'Задача'");
}
