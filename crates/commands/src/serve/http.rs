//! As much HTTP as a preview on one computer needs: one request to a connection.

use std::io::{self, Read, Seek, SeekFrom, Write};
use std::net::TcpStream;
use std::time::Duration;

use super::version::Version;
use super::{range, websocket};

const LONGEST_HEAD: usize = 64 * 1024;
const READ_TIMEOUT: Duration = Duration::from_secs(30);

/// With a page's version after it, the address of a WebSocket that sends the next version.
const NEXT_VERSION: &str = "/.preview/after/";

pub(super) const OK: &str = "200 OK";

pub(super) enum Body {
    Bytes(Vec<u8>),
    File(Box<dyn disk::Reader>),
}

pub(super) struct Response {
    pub(super) status: &'static str,
    pub(super) media_type: &'static str,
    pub(super) body: Body,
    pub(super) location: Option<String>,
}

impl Response {
    pub(super) fn new(status: &'static str, media_type: &'static str, body: impl Into<Vec<u8>>) -> Response {
        Response { status, media_type, body: Body::Bytes(body.into()), location: None }
    }

    pub(super) fn refusal(status: &'static str) -> Response {
        Response::new(status, "text/plain", status)
    }
}

/// `respond` gets the request's path, still percent-encoded.
pub(super) fn answer(
    mut connection: TcpStream,
    version: &Version,
    respond: impl Fn(&str) -> Response,
) -> io::Result<()> {
    connection.set_read_timeout(Some(READ_TIMEOUT))?;
    let mut head = vec![0; LONGEST_HEAD];
    let mut length = 0;
    let (response, wants_body, range) = loop {
        match connection.read(&mut head[length..])? {
            0 => return Ok(()),
            count => length += count,
        }
        let mut headers = [httparse::EMPTY_HEADER; 100];
        let mut request = httparse::Request::new(&mut headers);
        match request.parse(&head[..length]) {
            Ok(httparse::Status::Partial) => {}
            Ok(httparse::Status::Complete(_)) => {
                if let Some(known) = request.path.and_then(|path| path.strip_prefix(NEXT_VERSION))
                    && let Some(key) = header(&request, "sec-websocket-key")
                    && !is_foreign(&request)
                {
                    return websocket::send_one(connection, &key, || version.wait_for_other_than(known));
                }
                let range = header(&request, "range");
                break (route(&request, respond), request.method != Some("HEAD"), range);
            }
            Err(_) => break (Response::refusal("400 Bad Request"), true, None),
        }
    };
    // With no timeout: a paused player stops reading for as long as it likes.
    send(connection, response, wants_body, range.as_deref())
}

fn send(
    mut connection: TcpStream,
    response: Response,
    wants_body: bool,
    range: Option<&str>,
) -> io::Result<()> {
    let Response { status, media_type, mut body, location } = response;
    let length = match &mut body {
        Body::Bytes(bytes) => bytes.len() as u64,
        Body::File(file) => file.seek(SeekFrom::End(0))?,
    };
    let (status, part, header) = match range
        .filter(|_| status == OK)
        .and_then(|text| range::asked(text, length))
    {
        None => (status, 0..length, location.map(|url| format!("Location: {url}\r\n")).unwrap_or_default()),
        Some(part) if part.is_empty() => {
            ("416 Range Not Satisfiable", 0..0, format!("Content-Range: bytes */{length}\r\n"))
        }
        Some(part) => {
            let header = format!("Content-Range: bytes {}-{}/{length}\r\n", part.start, part.end - 1);
            ("206 Partial Content", part, header)
        }
    };
    let count = part.end - part.start;
    let head = format!(
        "HTTP/1.1 {status}\r\nContent-Type: {media_type}\r\nContent-Length: {count}\r\n{header}\
         Accept-Ranges: bytes\r\nCache-Control: no-store\r\nConnection: close\r\n\r\n"
    );
    connection.set_nodelay(true)?;
    connection.write_all(head.as_bytes())?;
    match body {
        _ if !wants_body => Ok(()),
        Body::Bytes(bytes) => connection.write_all(&bytes[part.start as usize..part.end as usize]),
        Body::File(mut file) => {
            file.seek(SeekFrom::Start(part.start))?;
            io::copy(&mut file.take(count), &mut connection).map(drop)
        }
    }
}

fn header(request: &httparse::Request, name: &str) -> Option<String> {
    let header = request.headers.iter().find(|header| header.name.eq_ignore_ascii_case(name))?;
    Some(String::from_utf8_lossy(header.value).into_owned())
}

/// Another site could point its own name at this computer and read the drafts, or open a WebSocket to it.
fn is_foreign(request: &httparse::Request) -> bool {
    let is_elsewhere = |address: &str| !matches!(address.split(':').next(), Some("localhost" | "127.0.0.1"));
    let is_websocket = header(request, "sec-websocket-key").is_some();
    let origin = header(request, "origin").filter(|_| is_websocket);
    header(request, "host").is_some_and(|host| is_elsewhere(&host))
        || origin.is_some_and(|origin| is_elsewhere(origin.trim_start_matches("http://")))
}

fn route(request: &httparse::Request, respond: impl Fn(&str) -> Response) -> Response {
    if is_foreign(request) {
        return Response::refusal("403 Forbidden");
    }
    match (request.method, request.path) {
        (Some("GET" | "HEAD"), Some(target)) => respond(target.split('?').next().unwrap_or(target)),
        _ => Response::refusal("405 Method Not Allowed"),
    }
}
