//! Gives callouts and the boxes of task lists their markup, with words in the page's language.

use pulldown_cmark::{Event, Tag, TagEnd};
use view::{Phrase, Phrases};

use crate::Site;
use crate::html::escaped;
use crate::model::{Item, Marker, Node, Page};

/// GitHub's and Obsidian's names, the title that they share, and the colour's class.
const KINDS: [(&[&str], Phrase, &str); 12] = [
    (&["note", "info"], Phrase::CalloutNote, "note"),
    (&["abstract", "summary", "tldr"], Phrase::CalloutSummary, "note"),
    (&["todo"], Phrase::CalloutTodo, "note"),
    (&["example"], Phrase::CalloutExample, "note"),
    (&["quote", "cite"], Phrase::CalloutQuote, "note"),
    (&["tip", "hint"], Phrase::CalloutTip, "tip"),
    (&["success", "check", "done"], Phrase::CalloutSuccess, "tip"),
    (&["question", "help", "faq"], Phrase::CalloutQuestion, "warning"),
    (&["important"], Phrase::CalloutImportant, "warning"),
    (&["warning", "attention"], Phrase::CalloutWarning, "warning"),
    (&["caution", "danger"], Phrase::CalloutCaution, "caution"),
    (&["failure", "fail", "missing", "error", "bug"], Phrase::CalloutFailure, "caution"),
];

/// Other names that authors give to a folded answer, which stays off paper.
const ANSWER_NAMES: [&str; 5] = ["answer", "solution", "вопрос", "ответ", "решение"];

pub(crate) fn run(page: &mut Page, site: &impl Site, phrases: &Phrases) {
    // For each open quotation, its end if it is a callout.
    let mut ends: Vec<Option<&str>> = Vec::new();
    for index in 0..page.nodes.len() {
        let markup: Option<String> = match page.nodes[index].event() {
            Some(Event::Start(Tag::BlockQuote(kind))) => {
                ends.push(kind.and_then(|_| open(&mut page.nodes[index..], site, phrases)));
                None
            }
            Some(Event::End(TagEnd::BlockQuote(_))) => ends.pop().flatten().map(str::to_owned),
            Some(&Event::TaskListMarker(is_done)) => {
                let (state, label) = if is_done { (" checked", Phrase::Done) } else { ("", Phrase::NotDone) };
                let label = escaped(phrases.get(label));
                Some(format!(
                    "<input class=\"checkbox\" type=\"checkbox\" disabled{state} aria-label=\"{label}\">"
                ))
            }
            _ => None,
        };
        if let Some(markup) = markup {
            page.nodes[index].item = Item::Markup(markup);
        }
    }
}

/// Writes the start and the title of the callout that `nodes` starts with, and gives its end.
fn open(nodes: &mut [Node], site: &impl Site, phrases: &Phrases) -> Option<&'static str> {
    let Event::Code(marker) = nodes.get(2)?.event()? else { return None };
    let (Marker { name, is_open }, _) = Marker::parse(marker)?;
    let title_end =
        nodes.iter().position(|node| matches!(node.event(), Some(Event::End(TagEnd::Paragraph))))?;
    let kind = KINDS.iter().find(|(names, ..)| names.iter().any(|known| name.eq_ignore_ascii_case(known)));
    let title: String = match kind {
        _ if title_end > 3 => String::new(),
        Some((_, phrase, _)) => phrases.get(*phrase).to_owned(),
        None => name.chars().take(1).flat_map(char::to_uppercase).chain(name.chars().skip(1)).collect(),
    };
    let class = kind.map_or("note", |(.., class)| class);
    let is_answer = is_open == Some(false)
        && (kind.is_some_and(|&(_, phrase, _)| phrase == Phrase::CalloutQuestion)
            || ANSWER_NAMES.contains(&name.to_lowercase().as_str())
            || site.is_title_of_answers(&(title.clone() + &words(&nodes[3..title_end]))));
    let answer = if is_answer { " answer" } else { "" };
    let (start, title_tag, end) = match is_open {
        None => ("div role=\"note\"", "p", "</div>\n"),
        Some(true) => ("details open", "summary", "</details>\n"),
        Some(false) => ("details", "summary", "</details>\n"),
    };
    nodes[0].item = Item::Markup(format!("<{start} class=\"callout {class}{answer}\">"));
    nodes[1].item = Item::Markup(format!("<{title_tag} class=\"callout-title\">"));
    nodes[2].item = Item::Markdown(Event::Text(title.into()));
    nodes[title_end].item = Item::Markup(format!("</{title_tag}>\n"));
    Some(end)
}

fn words(nodes: &[Node]) -> String {
    let mut words = String::new();
    for node in nodes {
        if let Some(Event::Text(text) | Event::Code(text)) = node.event() {
            words += text;
        }
    }
    words
}
