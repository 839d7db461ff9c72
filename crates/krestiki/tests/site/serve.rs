//! The live preview, over HTTP on the loopback.

use std::fs::File;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Stdio};
use std::thread::sleep;
use std::time::Duration;

use crate::helper::{PROGRAM, Site, values};
use crate::languages::assert_russian;
use crate::pictures::{PLACE, photo};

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
        let mut response = Vec::new();
        connection.read_to_end(&mut response).unwrap();
        String::from_utf8_lossy(&response).into_owned()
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
    let site = Site::new(&[
        ("index.md", "Front"),
        ("я/index.md", "Inner ![](../a.png)"),
        ("a.png", "Dot"),
        (".secret", ""),
    ])
    .write("content/unused.png", "")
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
        ("/%3Cb%3E", 404, "href=\"/assets/style."),
        ("/unused.png", 404, ""),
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
fn a_save_by_renaming_a_later_folder_and_a_swapped_course_all_show() {
    let site = Site::new(&[("index.md", "Front"), ("old/a.md", "First")]);
    let server = Server::start(&site, &[]);
    let save = |site: Site, temporary: &str, words: &str, from: &str, to: &str| {
        let site = site.write(temporary, words);
        std::fs::rename(site.path(from), site.path(to)).unwrap();
        site
    };
    let site = save(site, "content/old/a.tmp", "Renamed", "content/old/a.tmp", "content/old/a.md");
    server.wait_for("/old/a.html", "Renamed");

    let site = save(site, "outside/deep/b.md", "Moved in", "outside", "content/new");
    server.wait_for("/new/deep/b.html", "Moved in");
    let site = site.write("content/new/deep/b.md", "Edited there");
    server.wait_for("/new/deep/b.html", "Edited there");

    std::fs::rename(site.path("content/old"), site.path("content/renamed")).unwrap();
    server.wait_for("/renamed/a.html", "Renamed");
    let site = site.write("content/renamed/a.md", "Edited again");
    server.wait_for("/renamed/a.html", "Edited again");

    std::fs::rename(site.path("content"), site.path("former")).unwrap();
    let site = save(site, "other/index.md", "Swapped", "other", "content");
    server.wait_for("/", "Swapped");
    let _site = site.write("content/index.md", "Still watched");
    server.wait_for("/", "Still watched");
}

