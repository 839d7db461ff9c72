//! TeX becomes MathML. A formula that cannot stays as it was typed.

mod signs;
#[cfg(test)]
mod tests;

use math_core::{LatexToMathML, MathDisplay};
use problem::Fault;
use problem::kinds::Dialect;
use pulldown_cmark::{CodeBlockKind, Event, Tag, TagEnd};

use crate::html::escaped;
use crate::model::{Item, Node, Page};

/// The converter recurses, and has no limit of its own.
const DEEPEST: usize = 120;
/// In bytes of TeX: one formula, and all on a page.
const LONGEST: usize = 5_000;
const MOST_ON_PAGE: usize = 500_000;

pub(crate) fn run(page: &mut Page) {
    let (mut total, mut image_depth): (usize, usize) = (0, 0);
    for index in 0..page.nodes.len() {
        let node = &page.nodes[index];
        // A fence has no signs, and takes three nodes.
        let (tex, signs): (&str, &str) = match (node.event(), page.nodes.get(index + 1).and_then(Node::event))
        {
            (Some(Event::InlineMath(tex)), _) if image_depth == 0 => {
                (crate::read::without_added_braces(tex), "$")
            }
            (Some(Event::DisplayMath(tex)), _) if image_depth == 0 => (tex, "$$"),
            (Some(Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info)))), Some(Event::Text(tex)))
                if info.trim() == "math" =>
            {
                (tex, "")
            }
            (event, _) => {
                image_depth += usize::from(matches!(event, Some(Event::Start(Tag::Image { .. }))));
                image_depth -= usize::from(matches!(event, Some(Event::End(TagEnd::Image))));
                continue;
            }
        };
        total += tex.len();
        let display = if signs == "$" { MathDisplay::Inline } else { MathDisplay::Block };
        let converted = if total > MOST_ON_PAGE {
            Err(Dialect::HugeFormula)
        } else {
            mathml(tex.trim_matches('`'), display)
        };
        match converted {
            Ok(mathml) => {
                let length = if signs.is_empty() { 3 } else { 1 };
                let mut markup = Some(mathml);
                for node in &mut page.nodes[index..index + length] {
                    node.item = Item::Markup(markup.take().unwrap_or_default());
                }
            }
            Err(why) => {
                page.faults.push(Fault::warning(page.file.place(node.span.clone()), why));
                if !signs.is_empty() {
                    page.nodes[index].item = Item::Markup(escaped(&[signs, tex, signs].concat()));
                }
            }
        }
    }
}

fn mathml(tex: &str, display: MathDisplay) -> Result<String, Dialect> {
    if tex.len() > LONGEST || may_be_too_deep(tex) {
        return Err(Dialect::HugeFormula);
    }
    // To TeX a bare `%` starts a comment, and `50% + 1` would lose its end.
    let tex = tex.replace("\\%", "%").replace('%', "\\%");
    let unreadable = |offset: usize| {
        let near = tex.get(offset..).filter(|rest| !rest.trim().is_empty()).unwrap_or(&tex);
        Dialect::BadFormula { near: near.trim().replace('\n', " ") }
    };
    if let Some(offset) = colour_across_cells(&tex) {
        return Err(unreadable(offset));
    }
    let mut mathml = convert(&tex, display).map_err(unreadable)?;
    if let Some(disguised) = signs::disguised(&tex) {
        if signs::has_stand_in(&mathml) {
            return Err(unreadable(0));
        }
        mathml = signs::escaped(&convert(&disguised, display).map_err(|_| unreadable(0))?);
    }
    let mathml = without_styles(&mathml);
    Ok(match display {
        MathDisplay::Inline => mathml,
        // A wide formula scrolls within this box, by keyboard too.
        MathDisplay::Block => format!("<span class=\"formula\" tabindex=\"0\">{mathml}</span>"),
    })
}

/// The error is the offset of what cannot be read.
fn convert(tex: &str, display: MathDisplay) -> Result<String, usize> {
    // A fault in the converter must not stop the build.
    match std::panic::catch_unwind(|| LatexToMathML::default().convert_with_local_state(tex, display)) {
        Ok(Ok(converted)) => Ok(converted.mathml),
        Ok(Err(error)) => Err(error.0.start),
        Err(_) => Err(0),
    }
}

/// A `\color` whose group goes on into a table's next cell, at which the converter panics.
fn colour_across_cells(tex: &str) -> Option<usize> {
    tex.match_indices("\\color").map(|(offset, _)| offset).find(|&offset| {
        let mut depth: isize = 0;
        let rest = &tex.as_bytes()[offset..];
        rest.windows(2).find_map(|pair| {
            depth += isize::from(pair[0] == b'{') - isize::from(pair[0] == b'}');
            let ends_cell = depth == 0 && (pair[0] == b'&' || pair == b"\\\\");
            (depth < 0 || ends_cell).then_some(ends_cell)
        }) == Some(true)
    })
}

/// Any command or script may take all that follows it in its group, as `\sqrt\sqrt 2` does.
fn may_be_too_deep(tex: &str) -> bool {
    let (mut depth, mut outer): (usize, Vec<usize>) = (0, Vec::new());
    let mut signs = tex.chars();
    while let Some(sign) = signs.next() {
        match sign {
            '{' => {
                outer.push(depth);
                depth += 1;
            }
            '}' => depth = outer.pop().unwrap_or(depth),
            '^' | '_' => depth += 1,
            '\\' => depth += usize::from(signs.next().is_some()),
            _ => {}
        }
        if depth > DEEPEST {
            return true;
        }
    }
    false
}

/// A strict content policy refuses `style` attributes. What matters in them is alignment and colour.
/// Every angle bracket here is a tag's, as those of the author's text are escaped.
fn without_styles(mathml: &str) -> String {
    let mut plain = String::with_capacity(mathml.len());
    for piece in mathml.split_inclusive('>') {
        let (text, tag) = piece.split_at(piece.rfind('<').unwrap_or(piece.len()));
        let styled = tag.rsplit_once(" style=\"");
        let Some((start, (style, end))) =
            styled.and_then(|(start, rest)| Some((start, rest.split_once('"')?)))
        else {
            plain += piece;
            continue;
        };
        let value =
            |name: &str| style.split(';').find_map(|rule| rule.trim().strip_prefix(name)).map(str::trim);
        plain.extend([text, start]);
        for (property, attribute) in [("text-align:", "columnalign"), ("color:", "mathcolor")] {
            plain.extend(value(property).map(|value| format!(" {attribute}=\"{value}\"")));
        }
        plain += end;
    }
    plain
}
