//! Which words of a script are variables, and which of those are surely its own.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use crate::tokens::{Kind, Token};

/// Places and ranges count tokens.
#[derive(Default)]
pub(crate) struct Uses<'a> {
    /// The places of the words that are no property.
    pub(crate) variables: Vec<usize>,
    /// The words that must not be renamed: keywords, globals and shorthand properties.
    pub(crate) kept: HashSet<&'a str>,
    /// Blocks and calls' brackets, inner ones first. A name that occurs only within one means nothing outside it.
    pub(crate) scopes: Vec<Range<usize>>,
    /// How far each declaration of a name reaches.
    declared: HashMap<&'a str, Vec<Range<usize>>>,
}

/// A bracket that is open.
struct Open<'a> {
    at: usize,
    /// Whether it holds an object's or a class's members, and not statements or a list.
    has_keys: bool,
    /// What is declared right in it.
    names: Vec<&'a str>,
}

impl<'a> Uses<'a> {
    /// `code` has no blanks.
    pub(crate) fn of(code: &[Token<'a>]) -> Uses<'a> {
        let (mut uses, mut open) = (Uses::default(), Vec::<Open>::new());
        for (at, token) in code.iter().enumerate() {
            if token.kind == Kind::Word {
                uses.word(code, at, open.last_mut());
            }
            if closes(token)
                && let Some(bracket) = open.pop()
            {
                uses.close(code, bracket, at, open.last_mut());
            }
            if opens(token) {
                let before = text(code, at.wrapping_sub(1));
                let is_block = matches!(before, "" | ")" | "=>" | ";" | "else" | "try" | "catch" | "finally");
                open.push(Open { at, has_keys: token.text == "{" && !is_block, names: Vec::new() });
            }
        }
        for &at in &uses.variables {
            let reaches = uses.declared.get(code[at].text);
            if !reaches.is_some_and(|reaches| reaches.iter().any(|reach| reach.contains(&at))) {
                uses.kept.insert(code[at].text);
            }
        }
        uses
    }

    fn word(&mut self, code: &[Token<'a>], at: usize, bracket: Option<&mut Open<'a>>) {
        let [before, word, after] = [at.wrapping_sub(1), at, at + 1].map(|at| text(code, at));
        let is_key = bracket.as_ref().is_some_and(|bracket| bracket.has_keys)
            && matches!(before, "{" | "," | "}" | ";" | "async" | "get" | "set" | "static");
        // A `var` reaches out of its block.
        if is_key && after != ":" || before == "var" {
            self.kept.insert(word);
        }
        if is_key || before == "." {
            return;
        }
        self.variables.push(at);
        if after == "=>" {
            self.declare([word], at..body_end(code, at + 2));
        } else if let ("const" | "let" | "function", Some(bracket)) = (before, bracket) {
            bracket.names.push(word);
        }
    }

    fn close(&mut self, code: &[Token<'a>], bracket: Open<'a>, end: usize, outer: Option<&mut Open<'a>>) {
        let Open { at: start, has_keys, names } = bracket;
        let earlier = [1, 2].map(|steps| text(code, start.wrapping_sub(steps)));
        let (sign, after) = (code[end].text, text(code, end + 1));
        if sign == ")" && (after == "=>" || earlier.contains(&"function")) {
            let body = if after == "=>" { end + 2 } else { end + 1 };
            self.declare(bound_names(&code[start..=end]), start..body_end(code, body));
        } else if sign == ")" && earlier[0] == "for" {
            self.declare(names, start..body_end(code, end + 1));
        } else if let ("]", "const" | "let", Some(outer)) = (sign, earlier[0], outer) {
            outer.names.extend(bound_names(&code[start..=end]));
        } else if sign == ")" && after != "{" || sign == "}" && !has_keys {
            self.declare(names, start..end);
            self.scopes.push(start..end);
        }
    }

    fn declare(&mut self, names: impl IntoIterator<Item = &'a str>, reach: Range<usize>) {
        for name in names {
            self.declared.entry(name).or_default().push(reach.clone());
        }
    }
}

fn text<'a>(code: &[Token<'a>], at: usize) -> &'a str {
    code.get(at).map_or("", |token| token.text)
}

fn opens(token: &Token) -> bool {
    token.text.ends_with(['(', '[', '{'])
}

fn closes(token: &Token) -> bool {
    token.text.starts_with([')', ']', '}'])
}

/// Where the block or expression at `start` ends. In doubt it ends early, which only keeps a name.
fn body_end(code: &[Token], start: usize) -> usize {
    let mut depth: usize = 0;
    for (at, token) in code.iter().enumerate().skip(start) {
        if depth == 0 && (closes(token) || matches!(token.text, ";" | ",")) {
            return at;
        }
        depth = depth + usize::from(opens(token)) - usize::from(closes(token));
        if depth == 0 && token.text == "}" {
            return at;
        }
    }
    code.len()
}

/// Those of a list of parameters or an array's pattern, up to its first default value, which may name a global.
fn bound_names<'a>(list: &[Token<'a>]) -> impl Iterator<Item = &'a str> {
    let bound = list.windows(2).take_while(|pair| pair[0].text != "=");
    bound.filter(|pair| pair[0].kind == Kind::Word && pair[1].text != ":").map(|pair| pair[0].text)
}
