//! One build of the previewed site, and its answer to each address. No address is ever looked up on disk.

use std::collections::BTreeMap;
use std::fs::File;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use problem::{Lang, Status, Worded};
use site::{Report, Served, media_type};

use super::http::{Body, OK, Response};

const HTML: &str = "text/html; charset=utf-8";
const SCRIPT: &str = "text/javascript";
const NOT_FOUND: &str = "404 Not Found";
const SINGLE_FILE_ENDING: &str = ".offline.html";

/// Takes the place of a worker left by a published site that was once served from this address.
const RETIRING_WORKER: &str = "skipWaiting(); onactivate = () => registration.unregister();";

pub(super) struct Preview {
    /// `None` if the build failed.
    front_page: Option<String>,
    /// Each as the terminal shows it, but errors first: they are why there is no page.
    problems: Vec<String>,
    files: BTreeMap<String, Served>,
    lang: Lang,
}

impl Preview {
    pub(super) fn new(report: &Report, files: BTreeMap<String, Served>, lang: Lang) -> Preview {
        let mut problems: Vec<_> = report.problems.iter().collect();
        problems.sort_by_key(|problem| !problem.is_error());
        Preview {
            front_page: report.summary.as_ref().map(|summary| summary.front_page.clone()),
            problems: problems.iter().map(|problem| format!("{}\n", problem.display(lang))).collect(),
            files,
            lang,
        }
    }

    pub(super) fn respond(&self, address: &str, version: &str) -> Response {
        let path = percent_decode_str(address.strip_prefix('/').unwrap_or(address)).decode_utf8_lossy();
        match (&*path, &self.front_page) {
            (".preview/version", _) => Response::new(OK, "text/plain", version),
            (".preview/reload.js", _) => Response::new(OK, SCRIPT, include_str!("reload.js")),
            (".preview/warnings", _) => {
                Response::new(OK, "text/plain; charset=utf-8", self.problems.concat())
            }
            ("sw.js", _) => Response::new(OK, SCRIPT, RETIRING_WORKER),
            (_, None) => self.errors(version),
            (path, Some(front_page)) => self.page_or_file(path, front_page, version),
        }
    }

    fn page_or_file(&self, path: &str, front_page: &str, version: &str) -> Response {
        let index = if path.is_empty() || path.ends_with('/') { "index.html" } else { "" };
        if let Some(response) = self.file(OK, &format!("{path}{index}"), version) {
            return response;
        }
        if path.is_empty() {
            return redirect(front_page);
        }
        if self.files.contains_key(&format!("{path}/index.html")) {
            return redirect(&format!("{path}/"));
        }
        self.file(NOT_FOUND, "404.html", version).unwrap_or_else(|| Response::refusal(NOT_FOUND))
    }

    fn file(&self, status: &'static str, path: &str, version: &str) -> Option<Response> {
        let (file, media_type) = (self.files.get(path)?, media_type(path));
        // A single file is there to be saved and sent on.
        if media_type == HTML && !path.ends_with(SINGLE_FILE_ENDING) {
            return Some(self.reloading(status, file.read().ok()?, version));
        }
        let body = match (file, file.picture(path).ok()?) {
            (_, Some(picture)) => Body::Bytes(picture),
            (Served::Bytes(bytes), None) => Body::Bytes(bytes.clone()),
            (Served::Large(source), None) => Body::File(File::open(source).ok()?),
        };
        Some(Response { status, media_type, body, location: None })
    }

    fn errors(&self, version: &str) -> Response {
        let page = format!(
            include_str!("notice.html"),
            lang = self.lang.code(),
            title = Status::NotBuilt.worded(self.lang),
            text = self.problems.concat().replace('&', "&amp;").replace('<', "&lt;"),
            reloads = Status::Reloads.worded(self.lang)
        );
        self.reloading("500 Internal Server Error", page.into_bytes(), version)
    }

    fn reloading(&self, status: &'static str, page: Vec<u8>, version: &str) -> Response {
        let mut data = format!("data-version=\"{version}\"");
        if status != OK {
            data += " data-stopgap=\"yes\"";
        }
        if self.front_page.is_some() && !self.problems.is_empty() {
            let title = Status::Warnings { count: self.problems.len() }.worded(self.lang);
            data += &format!(" data-warnings=\"{title}\"");
        }
        let script = format!("<script src=\"/.preview/reload.js\" {data}></script>");
        let (before, after) = page.split_at(after_doctype(&page));
        Response::new(status, HTML, [before, script.as_bytes(), after].concat())
    }
}

/// The first place for a script. At the page's end, an unclosed comment or tag would swallow it.
fn after_doctype(page: &[u8]) -> usize {
    const BOM: &[u8] = "\u{feff}".as_bytes();
    const DOCTYPE: &[u8] = b"<!doctype";
    let doctype = page.windows(DOCTYPE.len()).take(1024).position(|word| word.eq_ignore_ascii_case(DOCTYPE));
    let end =
        doctype.and_then(|start| Some(start + page[start..].iter().position(|&byte| byte == b'>')? + 1));
    end.unwrap_or(if page.starts_with(BOM) { BOM.len() } else { 0 })
}

fn redirect(path: &str) -> Response {
    const UNSAFE: &AsciiSet = &NON_ALPHANUMERIC.remove(b'/').remove(b'.');
    let location = format!("/{}", utf8_percent_encode(path, UNSAFE));
    Response { location: Some(location), ..Response::new("302 Found", "text/plain", "") }
}
