//! The tag that tells `progress.js` about its page.

use lesson::html::escaped;

use super::Site;
use super::context::Subject;
use crate::plan::{Page, Part, page_name};
use crate::url;

/// Each attribute, and the string that it holds. None may be named as a hook is.
const LABELS: [(&str, &str); 5] = [
    ("solved-label", "progress.solved"),
    ("done-label", "progress.done"),
    ("forget", "progress.forget"),
    ("ask", "progress.ask"),
    ("forgotten", "progress.forgotten"),
];

/// A longer part is listed only by its index and the front page, or the site would grow as its length squared.
const MOST_LESSONS_LISTED: usize = 100;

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
            let (names, stops): (Vec<String>, Vec<String>) =
                after.map(|page| (page_name(&self.plan.pages[page]), self.stop(page))).unzip();
            data.extend([
                ("resume", language.string("progress.resume").to_owned()),
                ("pages", names.join(" ")),
                ("stops", stops.join("\n")),
            ]);
        } else if is_lesson && !is_single_file {
            data.push(("here", bookmark(page)));
            data.extend(relations.next.map(|next| ("next", bookmark(&self.plan.pages[next]))));
        }
        if !is_single_file && !self.plan.parts.is_empty() {
            data.push(("parts", self.parts_judged_on(index, is_front)));
        }
        let attributes = data.iter().map(|(name, value)| format!(" data-{name}=\"{}\"", escaped(value)));
        Some(format!("\n<meta name=\"progress\" content=\"\"{}>", attributes.collect::<String>()))
    }

    /// Where "Continue" may lead: the names that make the page done, its URL and its title.
    /// Empty for an index with nothing to solve, which is passed over.
    fn stop(&self, index: usize) -> String {
        let (page, own) = (&self.plan.pages[index], self.plan.task_set(index));
        if own.is_none() && !self.plan.navigation.relations[index].children.is_empty() {
            return String::new();
        }
        let part = self.plan.parts.get(&index).map(|part| part.name.as_str());
        let names: Vec<&str> = own.into_iter().chain(part).collect();
        format!("{} {} {}", names.join(","), url::encode(&page.output), page.title.replace('\n', " "))
    }

    /// A line for each part that this page may find to be done: its name, then its lessons.
    fn parts_judged_on(&self, index: usize, is_front: bool) -> String {
        let (pages, parts) = (&self.plan.pages, &self.plan.parts);
        let mut judged: Vec<(&usize, &Part)> = Vec::new();
        if is_front {
            judged.extend(parts.iter().filter(|&(&part, _)| pages[part].language == pages[index].language));
        } else {
            let way = self.plan.navigation.way_to(Some(index));
            judged.extend(way.iter().filter_map(|step| parts.get_key_value(step)));
            judged.retain(|&(&at, part)| at == index || part.lessons.len() <= MOST_LESSONS_LISTED);
        }
        let line = |(_, part): (&usize, &Part)| format!("{} {}", part.name, part.lessons.join(" "));
        judged.into_iter().map(line).collect::<Vec<String>>().join("\n")
    }
}

fn bookmark(page: &Page) -> String {
    format!("{} {} {}", page_name(page), url::encode(&page.output), page.title)
}
