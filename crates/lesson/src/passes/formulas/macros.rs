//! Expands the author's own commands, which hold for the rest of the page, and the usual ones that the converter lacks.

use std::rc::Rc;

use foldhash::HashMap;

use super::tokens::{Refusal, Token, tokens};
use super::usual;

/// How many tokens the macros of one formula may give. A macro may use itself, so this is what ends it.
const MOST_EXPANDED: usize = 10_000;

#[derive(Default)]
struct Macro<'a> {
    arguments: usize,
    /// What the first argument is, if it is optional and left out.
    default: Option<Vec<Token<'a>>>,
    body: Vec<Token<'a>>,
    /// `\let` has named a command of the converter's, whatever that name may come to mean later.
    is_final: bool,
}

#[derive(Default)]
pub(super) struct Macros<'a> {
    by_name: HashMap<&'a str, Rc<Macro<'a>>>,
    /// How many tokens they have given so far.
    pub(super) expanded: usize,
}

/// What is still to be read, last token first.
struct Input<'a>(Vec<Token<'a>>);

impl<'a> Macros<'a> {
    pub(super) fn expand(&mut self, tex: &'a str) -> Result<Vec<Token<'a>>, Refusal> {
        let mut input = Input(tokens(tex).into_iter().rev().collect());
        let (mut output, limit): (Vec<Token>, usize) = (Vec::new(), self.expanded + MOST_EXPANDED);
        while let Some(token) = input.0.pop() {
            if let Some(called) = self.meaning(token) {
                let mut body = called.call(&mut input, token.at)?;
                self.expanded += 1 + called.body.len().max(body.len());
                if self.expanded > limit {
                    return Err(Refusal::Huge);
                }
                if called.is_final {
                    output.append(&mut body);
                }
                input.0.extend(body.into_iter().rev());
            } else if DEFINING.contains(&token.text) {
                self.define(token.text, &mut input).ok_or(Refusal::Unreadable(token.at))?;
            } else {
                output.push(token);
            }
        }
        Ok(output)
    }

    fn meaning(&self, token: Token) -> Option<Rc<Macro<'a>>> {
        if !token.is_command() {
            return None;
        }
        self.by_name.get(token.text).cloned().or_else(|| {
            let (arguments, body) = usual::definition(&token.text[1..])?;
            Some(Rc::new(Macro { arguments, body: tokens(body), ..Macro::default() }))
        })
    }

    fn define(&mut self, command: &str, input: &mut Input<'a>) -> Option<()> {
        let is_starred = input.skip("*");
        let mut name = input.argument()?;
        name.retain(|token| token.text != " ");
        let &[name] = name.as_slice() else { return None };
        let mut defined = Macro::default();
        match command {
            _ if !name.is_command() => return None,
            "\\let" => {
                input.skip("=");
                let &[other] = input.argument()?.as_slice() else { return None };
                let itself = || Rc::new(Macro { body: vec![other], is_final: true, ..Macro::default() });
                self.by_name.insert(name.text, self.meaning(other).unwrap_or_else(itself));
                return Some(());
            }
            "\\DeclareMathOperator" => {
                defined.body = tokens(if is_starred { "\\operatorname*{" } else { "\\operatorname{" });
                defined.body.extend(input.argument()?.into_iter().chain(tokens("}")));
            }
            "\\def" | "\\gdef" => {
                while input.skip("#") {
                    defined.arguments = input.0.pop()?.text.parse().ok()?;
                }
                input.0.last().filter(|next| matches!(next.text, "{"))?;
                defined.body = input.argument()?;
            }
            _ => {
                if let Some(count) = input.option() {
                    defined.arguments = count.iter().find_map(|digit| digit.text.parse().ok())?;
                    defined.default = input.option();
                }
                defined.body = input.argument()?;
            }
        }
        if command != "\\providecommand" || self.meaning(name).is_none() {
            self.by_name.insert(name.text, Rc::new(defined));
        }
        Some(())
    }
}

const DEFINING: [&str; 7] = [
    "\\newcommand",
    "\\renewcommand",
    "\\providecommand",
    "\\def",
    "\\gdef",
    "\\let",
    "\\DeclareMathOperator",
];

impl<'a> Macro<'a> {
    /// It stops once the result is past the limit, which the caller then sees.
    fn call(&self, input: &mut Input<'a>, at: usize) -> Result<Vec<Token<'a>>, Refusal> {
        let placed = |token: &Token<'a>| Token { at, ..*token };
        let mut arguments: Vec<Vec<Token>> = Vec::new();
        if let Some(default) = &self.default {
            arguments.push(input.option().unwrap_or_else(|| default.iter().map(placed).collect()));
        }
        while arguments.len() < self.arguments {
            arguments.push(input.argument().ok_or(Refusal::Unreadable(at))?);
        }
        let (mut result, mut body) = (Vec::new(), self.body.iter().peekable());
        while let Some(token) = body.next().filter(|_| result.len() <= MOST_EXPANDED) {
            let number = body.peek().filter(|_| token.text == "#").and_then(|next| next.text.parse().ok());
            match number.and_then(|number: usize| arguments.get(number.checked_sub(1)?)) {
                Some(argument) => {
                    result.extend(argument);
                    body.next();
                }
                None => result.push(placed(token)),
            }
        }
        Ok(result)
    }
}

impl<'a> Input<'a> {
    /// Takes the token if it is next, and any space before it.
    fn skip(&mut self, text: &str) -> bool {
        while self.0.pop_if(|next| next.text == " ").is_some() {}
        self.0.pop_if(|next| next.text == text).is_some()
    }

    fn argument(&mut self) -> Option<Vec<Token<'a>>> {
        if self.skip("{") { self.up_to("}") } else { Some(vec![self.0.pop_if(|next| next.text != "}")?]) }
    }

    fn option(&mut self) -> Option<Vec<Token<'a>>> {
        if self.skip("[") { self.up_to("]") } else { None }
    }

    /// Takes nothing if the closing sign never comes.
    fn up_to(&mut self, closing: &str) -> Option<Vec<Token<'a>>> {
        let mut depth: isize = 0;
        let end = self.0.iter().rposition(|token| {
            let is_end = depth == 0 && token.text == closing;
            depth += isize::from(token.text == "{") - isize::from(token.text == "}");
            is_end
        })?;
        Some(self.0.drain(end..).skip(1).rev().collect())
    }
}
