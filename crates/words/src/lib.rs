//! Checks sentences. The `grammar` reads them into statements and knows no board; `proving` puts those to the solver
//! and knows no language. When in doubt, either says nothing.
//!
//! ```
//! let text = "X is on A1 and C3, and O is on B1 and B2. X plays A3. This is a fork.";
//! let sentences = words::check(text, words::Boards::default(), words::Setting::Prose);
//! let findings = &sentences[0].findings;
//! assert_eq!(&text[findings[0].words.clone()], "This is a fork");
//! assert!(findings[0].refutation.is_some());
//! ```

mod boards;
mod grammar;
mod proving;
mod statement;

pub use boards::{Boards, Section};
pub use grammar::{Setting, count_cells};
pub use proving::{Checked, Finding};

/// Whether `text` has words that some board could refute.
pub fn states_something(text: &str) -> bool {
    [true, false].into_iter().any(|has_diagram| may_be_false(text, has_diagram))
}

fn may_be_false(text: &str, has_diagram: bool) -> bool {
    let mut is_found = false;
    grammar::read_alone(text, has_diagram, |sentence| {
        is_found |= sentence.clauses.iter().any(|clause| clause.statement.can_be_false());
    });
    is_found
}

/// The sentences of `text` in which something was proved or refuted. With no boards, the text must set up its own.
pub fn check(text: &str, boards: Boards, setting: Setting) -> Vec<Checked> {
    let has_diagram = !boards.is_empty();
    let is_worth_reading = setting == Setting::Block
        || (has_diagram || grammar::may_set_up(text))
            && grammar::candidates(text, has_diagram).any(|sentence| may_be_false(sentence, has_diagram));
    if !is_worth_reading {
        return Vec::new();
    }
    let played = boards.played();
    let mut prover = proving::Prover::new(boards, setting == Setting::Commentary);
    let mut checked: Vec<Checked> = Vec::new();
    grammar::read(text, setting, has_diagram, played, |sentence| checked.extend(prover.sentence(sentence)));
    checked
}
