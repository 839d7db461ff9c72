//! All that an exercise can say and draw. The build writes it into the page, so the `play` bundle explains nothing.

use alloc::string::String;

use engine::{Cell, Position};

use crate::slip::Slip;
use crate::{Phrases, Stroke, cut};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    /// Whether the answer is right, and why.
    Verdict(Cell),
    /// The strokes that go with the verdict, for [`Stroke::parse`].
    Proof(Cell),
    /// What went wrong, with the right cell kept back. Empty where the verdict does not give that away.
    /// A right move has one only if it is not of the kind that is asked for.
    Slip(Cell),
    Hint,
}

const FOR_EACH_CELL: [fn(Cell) -> Remark; 3] = [Remark::Verdict, Remark::Proof, Remark::Slip];

impl Remark {
    /// The attribute of an exercise's root that holds [`Remark::script`] or, if it has a goal, only the author's hint.
    pub const ATTRIBUTE: &str = "data-remarks";

    /// Asks the solver. `own_hint` is the author's.
    pub fn work_out(self, position: Position, own_hint: Option<&str>, phrases: &Phrases) -> String {
        let mut speech = phrases.speech();
        match (self, own_hint) {
            (Remark::Verdict(cell), _) => speech.verdict(position, cell).finish(),
            (Remark::Proof(cell), _) => Stroke::text(&Stroke::proof(position, cell)),
            (Remark::Slip(cell), _) => {
                Slip::of(position, cell).map(|slip| speech.slip(slip).finish()).unwrap_or_default()
            }
            (Remark::Hint, Some(hint)) => hint.into(),
            (Remark::Hint, None) => speech.hint(position).finish(),
        }
    }

    /// Every remark on a position, one to a line. A taken cell's lines are empty.
    pub fn script(position: Position, own_hint: Option<&str>, phrases: &Phrases) -> String {
        Remark::script_declining(position, own_hint, phrases, |_| None)
    }

    /// [`Remark::script`], where `decline` has the words for each right move that is not accepted.
    pub fn script_declining(
        position: Position,
        own_hint: Option<&str>,
        phrases: &Phrases,
        decline: impl Fn(Cell) -> Option<String>,
    ) -> String {
        let mut script = String::new();
        for cell in Cell::ALL {
            let declined = decline(cell);
            for remark in FOR_EACH_CELL.map(|remark| remark(cell)) {
                match &declined {
                    Some(_) if remark == Remark::Proof(cell) => {}
                    Some(words) => script += words,
                    None if position.moves().contains(cell) => {
                        script += &remark.work_out(position, None, phrases)
                    }
                    None => {}
                }
                script.push('\n');
            }
        }
        script + &Remark::Hint.work_out(position, own_hint, phrases)
    }

    /// Its line of a [`Remark::script`].
    pub fn look_up(self, script: &str) -> Option<&str> {
        let (cells_before, place) = match self {
            Remark::Verdict(cell) => (cell.index(), 0),
            Remark::Proof(cell) => (cell.index(), 1),
            Remark::Slip(cell) => (cell.index(), 2),
            Remark::Hint => (Cell::ALL.len(), 0),
        };
        let mut rest = script;
        for _ in 0..cells_before * FOR_EACH_CELL.len() + place {
            rest = cut(rest, b'\n')?.1;
        }
        Some(cut(rest, b'\n').map_or(rest, |(line, _)| line))
    }
}
