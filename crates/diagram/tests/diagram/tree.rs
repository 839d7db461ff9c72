use std::collections::BTreeSet;

use diagram::{Block, Kind};
use engine::{Mark, Position};
use view::Record;

use crate::{html, markup_of, parse, printed, refused, searched, values};

/// Checks the node that `html` starts with and all under it, and returns what follows.
fn check_node(html: &str, position: Position, depth: usize) -> &str {
    let (node, mut rest) = html.split_once("</div>").unwrap();
    assert_eq!(values(node, "data-result"), [searched(position)]);
    let shape = |cell| position.play(cell).unwrap().board().canonical();
    let mut missing: BTreeSet<_> = position.moves().iter().filter(|_| depth > 0).map(shape).collect();
    while !missing.is_empty() {
        rest = &rest[rest.find("<li").unwrap()..];
        let head = rest.split_once("</div>").unwrap().0;
        let start = format!("{}.{}", values(head, "data-board")[0], position.turn().other().name());
        let child = Record::parse_position(&start).unwrap();
        let cell = position.moves().iter().find(|&cell| position.play(cell) == Some(child)).unwrap();
        assert!(missing.remove(&shape(cell)), "a twin is drawn twice: {head}");
        let twins = position.moves().such_that(|other| shape(other) == shape(cell)).len();
        assert_eq!([head.contains(&format!("×{twins}")), head.contains("tree.twins")], [twins > 1; 2]);
        let is_right = position.right_moves().contains(cell);
        assert_eq!([head.contains("\"sound\""), head.contains("tree.right")], [is_right; 2]);
        rest = check_node(rest, child, depth - 1);
    }
    rest.trim_start_matches("</ul>").strip_prefix("</li>").expect("the node has no further child")
}

#[test]
fn every_position_has_a_true_tree_at_the_default_depth_and_the_greatest_that_fits() {
    let starts = Position::all().filter(|position| position.ending().is_none());
    for position in starts.filter(|position| position.turn() == Mark::X) {
        let grid = printed(position.board(), Mark::X);
        let at = |depth: usize| Block::parse(Kind::Tree, &format!("{grid}depth: {depth}"));
        assert_eq!(Block::parse(Kind::Tree, &grid), (at(2).0, vec![]));
        if position.board() != position.board().canonical() {
            continue;
        }
        let depth = at(9).1.first().map_or(9, |fault| {
            fault.kind.cause(problem::Lang::English).rsplit(' ').next().unwrap().parse().unwrap()
        });
        assert!(depth == 9 || at(depth + 1).0.is_none());
        let html = markup_of(&at(depth).0.unwrap());
        check_node(&html, position, depth);
        assert!(html.matches("<li").count() <= 100);
        // The stylesheet has room for no more.
        assert!(!html.contains("sideways columns-6"), "{grid}");
    }
}

#[test]
fn the_opening_has_three_moves_and_twelve_replies() {
    let boards = |text: &str| values(&html(Kind::Tree, text), "data-board").join(" ");
    assert_eq!(boards("depth: 1"), "--------- X-------- -X------- ----X----");
    assert_eq!(boards("turn: O/depth: 1"), "--------- O-------- -O------- ----O----");
    assert_eq!(boards("").split(' ').count(), 1 + 3 + 12);
}

#[test]
fn a_tree_too_large_or_of_a_finished_game_is_refused() {
    for (text, expected) in [
        (
            "depth: 4294967295",
            "1: this tree would have more than 100 boards; the greatest depth that fits is 3",
        ),
        ("depth: 0", "1: `depth` must be a whole number from 1 to 4294967295"),
        ("XXX/OO./...", "1: a tree needs a game in progress, but X has already won"),
    ] {
        refused(Kind::Tree, text, &[expected]);
    }
    assert_eq!(parse(Kind::Tree, "глубина: 3"), parse(Kind::Tree, "depth: 3"));
}
