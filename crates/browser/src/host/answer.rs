//! One HTTP request and its response.

use std::fs;
use std::io::{self, BufRead, BufReader, Write};
use std::net::TcpStream;
use std::path::{Component, Path, PathBuf};
use std::sync::PoisonError;

use base64::prelude::{BASE64_STANDARD, Engine};
use percent_encoding::{CONTROLS, percent_decode_str, utf8_percent_encode};

use super::platform::Route;
use super::{Condition, Exchange, Platform, Shared, State};

struct Request {
    path: String,
    lines: Vec<String>,
}

struct Reply {
    status: u16,
    media_type: &'static str,
    /// Whole lines.
    headers: String,
    body: Vec<u8>,
}

pub(super) fn answer(mut stream: &TcpStream, shared: &Shared) -> io::Result<()> {
    let Some(request) = Request::read(stream) else { return Ok(()) };
    let is_stalled = |state: &mut State| state.condition_of(&request.path) == Condition::Stalled;
    let mut state =
        shared.changed.wait_while(shared.state(), is_stalled).unwrap_or_else(PoisonError::into_inner);
    let Reply { status, media_type, mut headers, body } = match state.condition_of(&request.path) {
        Condition::Gone | Condition::Stalled => return Ok(()),
        Condition::Failing => Reply::page(503, "Try later"),
        Condition::Suspended => Reply::page(200, "<h1>Account suspended</h1>"),
        Condition::Missing => state.not_found(&request.path),
        Condition::Working => state.reply(&request),
    };

    let charset = state.charset.as_ref().map(|name| format!("; charset={name}")).unwrap_or_default();
    headers.extend(state.headers.iter().map(|(name, value)| format!("{name}: {value}\r\n")));
    let head = format!(
        "HTTP/1.1 {status} \r\nContent-Type: {media_type}{charset}\r\nContent-Length: {}\r\n\
         Connection: close\r\n{}{headers}\r\n",
        body.len(),
        state.platform.headers()
    );
    let response: Vec<u8> = [head.as_bytes(), &body].concat();
    let range = request.header("range").map(String::from);
    state.log.push(Exchange { path: request.path, range, status, body });
    drop(state);
    stream.write_all(&response)
}

impl Request {
    fn read(stream: &TcpStream) -> Option<Request> {
        let lines = BufReader::new(stream).lines().map_while(|line| line.ok());
        let lines: Vec<String> = lines.take_while(|line| !line.is_empty()).collect();
        let target = lines.first()?.split([' ', '?']).nth(1)?;
        Some(Request { path: percent_decode_str(target).decode_utf8_lossy().into_owned(), lines })
    }

    fn header(&self, name: &str) -> Option<&str> {
        let mut fields = self.lines.iter().filter_map(|line| line.split_once(": "));
        fields.find(|(field, _)| field.eq_ignore_ascii_case(name)).map(|(_, value)| value)
    }

    /// Where the part that it asks for starts. Such a part is sent to the end of the file.
    fn range_start(&self) -> Option<usize> {
        self.header("range")?.strip_prefix("bytes=")?.strip_suffix('-')?.parse().ok()
    }
}

impl Reply {
    fn page(status: u16, body: impl Into<Vec<u8>>) -> Reply {
        Reply { status, media_type: "text/html", headers: String::new(), body: body.into() }
    }
}

impl State {
    fn reply(&self, request: &Request) -> Reply {
        let login = format!("Basic {}", BASE64_STANDARD.encode("pupil:chalk"));
        if self.platform == Platform::Password && request.header("authorization") != Some(&login) {
            return Reply::page(401, "Authorization required");
        }
        let file = match self.platform.route(&request.path, |path| self.locate(path).is_some()) {
            Route::File(file) => file,
            Route::Missing => return self.not_found(&request.path),
            Route::Redirect(path) => {
                let location = utf8_percent_encode(&path, CONTROLS).to_string().replace(' ', "%20");
                return Reply { headers: format!("Location: {location}\r\n"), ..Reply::page(301, "") };
            }
        };
        let body = self.locate(&file).and_then(|file| fs::read(file).ok()).unwrap_or_default();
        let mut reply = Reply { media_type: media_type(&file), ..Reply::page(200, body) };
        if self.platform == Platform::CloudflarePages && file.ends_with(".html") {
            reply.body.extend(b"<script>/* analytics */</script>");
        }
        let length = reply.body.len();
        if let Some(start) = request.range_start().filter(|&start| start < length) {
            reply.headers = format!("Content-Range: bytes {start}-{}/{length}\r\n", length - 1);
            (reply.status, reply.body) = (206, reply.body.split_off(start));
        }
        reply
    }

    fn condition_of(&self, path: &str) -> Condition {
        if path.contains(&self.affected) { self.condition } else { Condition::Working }
    }

    /// The folder of the innermost site that holds a path, and the rest of the path.
    fn site_of<'a>(&'a self, path: &'a str) -> Option<(&'a Path, &'a str)> {
        let sites = self.sites.iter().filter_map(|(top, folder)| Some((&**folder, path.strip_prefix(top)?)));
        sites.min_by_key(|(_, rest)| rest.len())
    }

    fn locate(&self, path: &str) -> Option<PathBuf> {
        let (folder, rest) = self.site_of(path)?;
        let stays_inside = Path::new(rest).components().all(|part| matches!(part, Component::Normal(_)));
        let file = match self.platform {
            Platform::Netlify => in_any_case(folder, rest)?,
            _ => folder.join(rest),
        };
        Some(file).filter(|file| stays_inside && file.is_file())
    }

    fn not_found(&self, path: &str) -> Reply {
        let read = |name: &str| fs::read(self.site_of(path)?.0.join(name)).ok();
        match (read("404.html"), read("index.html")) {
            (Some(page), _) => Reply::page(404, page),
            (None, Some(front)) if self.platform == Platform::CloudflarePages => Reply::page(200, front),
            _ => Reply::page(404, "Not found"),
        }
    }
}

fn in_any_case(folder: &Path, path: &str) -> Option<PathBuf> {
    let mut found = folder.to_owned();
    for name in path.to_lowercase().split('/') {
        let mut entries = fs::read_dir(found).ok()?.flatten();
        found = entries.find(|entry| entry.file_name().to_string_lossy().to_lowercase() == name)?.path();
    }
    Some(found)
}

fn media_type(file: &str) -> &'static str {
    match file.rsplit('.').next() {
        Some("html") => "text/html",
        Some("css") => "text/css",
        Some("js") => "text/javascript",
        Some("svg") => "image/svg+xml",
        _ => "application/octet-stream",
    }
}
