//! Tokens in their groups.

use super::DEEPEST;
use super::tokens::{Refusal, Token};

pub(super) enum Tex<'a> {
    Token(Token<'a>),
    /// In braces.
    Group(Vec<Tex<'a>>),
    /// From `\left` to `\right`, whose delimiter follows it.
    Fenced(Vec<Tex<'a>>),
    Environment {
        name: String,
        at: usize,
        body: Vec<Tex<'a>>,
    },
}

impl<'a> Tex<'a> {
    /// Empty unless it is a token.
    pub(super) fn text(&self) -> &'a str {
        if let Tex::Token(token) = self { token.text } else { "" }
    }

    /// What it holds as a command's argument.
    pub(super) fn contents(&self) -> &[Tex<'a>] {
        if let Tex::Group(inside) = self { inside } else { std::slice::from_ref(self) }
    }
}

pub(super) fn parse<'a>(tokens: &[Token<'a>]) -> Result<Vec<Tex<'a>>, Refusal> {
    parse_until(&mut tokens.iter(), None, 0)
}

/// `opening` is the offset of what opened the group, and the token that must close it.
fn parse_until<'a>(
    tokens: &mut std::slice::Iter<Token<'a>>,
    opening: Option<(usize, &str)>,
    depth: usize,
) -> Result<Vec<Tex<'a>>, Refusal> {
    if depth > DEEPEST {
        return Err(Refusal::Huge);
    }
    let mut row: Vec<Tex> = Vec::new();
    while let Some(&token) = tokens.next() {
        let at = token.at;
        row.push(match token.text {
            text if opening.is_some_and(|(_, closing)| closing == text) => return Ok(row),
            "}" | "\\right" | "\\end" => return Err(Refusal::Unreadable(at)),
            "{" => Tex::Group(parse_until(tokens, Some((at, "}")), depth + 1)?),
            "\\left" => Tex::Fenced(parse_until(tokens, Some((at, "\\right")), depth + 1)?),
            "\\begin" => {
                let name = name(tokens);
                let body = parse_until(tokens, Some((at, "\\end")), depth + 1)?;
                if name != self::name(tokens) {
                    return Err(Refusal::Unreadable(at));
                }
                Tex::Environment { name, at, body }
            }
            _ => Tex::Token(token),
        });
    }
    opening.map_or(Ok(row), |(at, _)| Err(Refusal::Unreadable(at)))
}

fn name(tokens: &mut std::slice::Iter<Token>) -> String {
    let texts = tokens.map(|token| token.text).take_while(|&text| text != "}");
    texts.filter(|text| !matches!(*text, "{" | " ")).collect()
}

/// Takes the next thing that is not a space.
pub(super) fn argument<'t, 'a>(rest: &mut &'t [Tex<'a>]) -> Option<&'t Tex<'a>> {
    *rest = trimmed(rest);
    rest.split_off_first()
}

/// Takes the token if it is next.
pub(super) fn skip(rest: &mut &[Tex], text: &str) -> bool {
    let is_next = trimmed(rest).first().is_some_and(|next| next.text() == text);
    is_next && argument(rest).is_some()
}

/// Takes what stands in square brackets, if that is next.
pub(super) fn option(rest: &mut &[Tex]) -> Option<String> {
    rest.first().filter(|first| first.text() == "[")?;
    let end = rest.iter().position(|tex| tex.text() == "]")?;
    let option = spelled(&rest[1..end]);
    *rest = &rest[end + 1..];
    Some(option)
}

/// Without the spaces at its start.
pub(super) fn trimmed<'t, 'a>(row: &'t [Tex<'a>]) -> &'t [Tex<'a>] {
    &row[row.iter().take_while(|tex| tex.text() == " ").count()..]
}

/// A name, a number or the like, without spaces.
pub(super) fn spelled(row: &[Tex]) -> String {
    row.iter().map(Tex::text).filter(|&text| text != " ").collect()
}
