//! The keys of YAML front matter.

use std::ops::Range;

use foldhash::HashSet;
use problem::kinds::{Key, Setting};
use problem::{Fault, Place};
use saphyr_parser::{Event, Marker, Parser, ScalarStyle};

use super::fields::{Field, Fields, LONGEST_KEY, Value};
use super::plain_spaces::PlainSpaces;

impl Fields {
    pub(super) fn from_yaml(file: &str, part: Range<usize>) -> Fields {
        let source = PlainSpaces::new(file, part, ':');
        let text = source.text.as_str();
        let characters = Characters::new(text);
        let mut reader = Reader::default();
        for event in Parser::new_from_str(text) {
            let (event, span) = match event {
                Ok(event) => event,
                Err(error) => {
                    let start = characters.offset(*error.marker());
                    let end = text[start..].find('\n').map_or(text.len(), |length| start + length);
                    let refusal = Setting::NotYaml { detail: error.info().to_owned() };
                    reader.fields.faults.push(Fault::error(source.span_in_file(start..end), refusal));
                    break;
                }
            };
            let bytes = characters.offset(span.start)..characters.offset(span.end);
            let span = source.span_in_file(bytes.clone());
            match event {
                Event::Scalar(..) | Event::SequenceStart(..) if reader.open.is_empty() => {
                    reader.fields.faults.push(Fault::error(span, Setting::NotAMap));
                    break;
                }
                Event::MappingStart(..) => reader.begin(Content::Map { key: None }, span.start),
                Event::SequenceStart(..) => reader.begin(Content::List(Vec::new()), span.start),
                Event::MappingEnd | Event::SequenceEnd => reader.end(span),
                Event::Scalar(word, ScalarStyle::Plain, ..) if matches!(&*word, "" | "~" | "null") => {
                    reader.add(Value::Empty, span);
                }
                Event::Scalar(word, style, ..) => {
                    if style == ScalarStyle::Plain && reader.open.len() == 1 {
                        reader.fields.faults.extend(cut_by_comment(&source, bytes.end));
                    }
                    reader.add(Value::Text(word.into_owned()), span);
                }
                Event::Alias(_) => reader.add(Value::Other, span),
                _ => {}
            }
        }
        reader.fields
    }
}

/// The parser counts lines and characters, and a span counts bytes.
struct Characters {
    offsets: Vec<usize>,
    /// Indexes into `offsets`.
    line_starts: Vec<usize>,
    length: usize,
}

impl Characters {
    fn new(text: &str) -> Characters {
        let mut characters =
            Characters { offsets: Vec::with_capacity(text.len()), line_starts: vec![0], length: text.len() };
        for (offset, sign) in text.char_indices() {
            characters.offsets.push(offset);
            if sign == '\n' {
                characters.line_starts.push(characters.offsets.len());
            }
        }
        characters
    }

    fn offset(&self, marker: Marker) -> usize {
        let line_start = self.line_starts.get(marker.line().saturating_sub(1));
        line_start.and_then(|start| self.offsets.get(start + marker.col())).copied().unwrap_or(self.length)
    }
}

#[derive(Default)]
struct Reader {
    fields: Fields,
    /// The maps and lists that have begun and not ended, outermost first.
    open: Vec<Collection>,
    top_keys: HashSet<String>,
}

struct Collection {
    /// The keys that lead here, each with a dot after it.
    prefix: String,
    start: usize,
    content: Content,
}

enum Content {
    /// With the key that waits for its value.
    Map {
        key: Option<(String, Range<usize>)>,
    },
    List(Vec<(Value, Place)>),
}

impl Reader {
    fn begin(&mut self, content: Content, start: usize) {
        let mut prefix = match self.open.last() {
            Some(Collection { prefix, content: Content::Map { key: Some((key, _)) }, .. }) => {
                format!("{prefix}{key}.")
            }
            Some(outer) => outer.prefix.clone(),
            None => String::new(),
        };
        if prefix.len() > LONGEST_KEY {
            prefix = "….".to_owned();
        }
        self.open.push(Collection { prefix, start, content });
    }

    fn end(&mut self, closing: Range<usize>) {
        let Some(Collection { start, content, .. }) = self.open.pop() else { return };
        let value = match content {
            Content::Map { .. } => Value::Other,
            Content::List(items) => Value::List(items),
        };
        self.add(value, start..closing.end.max(start));
    }

    fn add(&mut self, value: Value, span: Range<usize>) {
        let is_top = self.open.len() == 1;
        let Some(Collection { prefix, content, .. }) = self.open.last_mut() else { return };
        let waiting = match content {
            Content::Map { key } => key,
            Content::List(items) => {
                let item = if matches!(value, Value::List(_)) { Value::Other } else { value };
                return items.push((item, span.into()));
            }
        };
        let Some((name, key_span)) = waiting.take() else {
            *waiting = Some((value.written().unwrap_or("?").to_owned(), span));
            return;
        };
        let field = Field { key: format!("{prefix}{name}"), value, key_span, value_span: span };
        if is_top && !self.top_keys.insert(name) {
            self.fields
                .faults
                .push(Fault::error(field.key_span.clone(), Key::Repeated { key: field.key.clone() }));
            self.fields.unused.push(field);
        } else if is_top && field.value != Value::Empty {
            self.fields.all.push(field);
        } else {
            self.fields.unused.push(field);
        }
    }
}

/// `title: Lesson #1` is valid YAML for "Lesson".
fn cut_by_comment(source: &PlainSpaces, value_end: usize) -> Option<Fault> {
    let comment = source.text[value_end..].strip_prefix(" #")?.lines().next()?;
    let is_remark =
        comment.starts_with(' ') && !comment.trim_start().starts_with(|sign: char| sign.is_ascii_digit());
    if comment.is_empty() || is_remark {
        return None;
    }
    let span = source.span_in_file(value_end + 1..value_end + " #".len() + comment.len());
    Some(Fault::warning(span, Setting::CutByComment { text: comment.to_owned() }))
}