#[test]
fn only_the_previews_own_pages_are_told_the_next_version() {
    let site = Site::page("");
    let server = Server::start(&site, &[]);
    // The key and its answer are the example in RFC 6455.
    let ask = |origin: &str| {
        let key = "Sec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==";
        server.send(&format!("GET /.preview/after/0 HTTP/1.1\r\n{key}\r\nOrigin: http://{origin}"))
    };
    let told = ask(&server.address);
    assert!(told.contains("s3pPLMBiTxaQ9kYGzzhZRbK+xOo="), "{told}");
    assert!(told.contains(values(&server.get("/"), "data-version")[0]), "{told}");
    assert!(ask("example.org").starts_with("HTTP/1.1 403"));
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
fn an_error_in_one_lesson_shows_on_that_lesson_and_leaves_the_others_readable() {
    let site = Site::new(&[
        ("index.md", "Front [a](a.md#x)"),
        ("a.md", "# x"),
        ("b.md", "Other [c](c.md)"),
        ("c.md", ""),
    ]);
    let server = Server::start(&site, &[]);
    let site = site
        .write("content/a.md", "# x\n\n[a](nowhere.md)")
        .write("content/c.md", "---\nчерновик: ага\n---\nSecret");
    assert!(server.wait_for("/a.html", "a.md:3:1: error").starts_with("HTTP/1.1 500"));
    assert!(!server.wait_for("/c.html", "c.md:2:").contains("Secret"));
    for (path, words) in [("/", "Front"), ("/b.html", "Other")] {
        let page = server.get(path);
        assert!(page.starts_with("HTTP/1.1 200") && page.contains(words), "{page}");
    }
    server.wait_for("/.preview/warnings", "cannot be published yet: 2 errors");
    // A heading that goes breaks the link to it, which is the error of the page that holds the link.
    let _site = site.write("content/a.md", "# x y");
    server.wait_for("/", "has no anchor");
}

#[test]
fn drafts_show_only_on_request() {
    let site = Site::new(&[("a.md", ""), ("b.md", "---\ndraft: true\n---\n")]);
    assert!(Server::start(&site, &[]).get("/b.html").starts_with("HTTP/1.1 404"));
    assert!(Server::start(&site, &["--drafts"]).get("/b.html").starts_with("HTTP/1.1 200"));
}

#[test]
fn without_an_index_page_the_root_leads_to_the_first() {
    assert!(
        Server::start(&Site::new(&[("a.md", ""), ("index.php", "")]), &[])
            .get("/")
            .contains("Location: /a.html")
    );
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
    let site = Site::page("[1](1.md)");
    assert!(Server::start(&site, &[]).get("/").contains("<html lang=\"en\">"));
    let page = Server::start(&site, &["--lang", "ru"]).wait_for("/", "Сайт не удалось собрать");
    assert_eq!(values(&page, "lang"), ["ru"]);
    assert_russian(&page.split(['<', '>']).step_by(2).skip(1).collect::<String>());
}

#[test]
fn a_file_is_sent_in_the_range_that_is_asked_for() {
    let site = Site::new(&[("index.md", "[a](a.mp3)"), ("a.mp3", "0123456789")]);
    let server = Server::start(&site, &[]);
    for (range, status, header, body) in [
        ("2-4", 206, "bytes 2-4/10", "234"),
        ("8-", 206, "bytes 8-9/10", "89"),
        ("-3", 206, "bytes 7-9/10", "789"),
        ("9-99", 206, "bytes 9-9/10", "9"),
        ("10-", 416, "bytes */10", ""),
        ("4-2", 200, "Accept-Ranges: bytes", "0123456789"),
        ("0-1,3-4", 200, "Content-Length: 10", "0123456789"),
    ] {
        let response = server.send(&format!("GET /a.mp3 HTTP/1.1\r\nRange: bytes={range}"));
        assert!(
            response.starts_with(&format!("HTTP/1.1 {status}")) && response.contains(header),
            "{response}"
        );
        assert!(response.ends_with(&format!("\r\n\r\n{body}")), "{response}");
    }
}

#[test]
fn pictures_are_served_as_they_will_be_published() {
    let site = Site::page("![a](a.jpg)").bare().write("content/a.jpg", photo(3200, 64)).builds();
    let server = Server::start(&site, &[]);
    for path in ["a.jpg", values(&site.read("dist/index.html"), "src")[0]] {
        let published = std::fs::read(site.path(&format!("dist/{path}"))).unwrap();
        let response = server.get(&format!("/{path}"));
        assert!(response.ends_with(&*String::from_utf8_lossy(&published)) && !response.contains(PLACE));
    }
}

#[test]
fn a_missing_page_is_the_sites_own_with_links_that_stay_in_the_preview() {
    let site = Site::page("# Front");
    for flags in [&[][..], &["--base-url", "https://example.org/a/"]] {
        let page = Server::start(&site, flags).get("/gone/page.html");
        assert!(page.starts_with("HTTP/1.1 404") && page.contains("reload.js"), "{page}");
        assert!(values(&page, "href").contains(&"/index.html"), "{page}");
    }
}

#[test]
fn a_single_file_has_no_reload_script() {
    let site = Site::page("---\nsingle_file: true\n---\n");
    let page = Server::start(&site, &[]).get("/index.offline.html");
    assert!(page.starts_with("HTTP/1.1 200") && !page.contains(".preview"));
}

#[test]
fn a_browser_that_does_not_open_is_reported() {
    let site = Site::page("");
    let mut command = site.command(PROGRAM);
    command.args(["serve", "--port", "0", "--open"]).env("BROWSER", "false").stdout(Stdio::piped());
    let mut server = Server { process: command.spawn().unwrap(), address: String::new() };
    let mut lines = BufReader::new(server.process.stdout.as_mut().unwrap()).lines().map(Result::unwrap);
    assert!(lines.any(|line| line.contains("No browser could be opened")));
}

/// The stand-in for a browser is a shell script, which Windows cannot run.
#[cfg(unix)]
#[test]
fn the_browser_is_given_an_address_that_answers() {
    use std::os::unix::fs::PermissionsExt;
    let site = Site::page("Opened").write("browser", "#!/bin/sh\necho \"$1\" > part && mv part opened\n");
    std::fs::set_permissions(site.path("browser"), PermissionsExt::from_mode(0o755)).unwrap();
    let mut command = site.command(PROGRAM);
    command
        .args(["serve", "--port", "0", "--open"])
        .env("BROWSER", site.path("browser"))
        .stdout(Stdio::null());
    let mut server = Server { process: command.spawn().unwrap(), address: String::new() };
    for _ in (0..3000).take_while(|_| !site.path("opened").exists()) {
        sleep(Duration::from_millis(20));
    }
    server.address =
        site.read("opened").trim().trim_start_matches("http://").trim_end_matches('/').to_owned();
    assert!(server.get("/").contains("Opened"));
}

#[test]
fn the_preview_and_a_published_site_share_nothing() {
    let site = Site::page("");
    let server = Server::start(&site, &[]);
    assert!(!server.get("/").contains("data-offline") && server.get("/sw.js").contains("unregister"));
    assert!(!site.path("dist").exists());
    site.builds().lacks("dist/index.html", &[".preview"]);
}
