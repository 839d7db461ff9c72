//! The service worker: the site without its host, and a new edition when there is one.

use browser::{Condition, Host, Page, Tab, wait_for};

use crate::support::{Board, NONE, PAGES, Site, install_worker, is_styled, stock, update_worker, visit};

/// As GitHub Pages sends.
const TEN_MINUTES: &str = "max-age=600";
/// So that only the worker can have kept anything.
const NEVER: &str = "no-store";
const PUBLISH_TEXTS: (&str, &str) = ("content/site.toml", "publish = ['*.txt']");

/// A small site under `/lessons/` whose text and stylesheet both name its edition, and a reader of it.
struct Visited {
    site: Site,
    host: Host,
    page: Page,
}

impl Visited {
    fn once(caching: &str, more_files: &[(&str, &str)]) -> Visited {
        let site = Site::with(more_files);
        let host = Host::serve("/lessons/", &site.dist()).with_header("Cache-Control", caching);
        let visited = Visited { site, host, page: Page::blank() };
        visited.publish(1);
        install_worker(&visited.page, &visited.host.url("/lessons/"));
        visited
    }

    fn publish(&self, edition: u8) {
        for path in ["content/index.md", "content/второй урок.md"] {
            self.site.write(path, &format!("# {edition}\n\n```game\n```\n"));
        }
        self.site.write("templates/styles/edition.css", &format!("h1 {{ --edition: {edition} }}"));
        self.site.build(&[]);
    }

    /// Opens a page as by a link, not a reload, and returns its edition, which its styles must share.
    #[track_caller]
    fn read(&self, path: &str) -> String {
        self.page.visit("about:blank");
        visit(&self.page, &self.host.url(&format!("/lessons/{path}")));
        let edition = self.page.text("h1");
        assert_eq!(self.page.ask("h1", "getComputedStyle(element).getPropertyValue('--edition')"), edition);
        edition
    }

    /// The worker keeps a page in the background, after it has shown it.
    #[track_caller]
    fn await_kept_front_page(&self, edition: &str) {
        let text = "caches.match('/lessons/index.html').then((kept) => kept.text())";
        let is_kept = format!("{text}.then((text) => text.includes('<title>{edition}'))");
        wait_for("the front page to be kept", || self.page.eval(&is_kept) == true);
    }

    fn is_kept(&self, path: &str) -> bool {
        self.page.eval(&format!("caches.match('/lessons/{path}').then(Boolean)")) == true
    }
}

#[test]
fn after_one_visit_the_whole_site_works_with_the_host_gone() {
    let host = Host::serve("/школа/", stock()).with_header("Cache-Control", NEVER);
    let page = Page::blank();
    install_worker(&page, &host.url("/школа/"));
    host.set("/", Condition::Gone);
    for path in PAGES.iter().map(String::as_str).chain(["en/", "?from=messenger"]) {
        visit(&page, &host.url(&format!("/школа/{path}")));
        assert!(is_styled(&page), "{path}");
    }
    Board::game(&page).assert_plays();
    assert_eq!(page.complaints(), NONE);
}

#[test]
fn the_kept_copy_serves_when_the_host_is_slow_or_failing() {
    let reader = Visited::once(NEVER, &[]);
    reader.publish(2);
    for condition in [Condition::Failing, Condition::Stalled] {
        reader.host.set("/", condition);
        assert_eq!(reader.read("второй урок.html"), "1", "{condition:?}");
    }
}

#[test]
fn a_new_edition_shows_at_the_next_load_and_is_then_kept_whole() {
    let reader = Visited::once(TEN_MINUTES, &[("content/old.md", "# Old")]);
    assert_eq!(reader.read(""), "1");
    reader.site.remove("content/old.md");
    reader.publish(2);
    assert_eq!(reader.read(""), "2");

    update_worker(&reader.page);
    reader.host.set("/", Condition::Gone);
    assert_eq!([reader.read(""), reader.read("второй урок.html")], ["2", "2"]);
    assert!(!reader.is_kept("old.html"));
    assert_eq!(reader.page.eval("caches.keys().then((names) => names.length)"), 1);
}

#[test]
fn editions_are_not_mixed_when_the_host_goes_before_the_worker_is_updated() {
    let reader = Visited::once(NEVER, &[]);
    reader.host.set("/sw.js", Condition::Gone);
    reader.publish(2);
    assert_eq!(reader.read(""), "2");
    reader.await_kept_front_page("2");
    reader.host.set("/", Condition::Gone);
    assert_eq!([reader.read(""), reader.read("второй урок.html")], ["2", "1"]);
}

#[test]
fn a_half_uploaded_edition_does_not_spoil_the_kept_one() {
    for (missing, edition_of_the_front_page) in [("/assets/style.", "1"), ("урок.html", "2")] {
        let reader = Visited::once(NEVER, &[]);
        reader.host.set(missing, Condition::Missing);
        reader.publish(2);
        reader.page.reload();
        update_worker(&reader.page);
        reader.await_kept_front_page(edition_of_the_front_page);
        reader.host.set("/", Condition::Gone);
        assert_eq!([reader.read(""), reader.read("второй урок.html")], [edition_of_the_front_page, "1"]);
    }
}

