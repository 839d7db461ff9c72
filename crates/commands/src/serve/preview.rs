//! One build of the previewed site, and its answer to each address. No address is ever looked up on disk.

use std::collections::BTreeMap;
use std::time::{SystemTime, UNIX_EPOCH};

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use problem::{Lang, Status, Worded};
use site::{Report, Served, media_type};

use super::http::Response;

const HTML: &str = "text/html; charset=utf-8";
const SCRIPT: &str = "text/javascript";
const OK: &str = "200 OK";

/// Takes the place of a worker left by a published site that was once served from this address.
const RETIRING_WORKER: &str = "skipWaiting(); onactivate = () => registration.unregister();";

pub(super) struct Preview {
    /// Differs from build to build, also across restarts.
    version: String,
    /// The front page, or else the errors.
    outcome: Result<String, String>,
    files: BTreeMap<String, Served>,
    lang: Lang,
}

impl Preview {
    pub(super) fn new(report: &Report, files: BTreeMap<String, Served>, lang: Lang) -> Preview {
        let errors = || {
            report.problems.iter().map(|problem| format!("{}\n", problem.display(lang))).collect::<String>()
        };
        Preview {
            version: SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_nanos().to_string(),
            outcome: report.summary.as_ref().map(|summary| summary.front_page.clone()).ok_or_else(errors),
            files,
            lang,
        }
    }

    pub(super) fn respond(&self, address: &str) -> Response {
        let path = percent_decode_str(address.strip_prefix('/').unwrap_or(address)).decode_utf8_lossy();
        match (&*path, &self.outcome) {
            (".preview/version", _) => Response::new(OK, "text/plain", self.version.as_str()),
            (".preview/reload.js", _) => Response::new(OK, SCRIPT, include_str!("reload.js")),
            ("sw.js", _) => Response::new(OK, SCRIPT, RETIRING_WORKER),
            (_, Err(errors)) => self.notice("500 Internal Server Error", Status::NotBuilt, errors),
            (path, Ok(front_page)) => self.page_or_file(path, front_page),
        }
    }

    fn page_or_file(&self, path: &str, front_page: &str) -> Response {
        let index = if path.is_empty() || path.ends_with('/') { "index.html" } else { "" };
        if let Some(response) = self.file(&format!("{path}{index}")) {
            return response;
        }
        if path.is_empty() {
            return redirect(front_page);
        }
        if self.files.contains_key(&format!("{path}/index.html")) {
            return redirect(&format!("{path}/"));
        }
        let text = Status::NoSuchAddress { path: path.to_owned() }.worded(self.lang);
        self.notice("404 Not Found", Status::NotFound, &text)
    }

    fn file(&self, path: &str) -> Option<Response> {
        let body = self.files.get(path)?.read().ok()?;
        Some(if media_type(path) == HTML {
            self.reloading(OK, body)
        } else {
            Response::new(OK, media_type(path), body)
        })
    }

    fn notice(&self, status: &'static str, title: Status, text: &str) -> Response {
        let text = text.replace('&', "&amp;").replace('<', "&lt;");
        let page = format!(
            include_str!("notice.html"),
            lang = self.lang.code(),
            title = title.worded(self.lang),
            text = text,
            reloads = Status::Reloads.worded(self.lang)
        );
        self.reloading(status, page.into_bytes())
    }

    fn reloading(&self, status: &'static str, mut page: Vec<u8>) -> Response {
        page.extend(
            format!("<script src=\"/.preview/reload.js\" data-version=\"{}\"></script>\n", self.version)
                .bytes(),
        );
        Response::new(status, HTML, page)
    }
}

fn redirect(path: &str) -> Response {
    const UNSAFE: &AsciiSet = &NON_ALPHANUMERIC.remove(b'/').remove(b'.');
    let location = format!("/{}", utf8_percent_encode(path, UNSAFE));
    Response { location: Some(location), ..Response::new("302 Found", "text/plain", "") }
}
