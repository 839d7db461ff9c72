//! A game tree as a nested list of small boards. The stylesheet joins them with lines.

use engine::{Cell, Ending, Mark, Position};
use view::{Canvas, Phrase};

use super::{Branch, Tree, branches};
use crate::markup::{Html, say_result};
use crate::result;

/// The most boards that are legible side by side on a phone.
const MOST_ACROSS: usize = 6;

/// Which signs the key must explain.
#[derive(Default)]
struct Drawn {
    mistakes: bool,
    twins: bool,
}

impl Html<'_> {
    pub(super) fn tree(&mut self, tree: &Tree) {
        let phrases = self.wording.phrases;
        let (layout, columns) =
            if tree.leaves <= MOST_ACROSS { ("downwards", tree.leaves) } else { ("sideways", tree.depth) };
        self.raw(&format!("<figure class=\"game-tree {layout} columns-{columns}\">"));
        if let Some(caption) = &tree.caption {
            self.caption(caption);
        }
        self.raw("<ul role=\"list\" aria-label=\"").phrase(Phrase::TreeName).raw("\">");
        let mut speech = phrases.speech();
        speech.marks(tree.root.board()).say(Phrase::Turn, tree.root.turn());
        self.open_node(tree.root, "root", &say_result(&mut speech, tree.root).finish(), None);
        self.close_node(tree.root);
        let mut drawn = Drawn::default();
        self.children(tree.root, tree.depth, &mut drawn);
        self.raw("</li></ul>");
        self.tree_key(tree.root.turn(), &drawn);
        self.raw("</figure>");
    }

    fn children(&mut self, position: Position, depth: usize, drawn: &mut Drawn) {
        if depth == 0 || position.ending().is_some() {
            return;
        }
        let branches = branches(position);
        let is_leaf = |branch: &Branch| depth == 1 || branch.after.ending().is_some();
        let are_leaves = branches.len() > 1 && branches.iter().all(is_leaf);
        self.raw(if are_leaves { "<ul role=\"list\" class=\"leaves\">" } else { "<ul role=\"list\">" });
        for branch in branches {
            let is_right = position.right_moves().contains(branch.cell);
            let description = self.describe_branch(position.turn(), &branch, is_right);
            self.open_node(
                branch.after,
                if is_right { "sound" } else { "unsound" },
                &description,
                Some(branch.cell),
            );
            self.raw(branch.cell.name()).raw(if is_right { "" } else { "?" });
            if !branch.twins.is_empty() {
                self.raw(&format!("<small>×{}</small>", branch.twins.len() + 1));
            }
            self.close_node(branch.after);
            drawn.mistakes |= !is_right;
            drawn.twins |= !branch.twins.is_empty();
            self.children(branch.after, depth - 1, drawn);
            self.raw("</li>");
        }
        self.raw("</ul>");
    }

    fn describe_branch(&self, side: Mark, branch: &Branch, is_right: bool) -> String {
        let phrases = self.wording.phrases;
        let mut speech = phrases.speech();
        speech.say_at(Phrase::Moved, side, branch.cell);
        speech.say(if is_right { Phrase::RightMove } else { Phrase::Mistake }, side);
        say_result(&mut speech, branch.after);
        if !branch.twins.is_empty() {
            speech.say_with(Phrase::Twins, side, &[("cells", &phrases.list(branch.twins, Phrase::Or))]);
        }
        speech.finish()
    }

    /// Leaves the line under the picture open, for the move's name.
    fn open_node(&mut self, position: Position, class: &str, description: &str, latest: Option<Cell>) {
        self.raw("<li class=\"").raw(class).raw("\"").board_attribute(position.board());
        self.raw(" data-result=\"").raw(result::name(position.result()).english).raw("\"><div>");
        self.open_picture(description, Canvas::SMALL_ATTRIBUTES);
        let mut canvas = Canvas::small(self.out);
        match latest {
            Some(cell) => canvas.played(position.board(), cell),
            None => canvas.board(position.board()),
        }
        self.raw("</svg><p aria-hidden=\"true\">");
    }

    fn close_node(&mut self, position: Position) {
        self.badge(position.result()).raw("</p></div>");
    }

    fn badge(&mut self, result: Ending) -> &mut Self {
        self.raw(match result {
            Ending::Won(Mark::X) => "<i class=\"x\">X</i>",
            Ending::Won(Mark::O) => "<i class=\"o\">O</i>",
            Ending::Draw => "<i>=</i>",
        })
    }

    fn tree_key(&mut self, turn: Mark, drawn: &Drawn) {
        let phrases = self.wording.phrases;
        self.open_key(Some(turn));
        self.raw("<span>").phrase(Phrase::TreeResultKey).raw("</span> ");
        for winner in Mark::BOTH {
            let meaning = phrases.speech().say(Phrase::TreeWinnerKey, winner).finish();
            self.raw("<span>").badge(Ending::Won(winner)).raw(" ").text(&meaning).raw("</span> ");
        }
        self.raw("<span>").badge(Ending::Draw).raw(" ").phrase(Phrase::ResultDraw).raw("</span><br>");
        let lines =
            [(true, "sound", Phrase::TreeRightKey), (drawn.mistakes, "unsound", Phrase::TreeMistakeKey)];
        for (_, class, meaning) in lines.into_iter().filter(|&(is_drawn, ..)| is_drawn) {
            self.raw("<span class=\"").raw(class).raw("\">").phrase(meaning).raw("</span> ");
        }
        self.signs(false, if drawn.twins { &[Phrase::TwinsKey] } else { &[] });
        self.raw("</p>");
    }
}
