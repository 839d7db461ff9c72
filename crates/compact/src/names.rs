//! Gives a script's local variables names of a letter or two.
//!
//! A name is renamed everywhere or nowhere. It stays if it is used where no declaration reaches, as a global is; if it
//! is declared outside all brackets; or if it is ever a shorthand property, as in `{ name }`.

use std::borrow::Cow;
use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::Range;

use crate::tokens::{Kind, Token, tokens};
use crate::uses::Uses;

/// The commonest letters of scripts come first, as gzip gives them the shortest codes.
const LETTERS: &str = "etnraoislcdupmhgfybvwkxjqzETNRAOISLCDUPMHGFYBVWKXJQZ";
const KEYWORDS: [&str; 3] = ["do", "if", "in"];

pub(crate) fn shortened(script: &str) -> String {
    let all = tokens(script);
    let (places, code): (Vec<usize>, Vec<Token>) =
        all.iter().copied().enumerate().filter(|(_, token)| token.kind != Kind::Blank).unzip();
    let Uses { variables, kept, scopes, .. } = Uses::of(&code);
    let locals = variables.into_iter().filter(|&at| !kept.contains(code[at].text));

    let mut by_name: BTreeMap<&str, Vec<usize>> = BTreeMap::new();
    for at in locals {
        by_name.entry(code[at].text).or_default().push(at);
    }
    let mut by_use: Vec<Vec<usize>> = by_name.into_values().collect();
    by_use.sort_by_key(|uses| Reverse(uses.len()));

    let mut free = (0..)
        .map(short_name)
        .filter(|name| !kept.contains(name.as_str()) && !KEYWORDS.contains(&name.as_str()));
    // Each short name, and the scopes in which it is already given.
    let mut given: Vec<(String, Vec<Range<usize>>)> = Vec::new();
    let mut pieces: Vec<Cow<str>> = all.iter().map(|token| token.text.into()).collect();
    for uses in by_use {
        let holds_all = |scope: &&Range<usize>| scope.start < uses[0] && uses[uses.len() - 1] < scope.end;
        let scope = scopes.iter().find(holds_all).cloned().unwrap_or(0..code.len());
        let is_apart = |other: &Range<usize>| other.end < scope.start || scope.end < other.start;
        let index = given.iter().position(|(_, others)| others.iter().all(is_apart)).unwrap_or(given.len());
        if index == given.len() {
            given.extend(free.next().map(|name| (name, Vec::new())));
        }
        given[index].1.push(scope);
        for at in uses {
            pieces[places[at]] = given[index].0.clone().into();
        }
    }
    pieces.concat()
}

fn short_name(number: usize) -> String {
    let (rest, last) = (number / LETTERS.len(), number % LETTERS.len());
    rest.checked_sub(1).map(short_name).unwrap_or_default() + &LETTERS[last..=last]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_local_variables_are_renamed() {
        for (source, renamed) in [
            (
                "{const page=doc.page;page?.page({page:page},...page)}",
                "{const e=doc.page;e?.page({page:e},...e)}",
            ),
            ("f((one,[two])=>one?two:one)", "f((e,[t])=>e?t:e)"),
            ("f(word=>`word ${word+`${{word:1}}`}`+'word')", "f(e=>`word ${e+`${{word:1}}`}`+'word')"),
            ("f(half=>/half[/'\\]]\\//g.test(half/2/half))", "f(e=>/half[/'\\]]\\//g.test(e/2/e))"),
            ("f(one=>e+one) // one's", "f(t=>e+t) // one's"),
            ("f(one=>one);f(two=>two)", "f(e=>e);f(e=>e)"),
            ("f((unused)=>{const one=1})", "f((t)=>{const e=1})"),
            ("f((text=location)=>text)", "f((e=location)=>e)"),
        ] {
            assert_eq!(shortened(source), renamed);
        }
        for kept in [
            "const BUILD=1;function start(){}",
            "{const one=1;f({one})}",
            "f(({one=1})=>one)",
            "f(top=>top);top",
            "{f(function(window){window});window}",
            "{for(const name of f)name;name}",
            "{const run=1;class A{a(){}run(){}}}",
        ] {
            assert_eq!(shortened(kept), kept);
        }
    }
}
