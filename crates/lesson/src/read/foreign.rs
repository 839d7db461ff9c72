//! Warnings for what other programs understand and this one does not, and for typing that loses or shows text.

use std::ops::Range;

use diagram::Kind;
use memchr::memmem;
use problem::kinds::Dialect;
use pulldown_cmark::{CodeBlockKind, Event, Tag};

use super::dialects::is_escaped;
use super::directives::is_admonition;
use crate::Habits;

/// How far the end of a formula, or of other markup, is looked for, in bytes.
const FARTHEST_END: usize = 300;

/// What is amiss, and the span of its marks. `starts_line` is whether only a margin comes before the event on its line.
pub(super) fn in_event(
    event: &Event,
    markdown: &str,
    span: &Range<usize>,
    starts_line: bool,
) -> Option<(Dialect, Range<usize>)> {
    let kind = recognise(event, markdown, span, starts_line)?;
    let marks = marks_of(&kind, markdown, span);
    Some((kind, marks))
}

/// Whether authors with these habits get just what they meant by it.
pub(super) fn is_meant(kind: &Dialect, habits: Habits) -> bool {
    match kind {
        Dialect::TightHeading { signs } => habits.is_vault && signs == "#",
        Dialect::BulletedLines { .. } | Dialect::LetteredList => habits.keeps_line_breaks,
        _ => false,
    }
}

/// `span` is that of the event in which it was recognised.
fn marks_of(kind: &Dialect, markdown: &str, span: &Range<usize>) -> Range<usize> {
    let (start, rest) = (span.start, &markdown[span.start..]);
    let past = |closing: &str, from: usize| {
        let found = memmem::find(&rest.as_bytes()[from..], closing.as_bytes());
        start + found.map_or(rest.len(), |at| from + at + closing.len())
    };
    match kind {
        Dialect::BracketedFormula => start - 1..past(if rest.starts_with('(') { "\\)" } else { "\\]" }, 0),
        Dialect::EscapedFence => start - 1..past("\n", 0),
        Dialect::SpacedBold => start..past("**", 2),
        Dialect::LooseFormula if rest.starts_with("$$") => start..past("$", 2) + 1,
        Dialect::LooseFormula => start..past("$", 1),
        Dialect::LostStars => span.clone(),
        Dialect::TightHeading { signs } => start..start + signs.len() + 1,
        Dialect::BulletedLines { sign } => start..start + sign.len(),
        Dialect::LetteredList => start..start + rest.find([')', '.']).unwrap_or(0) + 1,
        _ => start..past("\n", 0),
    }
}

fn recognise(event: &Event, markdown: &str, span: &Range<usize>, starts_line: bool) -> Option<Dialect> {
    let (before, rest) = markdown.split_at_checked(span.start)?;
    match event {
        // Each pair in a row of backslashes is an event, and counting back from each would take quadratic time.
        Event::Text(_) if rest.starts_with("\\\\") => None,
        Event::Text(_) if is_escaped(markdown, span.start) => {
            bracketed_formula(rest).or_else(|| escaped_fence(rest))
        }
        Event::Text(_) if rest.starts_with("**") => spaced_bold(before, rest),
        Event::Text(_) if rest.starts_with('$') && !before.ends_with('$') => loose_formula(rest),
        Event::Text(_) if starts_line => line_start(before, rest),
        Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info))) => match info.trim() {
            "mermaid" => Some(Dialect::Mermaid),
            _ => None,
        },
        Event::Start(Tag::Emphasis | Tag::Strong) if rest.starts_with('*') => {
            is_product(before, &markdown[span.clone()], &markdown[span.end..]).then_some(Dialect::LostStars)
        }
        Event::Rule => markdown[span.clone()].contains("-- --").then_some(Dialect::DashedTable),
        _ => None,
    }
}

/// Whether the stars of this emphasis are those of `9*8*7` or `a*b*c`, and do not mark a letter within a word.
fn is_product(before: &str, emphasis: &str, after: &str) -> bool {
    let inside = emphasis.trim_matches('*');
    let ends_operand = |sign: char| sign.is_ascii_alphanumeric() || ")!".contains(sign);
    let starts_operand = |sign: char| sign.is_ascii_alphanumeric() || sign == '(';
    let is_within_word = emphasis.starts_with("**")
        || before.bytes().rev().take(3).take_while(u8::is_ascii_alphabetic).count()
            + after.bytes().take(3).take_while(u8::is_ascii_alphabetic).count()
            > 3;
    before.ends_with(ends_operand)
        && inside.starts_with(starts_operand)
        && after.starts_with(starts_operand)
        && (inside.len() == 1 && !is_within_word || inside.contains(|sign: char| sign.is_ascii_digit()))
}

