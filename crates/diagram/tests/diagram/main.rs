//! Blocks from their text to their markup. In these tests `/` separates a block's lines.

mod annotations;
mod claims;
mod finds;
mod goals;
mod markup;
mod misnamed;
mod names;
mod notation;
mod places;
mod questions;
mod replay;
mod tree;
mod worksheet;

use std::sync::LazyLock;

use diagram::{Block, Kind, Wording};
use problem::{Fault, Lang};
use view::{Phrase, Phrases};

fn parse(kind: Kind, text: &str) -> (Option<Block>, Vec<Fault>) {
    Block::parse(kind, &text.replace('/', "\n"))
}

#[track_caller]
fn accepted(kind: Kind, text: &str) -> Block {
    let (block, faults) = parse(kind, text);
    assert_eq!(faults, [], "{text}");
    block.unwrap()
}

/// Counted from the opening fence.
fn line_of(fault: &Fault, text: &str) -> usize {
    fault.place.span().map_or(0, |span| 1 + text[..span.start].matches(['/', '\n']).count())
}

/// `expected` is each fault as `line: cause`.
#[track_caller]
fn refused(kind: Kind, text: &str, expected: &[&str]) {
    let (block, faults) = parse(kind, text);
    let found: Vec<_> = faults
        .iter()
        .map(|fault| format!("{}: {}", line_of(fault, text), fault.kind.cause(Lang::English)))
        .collect();
    assert_eq!(found, expected, "{text}");
    assert!(block.is_none());
}

/// What stands between the fences of a block that the analysis page would copy.
fn printed(board: engine::Board, turn: engine::Mark) -> String {
    view::position_block(board, turn).trim_start_matches("```position\n").trim_end_matches("```\n").to_owned()
}

#[track_caller]
fn html(kind: Kind, text: &str) -> String {
    markup_of(&accepted(kind, text))
}

/// Each phrase reads as its key and its values, so these tests hold in any language.
fn markup_of(block: &Block) -> String {
    static PHRASES: LazyLock<Phrases> = LazyLock::new(|| {
        Phrases::new(|phrase| match phrase {
            Phrase::XSide => "X".to_owned(),
            Phrase::OSide => "O".to_owned(),
            Phrase::And | Phrase::Or => "+".to_owned(),
            _ if phrase.key().starts_with("line.") || phrase.key().starts_with("result.") => {
                phrase.key().to_owned()
            }
            _ => format!(
                "{}({{side}}{})",
                phrase.key(),
                phrase
                    .placeholders()
                    .unwrap_or_default()
                    .iter()
                    .map(|name| format!(" {{{name}}}"))
                    .collect::<String>()
            ),
        })
    });
    let mut html = String::new();
    block.write_html(&mut html, Wording { phrases: &PHRASES, typeset: &str::to_owned });
    html.replace('\u{a0}', " ")
}

/// Every value of an attribute, in order.
fn values<'a>(html: &'a str, attribute: &str) -> Vec<&'a str> {
    html.split(&format!(" {attribute}=\"")).skip(1).map(|rest| rest.split('"').next().unwrap()).collect()
}

/// `X`, `O` or `draw` under best play, by a search that shares nothing with the solver.
fn searched(position: engine::Position) -> &'static str {
    use engine::Ending;
    let (mover, other) = (position.turn().name(), position.turn().other().name());
    match position.ending() {
        Some(Ending::Won(winner)) => winner.name(),
        Some(Ending::Draw) => "draw",
        None if !position.wins().is_empty() => mover,
        None => {
            let moves = if position.blocks().is_empty() { position.moves() } else { position.blocks() };
            let results: Vec<&str> =
                moves.iter().map(|cell| searched(position.play(cell).unwrap())).collect();
            [mover, "draw"].into_iter().find(|wanted| results.contains(wanted)).unwrap_or(other)
        }
    }
}
