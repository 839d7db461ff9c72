//! One HTTP request and its response.

use std::fs;
use std::io::{self, BufRead, BufReader, Write};
use std::net::TcpStream;
use std::path::{Component, Path};
use std::sync::PoisonError;

use percent_encoding::percent_decode_str;

use super::{Condition, Exchange, Shared, State};

pub(super) fn answer(mut stream: &TcpStream, shared: &Shared) -> io::Result<()> {
    let Some(path) = read_path(stream) else { return Ok(()) };
    let is_stalled = |state: &mut State| state.condition_of(&path) == Condition::Stalled;
    let mut state =
        shared.changed.wait_while(shared.state(), is_stalled).unwrap_or_else(PoisonError::into_inner);
    let file = if path.ends_with('/') { format!("{path}index.html") } else { path.clone() };
    let (status, body): (u16, Vec<u8>) = match (state.condition_of(&path), state.read(&file)) {
        (Condition::Gone, _) => return Ok(()),
        (Condition::Failing, _) => (503, b"Try later".into()),
        (Condition::Working, Some(body)) => (200, body),
        _ => (404, state.not_found_page(&path).unwrap_or_else(|| b"Not found".into())),
    };

    let media_type = if status == 200 { media_type(&file) } else { "text/html" };
    let charset = state.charset.as_ref().map(|name| format!("; charset={name}")).unwrap_or_default();
    let headers: String = state.headers.iter().map(|(name, value)| format!("{name}: {value}\r\n")).collect();
    let head = format!(
        "HTTP/1.1 {status} \r\nContent-Type: {media_type}{charset}\r\nContent-Length: {}\r\n\
         Connection: close\r\n{headers}\r\n",
        body.len()
    );
    let response: Vec<u8> = [head.as_bytes(), &body].concat();
    state.log.push(Exchange { path, status, body });
    drop(state);
    stream.write_all(&response)
}

fn read_path(stream: &TcpStream) -> Option<String> {
    let lines = BufReader::new(stream).lines().map_while(|line| line.ok());
    let head: Vec<String> = lines.take_while(|line| !line.is_empty()).collect();
    let target = head.first()?.split([' ', '?']).nth(1)?;
    Some(percent_decode_str(target).decode_utf8_lossy().into_owned())
}

impl State {
    fn condition_of(&self, path: &str) -> Condition {
        if path.contains(&self.affected) { self.condition } else { Condition::Working }
    }

    /// The folder of the innermost site that holds a path, and the rest of the path.
    fn site_of<'a>(&'a self, path: &'a str) -> Option<(&'a Path, &'a str)> {
        let sites = self.sites.iter().filter_map(|(top, folder)| Some((&**folder, path.strip_prefix(top)?)));
        sites.min_by_key(|(_, rest)| rest.len())
    }

    fn read(&self, path: &str) -> Option<Vec<u8>> {
        let (folder, rest) = self.site_of(path)?;
        let stays_inside = Path::new(rest).components().all(|part| matches!(part, Component::Normal(_)));
        stays_inside.then(|| fs::read(folder.join(rest)).ok())?
    }

    fn not_found_page(&self, path: &str) -> Option<Vec<u8>> {
        fs::read(self.site_of(path)?.0.join("404.html")).ok()
    }
}

/// Like an old server, it knows no type for wasm.
fn media_type(file: &str) -> &'static str {
    match file.rsplit('.').next() {
        Some("html") => "text/html",
        Some("css") => "text/css",
        Some("js") => "text/javascript",
        Some("svg") => "image/svg+xml",
        _ => "application/octet-stream",
    }
}
