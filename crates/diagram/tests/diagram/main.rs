//! Blocks from their text to their markup. In these tests `/` separates a block's lines.

mod claims;
mod goals;
mod markup;
mod names;
mod notation;

use diagram::{Block, Kind};
use problem::{Fault, Lang};

fn parse(kind: Kind, text: &str) -> (Option<Block>, Vec<Fault>) {
    Block::parse(kind, &text.replace('/', "\n"))
}

#[track_caller]
fn accepted(kind: Kind, text: &str) -> Block {
    let (block, faults) = parse(kind, text);
    assert_eq!(faults, [], "{text}");
    block.unwrap()
}

/// `expected` is each fault as `line: cause`.
#[track_caller]
fn refused(kind: Kind, text: &str, expected: &[&str]) {
    let (block, faults) = parse(kind, text);
    let found: Vec<_> =
        faults.iter().map(|fault| format!("{}: {}", fault.line, fault.kind.cause(Lang::English))).collect();
    assert_eq!(found, expected, "{text}");
    assert!(block.is_none());
}

/// What stands between the fences of a block that the analysis page would copy.
fn printed(board: engine::Board, turn: engine::Mark) -> String {
    view::position_block(board, turn).trim_start_matches("```position\n").trim_end_matches("```\n").to_owned()
}
