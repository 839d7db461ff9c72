//! Whether one worksheet prints the answers that another withholds.

use engine::Position;

use super::{Answers, Worksheet};

/// What a worksheet was dealt, and what it does with the answers.
///
/// It holds the tasks themselves and not the order for them, since many orders deal the same ones: themes that are
/// reordered, split or `mixed`, and often the same number of tasks in other variants. A key shows each task's board,
/// so it answers them however they are numbered.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Deal {
    /// Those of all variants, sorted.
    tasks: Box<[Position]>,
    answers: Answers,
}

impl Deal {
    pub(super) fn of(worksheet: &Worksheet) -> Deal {
        let mut tasks: Vec<Position> =
            worksheet.order.deal().iter().flatten().map(|task| task.position).collect();
        tasks.sort_unstable();
        Deal { tasks: tasks.into(), answers: worksheet.answers }
    }

    pub fn withholds_answers(&self) -> bool {
        self.answers == Answers::Withheld
    }

    pub fn prints_answers(&self) -> bool {
        !self.withholds_answers()
    }

    /// Whether this one prints the answers that `other` withholds.
    pub fn gives_away(&self, other: &Deal) -> bool {
        self.prints_answers() && other.withholds_answers() && self.key() == other.key()
    }

    /// For grouping: only deals with equal keys can give each other away.
    pub fn key(&self) -> &[Position] {
        &self.tasks
    }
}
