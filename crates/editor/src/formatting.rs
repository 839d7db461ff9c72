//! The edits that the toolbar makes to a text. Pressed again, a button takes its signs away.

use std::ops::Range;

/// `selection` is in the text as it will be.
pub(crate) struct Edit {
    pub(crate) range: Range<usize>,
    pub(crate) text: String,
    pub(crate) selection: Range<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum LineStyle {
    Heading(usize),
    Bullets,
    Numbers,
}

impl Edit {
    /// The cursor ends up after it.
    pub(crate) fn typing(range: Range<usize>, text: String) -> Edit {
        let end = range.start + text.len();
        Edit { range, text, selection: end..end }
    }

    /// Selects these words of the new text, for the author to type over.
    pub(crate) fn selecting(mut self, words: &str) -> Edit {
        if let Some(start) = self.text.find(words).map(|offset| self.range.start + offset) {
            self.selection = start..start + words.len();
        }
        self
    }
}

/// Puts `signs` around the selection, the word at the cursor, or else the `example`.
pub(crate) fn wrap(text: &str, selection: Range<usize>, signs: &str, example: &str) -> Edit {
    let mut range = selection;
    if range.is_empty() {
        range.start = text[..range.start].trim_end_matches(char::is_alphanumeric).len();
        range.end = text.len() - text[range.end..].trim_start_matches(char::is_alphanumeric).len();
    }
    if text[range.clone()].trim().is_empty() {
        return Edit::typing(range.end..range.end, format!("{signs}{example}{signs}")).selecting(example);
    }
    // Signs just outside the selection count as within it.
    let is_sign = |sign: char| signs.starts_with(sign);
    let before = range.start - text[..range.start].trim_end_matches(is_sign).len();
    let after = text[range.end..].len() - text[range.end..].trim_start_matches(is_sign).len();
    range = range.start - before.min(after)..range.end + before.min(after);

    // Emphasis cannot span paragraphs, and must not touch a space or take in a list's marker.
    let mut lines: Vec<[&str; 3]> = Vec::new();
    for (index, line) in text[range.clone()].split('\n').enumerate() {
        let starts_line = index > 0 || line_start(text, range.start) == range.start;
        let rest = if starts_line { split_marker(line).2 } else { line }.trim_start();
        lines.push([&line[..line.len() - rest.len()], rest.trim_end(), &rest[rest.trim_end().len()..]]);
    }
    let is_on = lines.iter().all(|[_, words, _]| words.is_empty() || is_wrapped(words, signs));
    let rewritten = lines.iter().map(|&[start, words, end]| {
        if words.is_empty() || !is_on && is_wrapped(words, signs) {
            [start, words, end].concat()
        } else if is_on {
            [start, &words[signs.len()..words.len() - signs.len()], end].concat()
        } else {
            [start, signs, words, signs, end].concat()
        }
    });
    let new = rewritten.collect::<Vec<String>>().join("\n");
    let mut selection = range.start..range.start + new.len();
    if let [[start, _, end]] = lines[..] {
        let added = if is_on { 0 } else { signs.len() };
        selection = selection.start + start.len() + added..selection.end - end.len() - added;
    }
    Edit { range, text: new, selection }
}

fn is_wrapped(words: &str, signs: &str) -> bool {
    let is_sign = |sign: char| signs.starts_with(sign);
    let [opening, closing] = [words.trim_start_matches(is_sign), words.trim_end_matches(is_sign)]
        .map(|rest| words.len() - rest.len());
    let (run, inside) = (opening.min(closing), words.trim_matches(is_sign));
    // Two stars are bold, and three are bold and italic.
    let has_signs = if signs.len() == 1 { run % 2 == 1 } else { run >= signs.len() };
    has_signs && !inside.is_empty()
}

/// Restyles each line that the selection touches.
pub(crate) fn style_lines(text: &str, selection: Range<usize>, style: LineStyle) -> Edit {
    let last = selection.end - usize::from(text[selection.clone()].ends_with('\n'));
    let range = line_start(text, selection.start)..line_end(text, last);
    let mut lines: Vec<&str> = text[range.clone()].split('\n').collect();
    let is_single = lines.len() == 1;
    let is_styled = |line: &&str| style_of(split_marker(line).1) == Some(style);
    let is_on =
        lines.iter().any(is_styled) && lines.iter().all(|line| line.trim().is_empty() || is_styled(line));
    let is_list = !matches!(style, LineStyle::Heading(_));
    let mut number: usize = 0;
    let restyled = lines.drain(..).map(|line| {
        let (indent, _, words) = split_marker(line);
        if is_on || words.trim().is_empty() && !is_single {
            return format!("{indent}{words}");
        }
        number += 1;
        match style {
            LineStyle::Heading(level) => format!("{} {words}", "#".repeat(level)),
            LineStyle::Bullets => format!("{indent}- {words}"),
            LineStyle::Numbers => format!("{indent}{number}. {words}"),
        }
    });
    let mut new = restyled.collect::<Vec<String>>().join("\n");
    // A list would take in the line after it, and a lone marker under text would make that a heading.
    let is_prose = |line: Option<&str>| {
        line.is_some_and(|line| {
            !line.trim().is_empty() && !line.starts_with(' ') && split_marker(line).1.is_empty()
        })
    };
    if is_list && !is_on && is_prose(text[..range.start].lines().next_back()) {
        new.insert(0, '\n');
    }
    let end = range.start + new.len();
    if is_list && !is_on && is_prose(text[range.end..].lines().nth(1)) {
        new.push('\n');
    }
    Edit { selection: if is_single { end..end } else { range.start..end }, range, text: new }
}

/// A line's indent, its sign of a heading or an item with the space after, and its words.
fn split_marker(line: &str) -> (&str, &str, &str) {
    let (indent, rest) = line.split_at(line.len() - line.trim_start_matches([' ', '\t', '>']).len());
    let marker =
        rest.split_inclusive(' ').next().filter(|marker| style_of(marker).is_some()).unwrap_or_default();
    (indent, marker, &rest[marker.len()..])
}

fn style_of(marker: &str) -> Option<LineStyle> {
    let signs = marker.strip_suffix(' ').filter(|signs| !signs.is_empty())?;
    if signs.bytes().all(|sign| sign == b'#') {
        Some(LineStyle::Heading(signs.len()))
    } else if matches!(signs, "-" | "*" | "+") {
        Some(LineStyle::Bullets)
    } else {
        signs.strip_suffix(['.', ')'])?.parse::<u32>().ok().map(|_| LineStyle::Numbers)
    }
}

/// Writes `block` over the range, with a blank line on each side. The cursor ends up under it.
pub(crate) fn set_apart(text: &str, range: Range<usize>, block: &str) -> Edit {
    let (before, after) = (&text[..range.start], &text[range.end..]);
    let lacking = |ends: usize| "\n".repeat(2_usize.saturating_sub(ends));
    let ends_before = if before.is_empty() { 2 } else { before.len() - before.trim_end_matches('\n').len() };
    let ends_after = after.len() - after.trim_start_matches('\n').len();
    let mut edit = Edit::typing(range, [&lacking(ends_before), block, &lacking(ends_after)].concat());
    let cursor = edit.selection.end + ends_after.min(2) - usize::from(ends_after < after.len());
    edit.selection = cursor..cursor;
    edit
}

fn line_start(text: &str, offset: usize) -> usize {
    text[..offset].rfind('\n').map_or(0, |end| end + 1)
}

pub(crate) fn line_end(text: &str, offset: usize) -> usize {
    text[offset..].find('\n').map_or(text.len(), |length| offset + length)
}

/// Where the run of lines at this offset ends, so that a block splits no paragraph, list item or table.
pub(crate) fn paragraph_end(text: &str, offset: usize) -> usize {
    let mut end = line_end(text, offset);
    let line = &text[line_start(text, offset)..end];
    if line.trim().is_empty() || line.starts_with('#') {
        return end;
    }
    let goes_on = |line: &&str| !line.trim().is_empty() && !line.trim_start().starts_with(['#', '`', '~']);
    for line in text[end..].split('\n').skip(1).take_while(goes_on) {
        end += 1 + line.len();
    }
    end
}
