//! TeX becomes MathML. A formula that cannot stays as it was typed.
//!
//! Its `macros` are expanded, its `tree` is written anew by `rewrite` in the TeX that the `converter` reads well, and
//! the result's `styles` become classes.

mod colours;
mod converter;
mod macros;
mod numbers;
mod plain;
mod rewrite;
mod signs;
mod styles;
mod tables;
#[cfg(test)]
mod tests;
mod titles;
mod tokens;
mod tree;
mod usual;
mod words;

use math_core::MathDisplay;
use problem::Fault;
use problem::kinds::Dialect;
use pulldown_cmark::{CodeBlockKind, Event, Tag, TagEnd};

use crate::html::escaped;
use crate::model::{Item, Node, Page};
use crate::read;
use macros::Macros;
use numbers::Numbers;
use rewrite::Writer;
use tokens::Refusal;

pub use titles::Typeset;

/// The converter recurses, and has no limit of its own.
const DEEPEST: usize = 120;
/// In bytes of TeX: one formula, and all on a page. What macros and filled-up rows add counts towards the page's.
const LONGEST: usize = 5_000;
const MOST_ON_PAGE: usize = 500_000;

pub(crate) fn run(page: &mut Page) {
    page.has_formulas = page.nodes.iter().filter_map(Node::raw_html).any(|html| html.contains("<math"));
    let mut formulas: Vec<(usize, String)> = Vec::new();
    let mut indexes: Vec<usize> = Vec::new();
    for (index, converted) in convert_all(&page.nodes) {
        indexes.push(index);
        match converted {
            Ok(mathml) => formulas.push((index, mathml)),
            Err(why) => {
                page.faults.push(Fault::warning(page.file.place(page.nodes[index].span.clone()), why))
            }
        }
    }
    if !formulas.is_empty() {
        page.has_formulas = true;
        for (heading, typeset) in titles::headings(page, &formulas) {
            page.headings[heading].typeset = Some(typeset);
        }
    }
    let mut formulas = formulas.into_iter().peekable();
    for index in indexes {
        let Some((tex, signs)) = formula_at(&page.nodes, index) else { continue };
        // A fence has no signs, and takes three nodes.
        let length = if signs.is_empty() { 3 } else { 1 };
        let mut markup = match formulas.next_if(|(node, _)| *node == index) {
            Some((_, mathml)) if signs == "$" || mathml.is_empty() => mathml,
            // A wide formula scrolls within this box, by keyboard too.
            Some((_, mathml)) => format!("<span class=\"formula\" tabindex=\"0\">{mathml}</span>"),
            None if signs.is_empty() => continue,
            None => escaped(&[signs, tex, signs].concat()),
        };
        for node in &mut page.nodes[index..index + length] {
            node.item = Item::Markup(std::mem::take(&mut markup));
        }
    }
}

struct Found<'a> {
    /// That of its node.
    index: usize,
    tex: &'a str,
    display: MathDisplay,
}

/// All but those in a picture's description, which is plain text.
fn found<'a>(nodes: &'a [Node]) -> Vec<Found<'a>> {
    let (mut found, mut image_depth): (Vec<Found>, usize) = (Vec::new(), 0);
    for (index, node) in nodes.iter().enumerate() {
        image_depth += usize::from(matches!(node.event(), Some(Event::Start(Tag::Image { .. }))));
        image_depth -= usize::from(matches!(node.event(), Some(Event::End(TagEnd::Image))));
        if let Some((tex, signs)) = formula_at(nodes, index).filter(|_| image_depth == 0) {
            let display = if signs == "$" { MathDisplay::Inline } else { MathDisplay::Block };
            found.push(Found { index, tex: tex.trim_matches('`'), display });
        }
    }
    found
}

/// The TeX, and the signs on each side of it.
fn formula_at<'a>(nodes: &'a [Node], index: usize) -> Option<(&'a str, &'static str)> {
    match nodes[index].event()? {
        Event::InlineMath(tex) => Some((read::without_added_braces(tex), "$")),
        Event::DisplayMath(tex) => Some((tex, "$$")),
        Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info))) if info.trim() == "math" => {
            let Event::Text(tex) = nodes.get(index + 1)?.event()? else { return None };
            Some((tex, ""))
        }
        _ => None,
    }
}

/// The MathML of each formula, with its node.
fn convert_all(nodes: &[Node]) -> Vec<(usize, Result<String, Dialect>)> {
    let found = found(nodes);
    let convert = |numbers: Numbers| {
        let mut formulas = Formulas { numbers, ..Formulas::default() };
        let converted = found.iter().map(|found| (found.index, formulas.mathml(found.tex, found.display)));
        (converted.collect(), formulas.numbers)
    };
    let (converted, numbers) = convert(Numbers::default());
    if numbers.has_missed { convert(numbers.anew()).0 } else { converted }
}

/// What a page's earlier formulas leave to its later ones.
#[derive(Default)]
struct Formulas<'a> {
    macros: Macros<'a>,
    numbers: Numbers,
    /// Bytes of TeX.
    spent: usize,
}

impl<'a> Formulas<'a> {
    /// Empty if the formula only defines commands.
    fn mathml(&mut self, tex: &'a str, display: MathDisplay) -> Result<String, Dialect> {
        self.convert(tex, display).map_err(|refusal| match refusal {
            Refusal::Huge => Dialect::HugeFormula,
            Refusal::Unknown(name) => Dialect::UnknownTexCommand { name },
            Refusal::Unreadable(offset) => {
                let near = tex.get(offset..).filter(|rest| !rest.trim().is_empty()).unwrap_or(tex);
                Dialect::BadFormula { near: near.trim().replace('\n', " ") }
            }
        })
    }

    fn convert(&mut self, tex: &'a str, display: MathDisplay) -> Result<String, Refusal> {
        self.spent += tex.len();
        if tex.len() > LONGEST || self.spent + self.macros.expanded > MOST_ON_PAGE {
            return Err(Refusal::Huge);
        }
        let tree = tree::parse(&self.macros.expand(tex)?)?;
        if tree::trimmed(&tree).is_empty() {
            return Ok(String::new());
        }
        self.numbers.line = Default::default();
        let mut writer = Writer::new(&mut self.numbers, display == MathDisplay::Inline);
        let written = writer.equation(&tree, false);
        self.spent += writer.tex.len().saturating_sub(2 * tex.len());
        written?;
        match converter::mathml(&writer.tex, display) {
            Ok(mathml) => Ok(styles::as_classes(&mathml)),
            Err(Refusal::Unreadable(offset)) => Err(Refusal::Unreadable(writer.origin(offset))),
            Err(refusal) => Err(refusal),
        }
    }
}
