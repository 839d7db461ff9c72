//! Cuts what does not draw from a drawing's XML.
//!
//! A browser draws nothing of a namespace that it does not know, and that is where every editor keeps its own notes.

use std::collections::BTreeMap;
use std::ops::Range;

use xmlparser::{ElementEnd, EntityDefinition, Token, Tokenizer};

const DRAWN_NAMESPACES: [&str; 5] = [
    "",
    "http://www.w3.org/2000/svg",
    "http://www.w3.org/1999/xlink",
    "http://www.w3.org/1999/xhtml",
    "http://www.w3.org/1998/Math/MathML",
];
/// These are kept even where they are not declared.
const USUAL_PREFIXES: [&str; 5] = ["", "xml", "xmlns", "xlink", "svg"];

/// The error is the offset from which the text is not XML.
pub(super) fn cut(text: &str) -> Result<String, usize> {
    let is_placeholder =
        !text.contains(|sign: char| sign == '<' || sign.is_control() && !sign.is_whitespace());
    if is_placeholder {
        return Ok(text.to_owned());
    }
    let xml = from_first_sign(text);
    let lead = text.len() - xml.len();
    let mut kept = text[..lead].to_owned();
    let mut from = 0;
    for note in find(xml).map_err(|offset| lead + offset)? {
        kept += &xml[from..note.start];
        from = note.end;
    }
    Ok(kept + &xml[from..])
}

pub(super) fn from_first_sign(text: &str) -> &str {
    text.trim_start_matches(['\u{feff}', ' ', '\t', '\r', '\n'])
}

fn find(xml: &str) -> Result<Vec<Range<usize>>, usize> {
    let mut walk = Walk::default();
    let mut read = 0;
    for token in Tokenizer::from(xml) {
        let next_sign = || xml.len() - xml[read..].trim_start().len();
        let token = token.map_err(|_| next_sign())?;
        walk.take(token, read).ok_or_else(next_sign)?;
        read = token.span().end();
    }
    if walk.note.is_some() || walk.is_in_tag { Err(read) } else { Ok(walk.notes) }
}

#[derive(Default)]
struct Walk<'a> {
    /// In order, and apart.
    notes: Vec<Range<usize>>,
    open: Vec<Element<'a>>,
    is_in_tag: bool,
    /// Of the tag that is being read. They are judged at its end, when its namespaces are known.
    attributes: Vec<(Name<'a>, Range<usize>)>,
    /// How many elements are open around the one that is being cut.
    note: Option<usize>,
    /// For each prefix, what the open elements have declared it to be.
    namespaces: BTreeMap<&'a str, Vec<&'a str>>,
    root_namespace: Option<&'a str>,
    /// Illustrator names its namespaces through these.
    entities: BTreeMap<&'a str, &'a str>,
}

/// A prefix and a local name.
type Name<'a> = (&'a str, &'a str);

struct Element<'a> {
    name: Name<'a>,
    start: usize,
    declared_prefixes: Vec<&'a str>,
}

impl<'a> Walk<'a> {
    /// `None` if the token does not fit. `previous_end` is where the token before it ends.
    fn take(&mut self, token: Token<'a>, previous_end: usize) -> Option<()> {
        match token {
            Token::ProcessingInstruction { target, .. } if target.as_str() == "xml-stylesheet" => {}
            Token::Comment { span, .. } | Token::ProcessingInstruction { span, .. }
                if self.note.is_none() =>
            {
                self.notes.push(span.range());
            }
            Token::EntityDeclaration { name, definition: EntityDefinition::EntityValue(value), .. } => {
                // Markup in an entity would pass unread.
                if value.contains('<') {
                    return None;
                }
                self.entities.entry(name.as_str()).or_insert(value.as_str());
            }
            Token::ElementStart { prefix, local, span } => {
                let name = (prefix.as_str(), local.as_str());
                self.open.push(Element { name, start: span.start(), declared_prefixes: Vec::new() });
                self.is_in_tag = true;
            }
            Token::Attribute { prefix, local, value, span } => match (prefix.as_str(), local.as_str()) {
                ("", "xmlns") => self.declare("", value.as_str())?,
                ("xmlns", prefix) => self.declare(prefix, value.as_str())?,
                name => self.attributes.push((name, previous_end..span.end())),
            },
            Token::ElementEnd { end: ElementEnd::Open, .. } => self.judge_tag()?,
            Token::ElementEnd { end: ElementEnd::Empty, span } => {
                self.judge_tag()?;
                self.close(span.end())?;
            }
            Token::ElementEnd { end: ElementEnd::Close(prefix, local), span } => {
                let opened = self.close(span.end())?;
                if opened != (prefix.as_str(), local.as_str()) {
                    return None;
                }
            }
            _ => {}
        }
        Some(())
    }

    fn declare(&mut self, prefix: &'a str, value: &'a str) -> Option<()> {
        let entity = value.strip_prefix('&').and_then(|rest| self.entities.get(rest.strip_suffix(';')?));
        self.namespaces.entry(prefix).or_default().push(entity.copied().unwrap_or(value));
        self.open.last_mut()?.declared_prefixes.push(prefix);
        Some(())
    }

    fn namespace(&self, prefix: &str) -> Option<&'a str> {
        self.namespaces.get(prefix)?.last().copied()
    }

    fn is_drawn(&self, prefix: &str) -> bool {
        match self.namespace(prefix) {
            Some(namespace) => {
                DRAWN_NAMESPACES.contains(&namespace) || self.root_namespace == Some(namespace)
            }
            None => USUAL_PREFIXES.contains(&prefix),
        }
    }

    fn judge_tag(&mut self) -> Option<()> {
        self.is_in_tag = false;
        let attributes = std::mem::take(&mut self.attributes);
        let (prefix, element) = self.open.last()?.name;
        if self.open.len() == 1 {
            self.root_namespace = self.namespace(prefix);
        }
        if self.note.is_none() && (element.eq_ignore_ascii_case("metadata") || !self.is_drawn(prefix)) {
            self.note = Some(self.open.len() - 1);
        }
        if self.note.is_some() {
            return Some(());
        }
        for ((prefix, name), range) in attributes {
            // Here draw.io keeps the whole document, with its other pages and hidden layers.
            let is_source = element == "svg" && name == "content";
            if is_source || !prefix.is_empty() && !self.is_drawn(prefix) {
                self.notes.push(range);
            }
        }
        Some(())
    }

    fn close(&mut self, end: usize) -> Option<Name<'a>> {
        let element = self.open.pop()?;
        for prefix in element.declared_prefixes {
            self.namespaces.get_mut(prefix)?.pop();
        }
        if self.note == Some(self.open.len()) {
            self.note = None;
            self.notes.push(element.start..end);
        }
        Some(element.name)
    }
}
