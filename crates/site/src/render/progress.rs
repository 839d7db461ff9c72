//! The tag that tells `progress.js` about its page.

use lesson::html::escaped;

use super::Site;
use super::context::Subject;
use crate::plan::Page;
use crate::progress::page_name;
use crate::url;

/// Each attribute, and the string that it holds. None may be named as a hook is.
const LABELS: [(&str, &str); 4] = [
    ("solved-label", "progress.solved"),
    ("done-label", "progress.done"),
    ("forget", "progress.forget"),
    ("forgotten", "progress.forgotten"),
];

impl Site<'_> {
    /// `None` if the site keeps no progress, or the page is no part of the course.
    pub(super) fn progress_tag(
        &self,
        Subject { page, place, document, is_single_file, .. }: Subject,
    ) -> Option<String> {
        let tasks = self.task_sets?;
        let index = self.navigation.translation(page, page.language).filter(|_| page.is_listed())?;
        let language = &self.languages[page.language];
        let mut data: Vec<(&str, String)> =
            LABELS.map(|(name, key)| (name, language.string(key).to_owned())).into();
        data.push(("page", page.shared_path().to_owned()));
        data.extend(tasks.of(index).map(|name| ("set", name.to_owned())));

        let is_tool = document.kinds.iter().any(|kind| kind.is_tool());
        let is_lesson = tasks.of(index).is_some() || place.children.is_empty() && !is_tool;
        let is_front = self.navigation.homes[page.language] == Some(index);
        if is_front && !is_single_file {
            let after = std::iter::successors(place.next, |&page| self.navigation.places[page].next);
            let names: Vec<String> = after.map(|page| page_name(&self.plan.pages[page])).collect();
            data.extend([
                ("resume", language.string("progress.resume").to_owned()),
                ("pages", names.join(" ")),
            ]);
        } else if is_lesson && !is_single_file {
            data.push(("here", bookmark(page)));
            data.extend(place.next.map(|next| ("next", bookmark(&self.plan.pages[next]))));
        }
        let attributes = data.iter().map(|(name, value)| format!(" data-{name}=\"{}\"", escaped(value)));
        Some(format!("\n<meta name=\"progress\" content=\"\"{}>", attributes.collect::<String>()))
    }
}

fn bookmark(page: &Page) -> String {
    format!("{} {} {}", page_name(page), url::encode(&page.output), page.title)
}
