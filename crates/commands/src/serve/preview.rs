//! The preview's answer to each address. No address is ever looked up on disk.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use problem::{Lang, Listing, Part, Problem, Status, Worded};
use site::{Course, Output, media_type};

use super::http::{Body, OK, Response};
use crate::console;

const HTML: &str = "text/html; charset=utf-8";
const SCRIPT: &str = "text/javascript";
const NOT_FOUND: &str = "404 Not Found";
const SINGLE_FILE_ENDING: &str = ".offline.html";

/// Takes the place of a worker left by a published site that was once served from this address.
const RETIRING_WORKER: &str = "skipWaiting(); onactivate = () => registration.unregister();";

/// The course as it stood when a request came.
pub(super) struct Preview {
    pub(super) course: Course,
    pub(super) version: String,
    pub(super) lang: Lang,
}

impl Preview {
    pub(super) fn respond(&self, address: &str) -> Response {
        match &*percent_decode_str(address.strip_prefix('/').unwrap_or(address)).decode_utf8_lossy() {
            ".preview/version" => Response::new(OK, "text/plain", self.version.as_str()),
            ".preview/reload.js" => Response::new(OK, SCRIPT, include_str!("reload.js")),
            ".preview/warnings" => Response::new(OK, "text/plain; charset=utf-8", self.problems_of_site()),
            "sw.js" => Response::new(OK, SCRIPT, RETIRING_WORKER),
            path => self.page_or_file(path),
        }
    }

    fn page_or_file(&self, path: &str) -> Response {
        let index = if path.is_empty() || path.ends_with('/') { "index.html" } else { "" };
        if let Some(response) = self.file(OK, &format!("{path}{index}")) {
            return response;
        }
        if path.is_empty()
            && let Some(front_page) = self.course.front_page()
        {
            return redirect(front_page);
        }
        if self.course.output(&format!("{path}/index.html")).is_some() {
            return redirect(&format!("{path}/"));
        }
        self.file(NOT_FOUND, "404.html").unwrap_or_else(|| Response::refusal(NOT_FOUND))
    }

    fn file(&self, status: &'static str, path: &str) -> Option<Response> {
        let media_type = media_type(path);
        let body = match self.course.output(path)? {
            Output::Broken(problems) => return Some(self.errors(&problems)),
            // A single file is there to be saved and sent on.
            Output::Bytes(page) if media_type == HTML && !path.ends_with(SINGLE_FILE_ENDING) => {
                return Some(self.reloading(status, &page));
            }
            Output::Bytes(bytes) => Body::Bytes(bytes),
            Output::File(file) => Body::File(disk::open(&file).ok()?),
        };
        Some(Response { status, media_type, body, location: None })
    }

    /// A title on the first line, and then the problems; nothing if there are none.
    fn problems_of_site(&self) -> String {
        let report = self.course.check();
        let title = match console::totals(&report.problems) {
            (errors, warnings) if errors.0 > 0 => Status::ErrorsElsewhere {
                errors,
                warnings: (warnings.0 > 0).then_some(Part::With { warnings }),
            },
            (_, warnings) if warnings.0 > 0 => Status::Warnings { count: warnings.0 },
            _ => return String::new(),
        };
        format!("{}\n{}", title.worded(self.lang), self.listed(&report.problems))
    }

    /// As the terminal shows them, but errors first: they are why there is no page.
    fn listed(&self, problems: &[Problem]) -> String {
        let mut problems: Vec<&Problem> = problems.iter().filter(|problem| !problem.is_note()).collect();
        problems.sort_by_key(|problem| !problem.is_error());
        let messages = Listing::Folded.messages(problems);
        messages.iter().map(|message| format!("{}\n", message.display(self.lang))).collect()
    }

    fn errors(&self, problems: &[Problem]) -> Response {
        let page = format!(
            include_str!("notice.html"),
            lang = self.lang.code(),
            title = Status::NotBuilt.worded(self.lang),
            text = self.listed(problems).replace('&', "&amp;").replace('<', "&lt;"),
            reloads = Status::Reloads.worded(self.lang)
        );
        self.reloading("500 Internal Server Error", page.as_bytes())
    }

    fn reloading(&self, status: &'static str, page: &[u8]) -> Response {
        let stopgap = if status == OK { "" } else { " data-stopgap=\"yes\"" };
        let script = format!(
            "<script src=\"/.preview/reload.js\" data-version=\"{}\"{stopgap}></script>",
            self.version
        );
        let (before, after) = page.split_at(after_doctype(page));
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
