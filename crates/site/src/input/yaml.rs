//! The top-level keys of YAML front matter.

use foldhash::HashSet;
use problem::Fault;
use problem::kinds::{Key, Setting};
use saphyr_parser::{Event, Parser, ScalarStyle};

use super::Fields;
use super::fields::{Field, Value, plain_spaces};

impl Fields {
    /// `first_line` is where the text starts in its file.
    pub(crate) fn from_yaml(text: &str, first_line: usize) -> Fields {
        let text = plain_spaces(text, ':');
        let lines: Vec<&str> = text.lines().collect();
        let mut fields = Fields::default();
        let mut seen: HashSet<String> = HashSet::default();
        let (mut depth, mut key): (usize, Option<(String, usize)>) = (0, None);
        let mut searched: Option<usize> = None;
        let mut items: Vec<(Value, usize)> = Vec::new();
        for event in Parser::new_from_str(&text) {
            let (event, span) = match event {
                Ok(event) => event,
                Err(error) => {
                    let line = first_line + error.marker().line().min(lines.len()).saturating_sub(1);
                    fields
                        .faults
                        .push(Fault::error(line, Setting::NotYaml { detail: error.info().to_owned() }));
                    break;
                }
            };
            let index = span.start.line().saturating_sub(1);
            let value = match (event, depth) {
                (Event::Scalar(..) | Event::SequenceStart(..), 0) => {
                    fields.faults.push(Fault::error(first_line + index, Setting::NotAMap));
                    break;
                }
                (Event::MappingStart(..) | Event::SequenceStart(..), _) => {
                    match depth {
                        1 => items.clear(),
                        2 => items.push((Value::Other, first_line + index)),
                        _ => {}
                    }
                    depth += 1;
                    continue;
                }
                (Event::Scalar(text, ..), 2) => {
                    items.push((Value::Text(text.into_owned()), first_line + index));
                    continue;
                }
                (Event::SequenceEnd, 2) => {
                    depth -= 1;
                    Some(Value::List(std::mem::take(&mut items)))
                }
                (Event::MappingEnd, 2) => {
                    depth -= 1;
                    Some(Value::Other)
                }
                (Event::MappingEnd | Event::SequenceEnd, _) => {
                    depth = depth.saturating_sub(1);
                    continue;
                }
                (Event::Scalar(text, ScalarStyle::Plain, ..), 1) if matches!(&*text, "" | "~" | "null") => {
                    None
                }
                (Event::Scalar(text, style, ..), 1) => {
                    // Between braces a line may hold any number of values, and is searched only once.
                    if key.is_some() && style == ScalarStyle::Plain && searched.replace(index) != Some(index)
                    {
                        fields.faults.extend(cut_by_comment(lines.get(index), &text, first_line + index));
                    }
                    Some(Value::Text(text.into_owned()))
                }
                (Event::Alias(_), 1) => Some(Value::Other),
                _ => continue,
            };
            match (key.take(), value) {
                (None, Some(Value::Text(name))) => key = Some((name, first_line + index)),
                (None, _) => key = Some(("?".to_owned(), first_line + index)),
                (Some((key, line)), _) if !seen.insert(key.clone()) => {
                    fields.faults.push(Fault::error(line, Key::Repeated { key }));
                }
                (Some((key, line)), value) => {
                    fields.all.extend(value.map(|value| Field { key, line, value }))
                }
            }
        }
        fields
    }
}

/// `title: Lesson #1` is valid YAML for "Lesson".
fn cut_by_comment(source: Option<&&str>, value: &str, line: usize) -> Option<Fault> {
    let (before, comment) = source?.split_once(" #")?;
    let is_remark =
        comment.starts_with(' ') && !comment.trim_start().starts_with(|sign: char| sign.is_ascii_digit());
    let is_cut = before.ends_with(value) && !comment.is_empty() && !is_remark;
    is_cut.then(|| Fault::warning(line, Setting::CutByComment { text: comment.to_owned() }))
}