#[test]
fn what_the_build_did_not_write_is_not_kept() {
    for film in [String::new(), "0".repeat(2 << 20)] {
        let reader = Visited::once(NEVER, &[("content/film.txt", &film), PUBLISH_TEXTS]);
        for path in ["diary.html", "marks.svg"] {
            reader.site.write(&format!("dist/{path}"), "5");
            reader.page.visit(&reader.host.url(&format!("/lessons/{path}")));
        }
        // By the time that a later page is kept, the worker has dealt with the earlier ones.
        reader.read("второй урок.html");
        wait_for("the page to be kept", || reader.is_kept("второй урок.html"));
        assert!(!reader.is_kept("diary.html") && !reader.is_kept("marks.svg"));
    }
}

#[test]
fn what_is_past_the_budget_is_kept_once_used_and_outlives_an_edition() {
    let film = "0123456789".repeat(220_000);
    let long = format!("# Long\n\n{film}");
    let files = [
        ("content/film.txt", &*film),
        ("content/unused.txt", &film),
        ("content/long.md", &long),
        PUBLISH_TEXTS,
    ];
    let reader = Visited::once(NEVER, &files);
    assert!(!reader.is_kept("long.html"));
    reader.page.visit(&reader.host.url("/lessons/long.html"));
    wait_for("the page to be kept", || reader.is_kept("long.html"));
    let part = |range: &str| {
        let request = format!("fetch('film.txt', {{ headers: {{ range: 'bytes={range}' }} }})");
        reader.page.eval(&format!("{request}.then(async (part) => part.status + ' ' + await part.text())"))
    };
    reader.page.eval("fetch('film.txt').then((film) => film.text()).then(() => {})");
    wait_for("the film to be kept", || reader.is_kept("film.txt"));
    assert_eq!(part("2199998-"), "206 89");

    reader.publish(2);
    update_worker(&reader.page);
    reader.host.set("/", Condition::Gone);
    assert_eq!([reader.read(""), reader.read("второй урок.html")], ["2", "2"]);
    assert!(reader.is_kept("long.html"));
    assert_eq!([part("2-4"), part("-3"), part("2200000-")], ["206 234", "206 789", "416 "]);
    assert!(reader.host.log().iter().all(|exchange| !exchange.path.ends_with("unused.txt")));
}

#[test]
fn a_player_gets_the_parts_that_it_asks_for_and_nothing_is_fetched_whole() {
    let long = "0".repeat(3 << 20);
    let page = "<audio src='long.mp3' preload='none'></audio><audio src='short.mp3' preload='none'></audio>";
    let files = [("content/long.mp3", &*long), ("content/short.mp3", "0000"), ("content/a.md", page)];
    let reader = Visited::once(NEVER, &files);
    reader.page.visit(&reader.host.url("/lessons/a.html"));
    let before = reader.host.log().len();
    reader.page.eval("Promise.allSettled([...document.querySelectorAll('audio')].map((audio) => \
                      new Promise((done) => ((audio.onerror = done), (audio.preload = 'auto'), audio.load()))))");
    reader.read("");
    let log = reader.host.log();
    for name in ["long.mp3", "short.mp3"] {
        let asked: Vec<_> = log[before..].iter().filter(|exchange| exchange.path.ends_with(name)).collect();
        assert!(!asked.is_empty() && asked.iter().all(|exchange| exchange.range.is_some()), "{name}");
    }
}

#[test]
fn the_single_file_and_an_authors_file_download_with_the_host_gone() {
    let page = "---\nsingle_file: true\n---\n# Урок\n\n<a href='лист.txt' download>Лист</a>";
    let reader = Visited::once(NEVER, &[("content/a.md", page), ("content/лист.txt", "Задачи")]);
    let folder = tempfile::TempDir::new().unwrap();
    reader.page.download_into(folder.path());
    reader.page.visit(&reader.host.url("/lessons/a.html"));
    reader.host.set("/", Condition::Gone);
    let name = reader.page.collect("a.download", "element.download").concat();
    for (link, saved, published) in
        [("a.download", &*name, "a.offline.html"), ("main p a", "лист.txt", "лист.txt")]
    {
        reader.page.click(link);
        let whole = std::fs::read(reader.site.dist().join(published)).unwrap();
        wait_for(saved, || std::fs::read(folder.path().join(saved)).is_ok_and(|bytes| bytes == whole));
    }
}

#[test]
fn a_big_background_of_the_first_page_is_kept() {
    let picture = format!("<svg xmlns='http://www.w3.org/2000/svg'/>{}", " ".repeat(2 << 20));
    let theme = ("templates/styles/paper.css", "body { background: url(../paper.svg) }");
    let reader = Visited::once(NEVER, &[("content/paper.svg", &picture), theme]);
    wait_for("the background to be kept", || reader.is_kept("paper.svg"));
}

#[test]
fn other_sites_on_the_origin_are_left_alone() {
    let reader = Visited::once(NEVER, &[]);
    let (host, page) = (&reader.host, &reader.page);
    page.eval("caches.open('diary').then((cache) => cache.put('/diary', new Response('5')))");
    let neighbour = Site::of("# Сосед");
    let neighbours = ["/lessons-2/", "/lessons/inner/"];
    for path in neighbours {
        host.add_site(path, &neighbour.dist());
        install_worker(page, &host.url(path));
    }
    page.visit(&host.url("/elsewhere.html"));
    assert_eq!(page.eval("navigator.serviceWorker.controller === null"), true);

    reader.publish(2);
    reader.read("");
    update_worker(&reader.page);
    host.set("/", Condition::Gone);
    assert_eq!(page.eval("caches.has('diary')"), true);
    for path in neighbours {
        page.visit(&host.url(path));
        assert_eq!(page.text("h1"), "Сосед");
    }
}
