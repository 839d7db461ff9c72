//! Reads a line as `key: value` the way a person would, where YAML and TOML have refused or were never asked.

use std::ops::Range;

use super::fields::flag;

/// More words than this before a colon are a sentence.
const MOST_WORDS_IN_KEY: usize = 4;
/// `;` is a colon without Shift, and `^` is one typed in the other layout, as is `Ж`.
const SEPARATORS: [char; 5] = [':', '=', '：', ';', '^'];
const DASHES: [char; 8] = ['-', '‐', '‑', '‒', '–', '—', '―', '−'];
const COMMENTS: [&str; 3] = ["<!--", "%%", " # "];
/// Beside dashes, what a fence may be drawn with, and the words that may follow it.
const STROKES: [char; 10] = ['+', '=', '_', '*', ';', '{', '}', '\\', '\u{200b}', '\u{feff}'];
const FORMATS: [&str; 3] = ["yaml", "toml", "json"];

#[derive(Clone, Copy)]
pub(super) struct KeyLine<'a> {
    pub(super) key: &'a str,
    /// Without quotes, emphasis or a comment.
    pub(super) value: &'a str,
}

impl KeyLine<'_> {
    pub(super) fn read(line: &str) -> Option<KeyLine<'_>> {
        let line = before_comment(line);
        let (key, value) = match line.split_once(SEPARATORS).or_else(|| line.split_once("Ж ")) {
            Some(parts) => parts,
            // With a dash or nothing between them, only a yes or a no tells a value from a sentence.
            None => bare(line).rsplit_once(is_gap).filter(|(_, word)| flag(word).is_some())?,
        };
        let is_heading = key.trim_start().starts_with('#');
        let key = bare(key);
        let is_short =
            (1..=MOST_WORDS_IN_KEY).contains(&key.split_whitespace().take(MOST_WORDS_IN_KEY + 1).count());
        let value = bare(value.trim_start_matches(SEPARATORS));
        (is_short && !is_heading && !key.contains(['`', '<', '[', '|', '>']))
            .then_some(KeyLine { key, value })
    }
}

fn before_comment(line: &str) -> &str {
    let mut starts = memchr::memchr3_iter(b'<', b'%', b' ', line.as_bytes());
    let comment = starts.find(|&at| COMMENTS.iter().any(|sign| line[at..].starts_with(sign)));
    &line[..comment.unwrap_or(line.len())]
}

fn is_gap(sign: char) -> bool {
    sign.is_whitespace() || DASHES.contains(&sign)
}

fn bare(text: &str) -> &str {
    text.trim_matches(|sign: char| is_gap(sign) || "\"'«»“”*_+{},".contains(sign))
}

/// `---`, or whatever a typist, Word or another tool puts in its place.
pub(super) fn is_like_fence(line: &str) -> bool {
    let rest = line.trim_start_matches(|sign: char| is_gap(sign) || STROKES.contains(&sign));
    let word = rest.trim_end();
    rest.len() < line.trim_start().len() && (word.is_empty() || FORMATS.contains(&word))
}

/// Whether some last part of the line may be [like a fence](is_like_fence).
pub(super) fn ends_like_fence(line: &str) -> bool {
    let line = line.trim_ascii_end();
    line.ends_with(|sign: char| is_gap(sign) || STROKES.contains(&sign))
        || FORMATS.iter().any(|format| line.ends_with(format))
}

/// The run of backticks or tildes with which this line opens or closes a block of code.
pub(super) fn code_fence(line: &str) -> Option<&str> {
    let line = line.trim_start();
    let sign = line.chars().next().filter(|sign| matches!(sign, '`' | '~'))?;
    let (run, rest) = line.split_at(line.len() - line.trim_start_matches(sign).len());
    (run.len() >= 3 && !(sign == '`' && rest.contains('`'))).then_some(run)
}

/// As far as code is.
pub(super) fn is_indented(line: &str) -> bool {
    line.starts_with("    ") || line.starts_with('\t')
}

/// The lines of a part of a file, each with its offset there, and with no spaces at its end.
pub(super) fn lines(file: &str, part: Range<usize>) -> impl Iterator<Item = (usize, &str)> {
    let mut offset = part.start;
    file[part].split_inclusive('\n').map(move |line| {
        offset += line.len();
        (offset - line.len(), line.trim_end())
    })
}
