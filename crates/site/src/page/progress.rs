//! The tag that tells `progress.js` about its page.

use lesson::html::escaped;

use super::Site;
use super::context::Subject;
use crate::plan::{Page, page_name};
use crate::url;

/// Each attribute, and the string that it holds. None may be named as a hook is.
const LABELS: [(&str, &str); 4] = [
    ("solved-label", "progress.solved"),
    ("done-label", "progress.done"),
    ("forget", "progress.forget"),
    ("forgotten", "progress.forgotten"),
];

impl Site {
    /// `None` if the site keeps no progress, or the page is no part of the course.
    pub(super) fn progress_tag(
        &self,
        Subject { page, relations, document, is_single_file, .. }: Subject,
    ) -> Option<String> {
        if !self.settings.keeps_progress {
            return None;
        }
        let index = self.plan.navigation.translation(page, page.language).filter(|_| page.is_listed())?;
        let language = &self.theme.languages[page.language];
        let mut data: Vec<(&str, String)> =
            LABELS.map(|(name, key)| (name, language.string(key).to_owned())).into();
        data.push(("page", page.shared_path().to_owned()));
        data.extend(self.plan.task_set(index).map(|name| ("set", name.to_owned())));

        let is_tool = document.kinds.iter().any(|kind| kind.is_tool());
        let is_lesson = self.plan.task_set(index).is_some() || relations.children.is_empty() && !is_tool;
        let is_front = self.plan.navigation.homes[page.language] == Some(index);
        if is_front && !is_single_file {
            let after =
                std::iter::successors(relations.next, |&page| self.plan.navigation.relations[page].next);
            let names: Vec<String> = after.map(|page| page_name(&self.plan.pages[page])).collect();
            data.extend([
                ("resume", language.string("progress.resume").to_owned()),
                ("pages", names.join(" ")),
            ]);
        } else if is_lesson && !is_single_file {
            data.push(("here", bookmark(page)));
            data.extend(relations.next.map(|next| ("next", bookmark(&self.plan.pages[next]))));
        }
        let attributes = data.iter().map(|(name, value)| format!(" data-{name}=\"{}\"", escaped(value)));
        Some(format!("\n<meta name=\"progress\" content=\"\"{}>", attributes.collect::<String>()))
    }
}

fn bookmark(page: &Page) -> String {
    format!("{} {} {}", page_name(page), url::encode(&page.output), page.title)
}
