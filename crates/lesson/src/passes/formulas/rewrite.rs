//! Writes a formula anew, in the TeX that the converter reads well.

use super::colours;
use super::numbers::Numbers;
use super::tokens::{Refusal, Token};
use super::tree::{Tex, argument, option, skip, spelled, trimmed};
use super::words::TEXT_STYLES;

pub(super) type Written = Result<(), Refusal>;

/// The converter has these only within `\text`.
const SIZES: [&str; 10] = [
    "\\tiny",
    "\\scriptsize",
    "\\footnotesize",
    "\\small",
    "\\normalsize",
    "\\large",
    "\\Large",
    "\\LARGE",
    "\\huge",
    "\\Huge",
];

pub(super) struct Writer<'n> {
    pub(super) tex: String,
    /// Offsets in `tex`, each with the offset in the author's formula that it came from.
    origins: Vec<(usize, usize)>,
    pub(super) numbers: &'n mut Numbers,
    pub(super) is_inline: bool,
}

impl<'n> Writer<'n> {
    pub(super) fn new(numbers: &'n mut Numbers, is_inline: bool) -> Writer<'n> {
        Writer { tex: String::new(), origins: Vec::new(), numbers, is_inline }
    }

    pub(super) fn origin(&self, offset: usize) -> usize {
        self.origins.iter().rfind(|(start, _)| *start <= offset).map_or(0, |&(_, origin)| origin)
    }

    pub(super) fn mark(&mut self, origin: usize) {
        self.origins.push((self.tex.len(), origin));
    }

    /// A row that breaks no line.
    pub(super) fn row(&mut self, row: &[Tex]) -> Written {
        let mut rest = row;
        while !rest.is_empty() {
            let before = &row[..row.len() - rest.len()];
            if is_class_of_stretched(rest) {
                rest = &rest[1..];
            } else if !self.with_limits(&mut rest)? && !self.russian_words(before, &mut rest) {
                self.next(&mut rest)?;
            }
        }
        Ok(())
    }

    fn next(&mut self, rest: &mut &[Tex]) -> Written {
        match rest.split_off_first() {
            Some(Tex::Token(token)) => self.command(*token, rest)?,
            Some(Tex::Group(inside)) => self.group("", inside)?,
            Some(Tex::Fenced(inside)) => {
                let mut inside = inside.as_slice();
                self.tex += "\\left";
                self.delimiter(&mut inside);
                self.lines(inside)?;
                self.tex += "\\right";
                self.delimiter(rest);
            }
            Some(Tex::Environment { name, at, body }) => self.environment(name, *at, body)?,
            None => {}
        }
        Ok(())
    }

    fn delimiter(&mut self, rest: &mut &[Tex]) {
        let Some([Tex::Token(token)]) = argument(rest).map(Tex::contents) else { return self.tex += "{}" };
        let text = match token.text {
            "<" => "\\langle",
            ">" => "\\rangle",
            text => text,
        };
        self.token(Token { text, ..*token });
    }

    /// `switch` holds for all of it.
    pub(super) fn group(&mut self, switch: &str, inside: &[Tex]) -> Written {
        self.tex.extend(["{", switch]);
        self.lines(inside)?;
        self.tex += "}";
        Ok(())
    }

    pub(super) fn token(&mut self, token: Token) {
        self.mark(token.at);
        // To TeX a bare `%` starts a comment, and `50% + 1` would lose its end.
        self.tex += if token.text == "%" { "\\%" } else { token.text };
        if token.is_word() {
            self.tex += " ";
        }
    }

    fn command(&mut self, token: Token, rest: &mut &[Tex]) -> Written {
        let unreadable = Refusal::Unreadable(token.at);
        match token.text {
            "&" | "\\\\" => return Err(unreadable),
            "\\boxed" => self.group(colours::BOXED, argument(rest).ok_or(unreadable)?.contents())?,
            "\\color" => {
                let (model, name) = (option(rest), argument(rest).ok_or(unreadable)?);
                self.mark(token.at);
                self.tex += &colours::switch(model.as_deref(), &spelled(name.contents()));
            }
            "\\tag" => {
                let is_bare = skip(rest, "*");
                let start = self.tex.len();
                self.text("\\text", argument(rest).ok_or(unreadable)?.contents())?;
                self.numbers.line.tag = Some(self.tex.split_off(start));
                self.numbers.line.is_bare = is_bare;
                self.origins.retain(|&(offset, _)| offset < start);
            }
            "\\label" => {
                self.numbers.line.label = Some(spelled(argument(rest).ok_or(unreadable)?.contents()))
            }
            "\\notag" | "\\nonumber" => self.numbers.line.is_skipped = true,
            "\\ref" | "\\eqref" => {
                let number = self.numbers.of(&spelled(argument(rest).ok_or(unreadable)?.contents()));
                let (open, close) = if token.text == "\\ref" { ("", "") } else { ("(", ")") };
                self.tex.extend(["{\\text{", open, "}", &number, "\\text{", close, "}}"]);
            }
            "\\operatorname" if argument(&mut { *rest }).is_some_and(|name| !is_plain_name(name)) => {
                self.tex += "\\mathop";
                self.group("\\rm ", argument(rest).ok_or(unreadable)?.contents())?;
            }
            "\\hspace" if !skip(&mut { *rest }, "*") => {
                let length = spelled(argument(rest).ok_or(unreadable)?.contents());
                self.mark(token.at);
                self.tex.extend(["\\hspace{", &length.replace("px", "pt"), "}"]);
            }
            "\\root" => {
                let end = rest.iter().position(|tex| tex.text() == "\\of").ok_or(unreadable)?;
                self.tex += "\\sqrt[";
                self.group("", &rest[..end])?;
                self.tex += "]";
                *rest = &rest[end + 1..];
            }
            "\\bbox" => {
                option(rest);
                self.group(colours::BOXED, argument(rest).ok_or(unreadable)?.contents())?;
            }
            "^" if rest.first().is_some_and(|next| next.text() == "'") => {}
            sizing if is_sizing(sizing) => {
                self.token(token);
                self.delimiter(rest);
            }
            "\\operatorname" | "\\hspace" if skip(rest, "*") => {
                let text = if token.text == "\\hspace" { token.text } else { "\\operatornamewithlimits" };
                self.token(Token { text, ..token });
            }
            style if TEXT_STYLES.contains(&style) => {
                self.text(style, argument(rest).ok_or(unreadable)?.contents())?;
            }
            "\\textdegree" | "\\textbackslash" | "\\textbar" | "\\textless" | "\\textgreater" => {
                self.tex.extend(["\\text{", token.text, "}"]);
            }
            size if SIZES.contains(&size) => {}
            // Here they follow no operator, and `with_limits` has found no script for them.
            "\\limits" | "\\nolimits" if !self.ends_in_operator() => {}
            _ => self.token(token),
        }
        Ok(())
    }

    fn ends_in_operator(&self) -> bool {
        let last = self.tex.trim_end().rsplit('\\').next().unwrap_or_default();
        is_operator(last) || last.starts_with("operatorname")
    }

    /// `X\limits_a^b` and `\mathop{X}_a^b`, which the converter takes only after a large operator.
    fn with_limits(&mut self, rest: &mut &[Tex]) -> Result<bool, Refusal> {
        let mut after = *rest;
        let is_named = after[0].text() == "\\mathop";
        let base = if is_named { argument(&mut &after[1..]) } else { after.first() };
        let Some(base) = base else { return Ok(false) };
        after = if is_named { &trimmed(&after[1..])[1..] } else { &after[1..] };
        let is_sign =
            || !matches!(base.text(), "" | " ") && !base.text().strip_prefix('\\').is_some_and(is_operator);
        let has_limits = skip(&mut after, "\\limits");
        if !(has_limits && (is_named || is_sign()) || is_named && !self.is_inline) {
            return Ok(false);
        }
        let mut scripts: usize = 0;
        self.tex += "\\mathop{";
        for _ in 0..2 {
            for (sign, command) in [("_", "\\underset"), ("^", "\\overset")] {
                if skip(&mut after, sign) {
                    self.tex += command;
                    self.group("", argument(&mut after).map(Tex::contents).unwrap_or_default())?;
                    self.tex += "{";
                    scripts += 1;
                }
            }
        }
        self.lines(base.contents())?;
        self.tex += &"}".repeat(scripts + 1);
        *rest = after;
        Ok(true)
    }
}

/// As `\mathrel` in `\mathrel{\big|}`, which would forbid the sign to stretch. The converter panics at that.
fn is_class_of_stretched(row: &[Tex]) -> bool {
    let kind = row[0].text().strip_prefix("\\math");
    let is_stretched = |tex: &Tex| tex.text() == "\\middle" || is_sizing(tex.text());
    matches!(kind, Some("op" | "rel" | "bin" | "ord" | "open" | "close" | "punct" | "inner"))
        && argument(&mut &row[1..]).is_some_and(|sign| sign.contents().iter().any(is_stretched))
}

/// Such as `\big` and `\Biggl`, which take a delimiter.
fn is_sizing(command: &str) -> bool {
    matches!(command.trim_end_matches(['l', 'r', 'm']), "\\big" | "\\Big" | "\\bigg" | "\\Bigg")
}

/// The converter takes an operator's name only as text.
fn is_plain_name(name: &Tex) -> bool {
    let is_formula = |text: &str| matches!(text, "^" | "_") || text.starts_with("\\math");
    !name.contents().iter().map(Tex::text).any(is_formula)
}

/// `name` has no backslash.
fn is_operator(name: &str) -> bool {
    name.starts_with(|sign: char| sign.is_ascii_alphabetic())
        && name.bytes().all(|byte| byte.is_ascii_alphabetic())
        && super::converter::reads(&format!("\\{name}\\limits_1"))
}