fn line_start(before: &str, rest: &str) -> Option<Dialect> {
    match rest.chars().next()? {
        '#' => {
            let words = rest.trim_start_matches('#');
            // With one sign and a small letter it is a tag.
            let is_heading = words.starts_with(char::is_uppercase)
                || rest.starts_with("##") && words.starts_with(|sign: char| !sign.is_whitespace());
            is_heading.then(|| Dialect::TightHeading { signs: rest[..rest.len() - words.len()].to_owned() })
        }
        ':' if rest.starts_with(":::") => {
            (!rest.lines().next()?.trim_matches([':', ' ']).is_empty()).then_some(Dialect::Container)
        }
        '|' => {
            let is_first =
                !before.rsplit('\n').nth(1).is_some_and(|last| without_margin(last).starts_with('|'));
            (is_first && is_table_row(rest) && is_table_row(joined_line(rest)?))
                .then_some(Dialect::UnruledTable)
        }
        '!' | '?' => is_admonition(rest).then_some(Dialect::Admonition),
        '+' if rest.starts_with("+--") || rest.starts_with("+:-") => {
            let is_last = rest.lines().nth(1).is_none_or(|next| next.trim().is_empty());
            is_last.then_some(Dialect::DashedTable)
        }
        quote @ ('\'' | '‘' | '’' | '´') if rest.chars().take(3).all(|sign| sign == quote || sign == '’') =>
        {
            let name = rest.lines().next()?.trim_start_matches([quote, '’']).trim();
            (Kind::named(name).is_some() || has_grid(rest.lines().skip(1))).then_some(Dialect::QuotesForFence)
        }
        'a' | 'а' | 'A' | 'А' => {
            let after = &rest[rest.chars().next()?.len_utf8()..];
            let is_pandocs = after.starts_with(")  ") || after.starts_with(".  ");
            let is_typed = after.starts_with([')', '.'])
                && joined_line(rest)
                    .and_then(|next| next.strip_prefix(['b', 'б', 'B', 'Б']))
                    .is_some_and(|next| next.starts_with(&after[..1]));
            (is_pandocs || is_typed).then_some(Dialect::LetteredList)
        }
        sign @ ('•' | '●' | '–' | '—') => {
            let is_first =
                !before.rsplit('\n').nth(1).is_some_and(|last| without_margin(last).starts_with(sign));
            (is_first && joined_line(rest)?.starts_with(sign))
                .then(|| Dialect::BulletedLines { sign: sign.into() })
        }
        _ => None,
    }
}

/// Whether the first line is like `| a | b |` or `|---|`, and not like `|x| = |y|`.
fn is_table_row(text: &str) -> bool {
    let line = text.lines().next().unwrap_or_default().trim_end();
    ["| ", "|-", "|:"].iter().any(|start| line.starts_with(start)) && line.ends_with('|')
}

/// The line after the first, unless a line break is marked between them.
fn joined_line(rest: &str) -> Option<&str> {
    let (line, next) = rest.split_once('\n')?;
    (!line.ends_with("  ") && !line.ends_with(['\\', '>'])).then(|| without_margin(next))
}

fn without_margin(line: &str) -> &str {
    line.trim_start_matches([' ', '\t', '>'])
}

/// What pandoc makes of a block typed in Word. `rest` follows the first backslash.
fn escaped_fence(rest: &str) -> Option<Dialect> {
    let name = rest.strip_prefix("`\\`\\`")?;
    let end = name.bytes().take(FARTHEST_END).position(|byte| byte == b'\n')?;
    Kind::named(name[..end].trim_end_matches('\\').trim()).map(|_| Dialect::EscapedFence)
}

/// `**Note: **text`, whose first stars opened nothing.
fn spaced_bold(before: &str, rest: &str) -> Option<Dialect> {
    let rest = &rest[2..];
    let end = rest.bytes().take(FARTHEST_END).position(|byte| matches!(byte, b'*' | b'\n'))?;
    let opens =
        !before.ends_with(|sign: char| !sign.is_whitespace()) && rest.starts_with(char::is_alphabetic);
    (opens && rest[..end].ends_with(' ') && rest[end..].starts_with("**")).then_some(Dialect::SpacedBold)
}

/// Whether three rows of three cells are among the first lines.
fn has_grid<'a>(lines: impl Iterator<Item = &'a str>) -> bool {
    let is_row = |line: &str| {
        let mut cells = line.chars().filter(|sign| !" \t|>123\u{fe0f}".contains(*sign));
        cells.by_ref().take(3).filter(|cell| diagram::is_cell(*cell)).count() == 3 && cells.next().is_none()
    };
    let rows: Vec<bool> = lines.take(8).take_while(|line| !line.starts_with("'''")).map(is_row).collect();
    rows.windows(3).any(|three| three == [true; 3])
}

/// A dollar sign that opened nothing, though TeX and another such sign follow it.
fn loose_formula(rest: &str) -> Option<Dialect> {
    let rest = rest.strip_prefix("$$").unwrap_or(&rest[1..]);
    let inside = &rest[..rest.bytes().take(FARTHEST_END).position(|byte| byte == b'$')?];
    // As in PHP, a word after the sign is a variable's name.
    let is_variable = inside.bytes().take_while(u8::is_ascii_alphabetic).count() > 3;
    (is_tex(inside) && !is_variable).then_some(Dialect::LooseFormula)
}

/// LaTeX's own `\(…\)` and `\[…\]`. `rest` follows the first backslash.
fn bracketed_formula(rest: &str) -> Option<Dialect> {
    let closing = match rest.as_bytes().first()? {
        b'(' => b"\\)",
        b'[' => b"\\]",
        _ => return None,
    };
    let end = rest.as_bytes().windows(2).take(FARTHEST_END).position(|pair| pair == closing)?;
    is_tex(&rest[..end]).then_some(Dialect::BracketedFormula)
}

fn is_tex(inside: &str) -> bool {
    let has_command =
        inside.split('\\').skip(1).any(|name| name.starts_with(|sign: char| sign.is_ascii_alphabetic()));
    (has_command || inside.contains('^') && !inside.contains("[^")) && !inside.contains("\n\n")
}
