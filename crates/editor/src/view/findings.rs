//! Problems: their list, and their underlines in the text.

use lesson::html::escaped;

use super::{button, prose};
use crate::event::Action;
use crate::finding::Finding;
use crate::state::Editor;
use crate::texts::Text;

const MOST_LISTED: usize = 100;

impl Editor {
    pub(super) fn finding_count(&self) -> String {
        if self.findings.is_empty() && !self.is_checked {
            return self.text(Text::Checking).to_owned();
        }
        if self.findings.is_empty() {
            return format!(r#"<span class="good">{}</span>"#, self.text(Text::NoProblems));
        }
        let errors = self.findings.iter().filter(|finding| finding.is_error).count();
        let counts = [errors, self.findings.len() - errors].map(|count| count.to_string());
        Text::ProblemCounts.with(self.lang, &[&counts[0], &counts[1]])
    }

    /// List items. Those of the open file come first, and errors before warnings.
    pub(super) fn finding_list(&self, is_wanted: impl Fn(&Finding) -> bool) -> String {
        let mut listed: Vec<(usize, &Finding)> =
            self.findings.iter().enumerate().filter(|(_, finding)| is_wanted(finding)).collect();
        listed.sort_by_key(|(_, finding)| (finding.path != self.source.path, !finding.is_error));
        let mut html: String = listed
            .iter()
            .take(MOST_LISTED)
            .map(|&(index, finding)| self.finding_item(index, finding))
            .collect();
        if listed.len() > MOST_LISTED {
            let rest = (listed.len() - MOST_LISTED).to_string();
            html += &format!("<li>{}</li>", Text::MoreProblems.with(self.lang, &[&rest]));
        }
        html
    }

    fn finding_item(&self, index: usize, finding: &Finding) -> String {
        let button = button(Action::GoToFinding, &index.to_string(), "", &self.finding_words(finding));
        format!(r#"<li data-line="{}">{button}</li>"#, finding.line)
    }

    pub(super) fn finding_words(&self, finding: &Finding) -> String {
        let (class, severity) =
            if finding.is_error { ("error", Text::Error) } else { ("warning", Text::Warning) };
        let file = match finding.path.contains('/') {
            true => self.title_of(&finding.path),
            false => self.text(Text::WholeCourse),
        };
        let place = match finding.line {
            0 => file.to_owned(),
            line => Text::AtLine.with(self.lang, &[file, &line.to_string()]),
        };
        let [cause, mend] =
            [&finding.cause, &finding.mend].map(|said| prose(&as_sentence(said.get(self.lang))));
        format!(
            r#"<small><b class="{class}">{}</b> · {}</small> <span>{cause}</span> <span class="mend">{mend}</span>"#,
            self.text(severity),
            escaped(&place),
        )
    }

    /// The text again, to lie under the textarea with its faults marked. It ends with the last mark's line.
    pub(super) fn underlines(&self) -> String {
        let text = &self.source.text;
        let (mut html, mut done) = (String::new(), 0);
        for finding in self.findings.iter().filter(|finding| finding.path == self.source.path) {
            let Some(span) = finding.span_in(text).filter(|span| span.end > done.max(span.start)) else {
                continue;
            };
            let start = span.start.max(done);
            let class = if finding.is_error { "error" } else { "warning" };
            html += &escaped(&text[done..start]);
            html += &format!(r#"<mark class="{class}">{}</mark>"#, escaped(&text[start..span.end]));
            done = span.end;
        }
        if done > 0 {
            html += &escaped(text[done..].split('\n').next().unwrap_or_default());
        }
        html
    }
}

fn as_sentence(words: &str) -> String {
    let mut signs = words.chars();
    let Some(first) = signs.next() else { return String::new() };
    let stop = if words.ends_with(['.', '?', '!']) { "" } else { "." };
    format!("{}{}{stop}", first.to_uppercase(), signs.as_str())
}
