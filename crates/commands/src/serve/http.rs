//! As much HTTP as a preview on one computer needs: one request to a connection.

use std::io::{self, Read, Write};
use std::net::TcpStream;
use std::time::Duration;

const LONGEST_HEAD: usize = 64 * 1024;
const PATIENCE: Duration = Duration::from_secs(30);

pub(super) struct Response {
    pub(super) status: &'static str,
    pub(super) media_type: &'static str,
    pub(super) body: Vec<u8>,
    pub(super) location: Option<String>,
}

impl Response {
    pub(super) fn new(status: &'static str, media_type: &'static str, body: impl Into<Vec<u8>>) -> Response {
        Response { status, media_type, body: body.into(), location: None }
    }

    fn refusal(status: &'static str) -> Response {
        Response::new(status, "text/plain", status)
    }
}

/// `respond` gets the request's path, still percent-encoded.
pub(super) fn answer(mut connection: TcpStream, respond: impl Fn(&str) -> Response) -> io::Result<()> {
    connection.set_read_timeout(Some(PATIENCE))?;
    connection.set_write_timeout(Some(PATIENCE))?;
    let mut head = vec![0; LONGEST_HEAD];
    let mut length = 0;
    let (response, wants_body) = loop {
        match connection.read(&mut head[length..])? {
            0 => return Ok(()),
            count => length += count,
        }
        let mut headers = [httparse::EMPTY_HEADER; 100];
        let mut request = httparse::Request::new(&mut headers);
        match request.parse(&head[..length]) {
            Ok(httparse::Status::Partial) => {}
            Ok(httparse::Status::Complete(_)) => {
                break (route(&request, respond), request.method != Some("HEAD"));
            }
            Err(_) => break (Response::refusal("400 Bad Request"), true),
        }
    };
    let Response { status, media_type, body, location } = response;
    let location = location.map(|url| format!("Location: {url}\r\n")).unwrap_or_default();
    let head = format!(
        "HTTP/1.1 {status}\r\nContent-Type: {media_type}\r\nContent-Length: {}\r\n{location}\
         Cache-Control: no-store\r\nConnection: close\r\n\r\n",
        body.len()
    );
    connection.write_all(&[head.as_bytes(), if wants_body { &body } else { &[] }].concat())
}

fn route(request: &httparse::Request, respond: impl Fn(&str) -> Response) -> Response {
    // Another site could point its own name at this computer, and read the drafts.
    let is_foreign = |host: &httparse::Header| {
        !matches!(host.value.split(|&byte| byte == b':').next(), Some(b"localhost" | b"127.0.0.1"))
    };
    if request.headers.iter().filter(|header| header.name.eq_ignore_ascii_case("host")).any(is_foreign) {
        return Response::refusal("403 Forbidden");
    }
    match (request.method, request.path) {
        (Some("GET" | "HEAD"), Some(target)) => respond(target.split('?').next().unwrap_or(target)),
        _ => Response::refusal("405 Method Not Allowed"),
    }
}
