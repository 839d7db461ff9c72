//! The live preview, over HTTP on the loopback.

use std::fs::File;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Stdio};
use std::thread::sleep;
use std::time::Duration;

use crate::helper::{PROGRAM, Site, values};
use crate::languages::assert_russian;

/// Its error output goes to `errors.txt` in the site's folder.
struct Server {
    process: Child,
    address: String,
}

impl Server {
    fn start(site: &Site, flags: &[&str]) -> Server {
        let mut command = site.command(PROGRAM);
        command.args(["serve", "--port", "0"]).args(flags);
        command.stdout(Stdio::piped()).stderr(File::create(site.path("errors.txt")).unwrap());
        let mut server = Server { process: command.spawn().unwrap(), address: String::new() };
        let mut lines = BufReader::new(server.process.stdout.as_mut().unwrap()).lines().map(Result::unwrap);
        server.address =
            lines.find_map(|line| Some(line.split_once("http://")?.1.split('/').next()?.into())).unwrap();
        server
    }

    fn send(&self, request: &str) -> String {
        let mut connection = TcpStream::connect(&self.address).unwrap();
        connection.write_all(format!("{request}\r\n\r\n").as_bytes()).unwrap();
        let mut response = String::new();
        connection.read_to_string(&mut response).unwrap();
        response
    }

    fn get(&self, path: &str) -> String {
        self.send(&format!("GET {path} HTTP/1.1\r\nHost: {}", self.address))
    }

    /// The bound is only there so that a broken server fails the test rather than hanging it.
    #[track_caller]
    fn wait_for(&self, path: &str, part: &str) -> String {
        for _ in 0..3000 {
            let response = self.get(path);
            if response.contains(part) {
                return response;
            }
            sleep(Duration::from_millis(20));
        }
        panic!("{path} never had {part:?}:\n{}", self.get(path));
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().ok();
        self.process.wait().ok();
    }
}

#[test]
fn it_serves_the_site_and_nothing_outside_it() {
    let site =
        Site::new(&[("index.md", "Front"), ("я/index.md", "Inner"), ("a.png", "Dot"), (".secret", "")])
            .settings("")
            .write("secret.txt", "");
    let server = Server::start(&site, &[]);
    assert!(server.address.starts_with("127.0.0.1:"));
    for (path, status, part) in [
        ("/", 200, "Front"),
        ("/index.html?a", 200, "Cache-Control: no-store"),
        ("/%D1%8F/", 200, "Inner"),
        ("/%D1%8F", 302, "Location: /%D1%8F/"),
        ("/a.png", 200, "image/png"),
        ("/%3Cb%3E", 404, "&lt;b"),
        ("/index.md", 404, ""),
        ("/site.toml", 404, ""),
        ("/.secret", 404, ""),
        ("/../secret.txt", 404, ""),
        ("/%2e%2e%2fsecret.txt", 404, ""),
        ("/..%5csecret.txt", 404, ""),
    ] {
        let response = server.get(path);
        assert!(response.starts_with(&format!("HTTP/1.1 {status}")) && response.contains(part), "{response}");
    }
    assert!(server.send("HEAD / HTTP/1.1").ends_with("\r\n\r\n"));
    assert!(server.send("POST / HTTP/1.1").starts_with("HTTP/1.1 405"));
    assert!(server.send("GET / HTTP/1.1\r\nHost: example.org").starts_with("HTTP/1.1 403"));
    assert!(server.send("nonsense").starts_with("HTTP/1.1 400"));
}

#[test]
fn a_change_to_content_or_templates_rebuilds_and_tells_the_browser() {
    let site = Site::page("Old");
    let server = Server::start(&site, &[]);
    let is_current = |page: &str| server.get("/.preview/version").ends_with(values(page, "data-version")[0]);
    let old = server.get("/");
    assert!(is_current(&old) && server.get("/.preview/reload.js").contains("location.reload()"));

    let site = site.write("content/index.md", "Newer").write("content/a.md", "Added");
    server.wait_for("/a.html", "Added");
    server.wait_for("/", "Newer");
    assert!(!is_current(&old));
    let _site = site.remove("content/a.md").template("Own template");
    server.wait_for("/", "Own template");
    server.wait_for("/a.html", "404 Not Found");
}

#[test]
fn an_error_shows_in_the_browser_and_the_terminal_and_the_server_lives_on() {
    let site = Site::page("<b>[a](nowhere.md)");
    let server = Server::start(&site, &[]);
    let page = server.get("/");
    assert!(["index.md:1", "&lt;b>", "reload.js"].iter().all(|part| page.contains(part)), "{page}");
    let site = site.has("errors.txt", &["index.md:1"]).write("content/index.md", "Mended");
    server.wait_for("/", "Mended");
    let _site = site.template("\n{{");
    server.wait_for("/", "page.html:2");
}

#[test]
fn drafts_show_only_on_request() {
    let site = Site::new(&[("a.md", ""), ("b.md", "---\ndraft: true\n---\n")]);
    assert!(Server::start(&site, &[]).get("/b.html").starts_with("HTTP/1.1 404"));
    assert!(Server::start(&site, &["--drafts"]).get("/b.html").starts_with("HTTP/1.1 200"));
}

#[test]
fn without_an_index_page_the_root_leads_to_the_first() {
    assert!(Server::start(&Site::new(&[("a.md", "")]), &[]).get("/").contains("Location: /a.html"));
}

#[test]
fn a_busy_port_gets_a_clear_message() {
    let site = Site::page("");
    let server = Server::start(&site, &[]);
    let port = server.address.rsplit(':').next().unwrap();
    site.run(&format!("serve --port {port}")).fails(&[("error", "cannot listen on port")]);
    let russian = site.run(&format!("serve --port {port} --lang ru")).stderr;
    assert!(russian.contains("уже занят"), "{russian}");
    assert_russian(&russian);
}

#[test]
fn the_previews_own_pages_are_in_the_authors_language() {
    let site = Site::page("");
    assert!(Server::start(&site, &[]).get("/1").contains("<html lang=\"en\">"));
    let server = Server::start(&site, &["--lang", "ru"]);
    let missing = server.wait_for("/1", "Страница не найдена");
    let _site = site.write("content/index.md", "[1](1.md)");
    for page in [missing, server.wait_for("/", "Сайт не удалось собрать")] {
        assert_eq!(values(&page, "lang"), ["ru"]);
        assert_russian(&page.split(['<', '>']).step_by(2).skip(1).collect::<String>());
    }
}

#[test]
fn the_preview_and_a_published_site_share_nothing() {
    let site = Site::page("");
    let server = Server::start(&site, &[]);
    assert!(!server.get("/").contains("data-offline") && server.get("/sw.js").contains("unregister"));
    assert!(!site.path("dist").exists());
    site.builds().lacks("dist/index.html", &[".preview"]);
}
