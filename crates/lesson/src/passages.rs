//! The words that a reader sees on opening the page, heading by heading. Nothing folded or hidden is among them.

use html5gum::{DefaultEmitter, Token, Tokenizer};
use pulldown_cmark::{Event, Tag, TagEnd};

use crate::Typography;
use crate::model::{Item, Node, Page, Part, Role};

/// Elements whose text is folded away, never shown, or not prose.
const UNREAD: [&str; 11] = [
    "details", "dialog", "iframe", "math", "noscript", "script", "select", "style", "svg", "template",
    "textarea",
];
const VOID: [&str; 9] = ["area", "br", "col", "embed", "hr", "img", "input", "source", "wbr"];
/// Elements that may stand in the middle of a word.
const INLINE: [&str; 9] = ["a", "b", "em", "i", "mark", "s", "span", "strong", "u"];

/// The text from one heading to the next, or a footnote.
#[derive(Clone, Debug, Default)]
pub struct Passage {
    /// 0 if it has no heading.
    pub level: usize,
    pub id: String,
    pub heading: String,
    pub text: String,
}

#[derive(Default)]
struct Reader {
    finished: Vec<Passage>,
    current: Passage,
    is_in_heading: bool,
    /// The element that hides what is being read, and how many of its name are open.
    hiding: Option<(String, usize)>,
}

pub(crate) fn read(page: &Page, typography: &Typography) -> Vec<Passage> {
    let (notes, body): (Vec<&Part>, Vec<&Part>) = page.parts.iter().partition(|part| part.role == Role::Note);
    let mut reader = Reader::default();
    for part in body.into_iter().chain(notes) {
        page.nodes[part.nodes.clone()].iter().for_each(|node| reader.node(page, node));
    }
    reader.finished.push(reader.current);
    for Passage { heading, text, .. } in &mut reader.finished {
        (*heading, *text) = (typography.apply(heading), typography.apply(text));
    }
    reader.finished
}

impl Reader {
    fn node(&mut self, page: &Page, node: &Node) {
        match &node.item {
            Item::Markdown(Event::Html(html) | Event::InlineHtml(html)) => self.html(html),
            Item::Markup(html) => self.html(html),
            Item::HeadingEnd(heading) => {
                if let Some(typeset) = page.headings[*heading].typeset.as_ref().filter(|_| self.is_in_heading)
                {
                    self.current.heading = typeset.plain();
                }
                self.is_in_heading = false;
            }
            _ if self.hiding.is_some() => {}
            Item::Markdown(Event::Text(text) | Event::Code(text)) => self.words(text),
            Item::HeadingStart(heading) => {
                let heading = &page.headings[*heading];
                self.start(heading.level, &heading.id);
                self.is_in_heading = true;
            }
            Item::NoteStart(note) => self.start(0, &page.notes[*note].id),
            Item::Block(block) => {
                let caption = page.blocks[*block].proved.as_ref().and_then(|block| block.caption());
                self.words(caption.unwrap_or_default());
                self.gap();
            }
            Item::Link { .. }
            | Item::Citation { .. }
            | Item::Markdown(
                Event::Start(Tag::Emphasis | Tag::Strong | Tag::Strikethrough | Tag::Link { .. })
                | Event::End(TagEnd::Emphasis | TagEnd::Strong | TagEnd::Strikethrough | TagEnd::Link),
            ) => {}
            Item::Markdown(_) => self.gap(),
        }
    }

    fn html(&mut self, html: &str) {
        let mut emitter = DefaultEmitter::default();
        emitter.naively_switch_states(true);
        for Ok(token) in Tokenizer::new_with_emitter(html, emitter) {
            match token {
                Token::StartTag(tag) => {
                    let name = String::from_utf8_lossy(&tag.name);
                    let is_empty =
                        VOID.contains(&&*name) || tag.self_closing && ["svg", "math"].contains(&&*name);
                    let is_hidden = tag.attributes.keys().any(|key| key.as_slice() == b"hidden");
                    match &mut self.hiding {
                        _ if is_empty => self.gap(),
                        Some((hider, depth)) => *depth += usize::from(*hider == name),
                        None if is_hidden || UNREAD.contains(&&*name) => self.hiding = Some((name.into(), 1)),
                        None => self.edge_of(&name),
                    }
                }
                Token::EndTag(tag) => {
                    let name = String::from_utf8_lossy(&tag.name);
                    if let Some((hider, depth)) = &mut self.hiding {
                        *depth -= usize::from(*hider == name);
                    }
                    self.hiding.take_if(|(_, depth)| *depth == 0);
                    self.edge_of(&name);
                }
                Token::String(text) if self.hiding.is_none() => self.words(&String::from_utf8_lossy(&text)),
                _ => {}
            }
        }
    }

    fn start(&mut self, level: usize, id: &str) {
        let next = Passage { level, id: id.to_owned(), ..Passage::default() };
        self.finished.push(std::mem::replace(&mut self.current, next));
    }

    fn written(&mut self) -> &mut String {
        if self.is_in_heading { &mut self.current.heading } else { &mut self.current.text }
    }

    fn words(&mut self, text: &str) {
        self.written().push_str(text);
    }

    fn edge_of(&mut self, element: &str) {
        if !INLINE.contains(&element) {
            self.gap();
        }
    }

    fn gap(&mut self) {
        let written = self.written();
        if written.ends_with(|sign: char| !sign.is_whitespace()) {
            written.push(' ');
        }
    }
}
