//! The tag that brings a page its homework script, and the warnings about blocks that would do nothing.

use lesson::Document;
use lesson::html::escaped;
use problem::Fault;
use problem::kinds::Homework;

use super::Site;
use crate::plan::{Page, homework_name};
use crate::theme::Delivery;

const STRINGS_SECTION: &str = "homework.";

impl Site {
    pub(super) fn homework_tag(&self, page: &Page, delivery: Delivery) -> String {
        let mut lines: Vec<String> = Vec::new();
        for (key, text) in &self.theme.languages[page.language].strings {
            if let Some(key) = key.strip_prefix(STRINGS_SECTION) {
                lines.push(format!("{key} {text}"));
            }
        }
        let data = format!(
            "data-page-name=\"{}\" data-title=\"{}\" data-strings=\"{}\"",
            homework_name(page),
            escaped(&page.title),
            escaped(&lines.join("\n")),
        );
        self.theme.assets.homework.content_tag(&data, delivery)
    }
}

pub(super) fn idle_blocks(document: &Document) -> Vec<Fault> {
    let Some((&last, earlier)) = document.homework.split_last() else { return Vec::new() };
    let mut faults: Vec<Fault> =
        earlier.iter().map(|&place| Fault::warning(place, Homework::Repeated)).collect();
    if !document.kinds.iter().any(|kind| kind.is_task()) {
        faults.push(Fault::warning(last, Homework::NothingToHandIn));
    }
    faults
}
