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

use std::ops::Range;

use grammar::Pace;

pub use boards::{Boards, Section};
pub use grammar::{ASIDE, BREAK, ITEM, OPTION, Setting, names_cell};
pub use proving::{Checked, Finding};

/// Whether `text` has words that some board could refute.
pub fn states_something(text: &str) -> bool {
    let sentences = grammar::read(text, Pace::Careful, Setting::Block, true);
    let mut said = sentences.iter().flat_map(|sentence| &sentence.said);
    said.any(|said| said.is_earnest && said.statement.can_be_false())
}

/// The sentences of `text` in which something was proved or refuted. With no boards, the text must set up its own.
pub fn check(text: &str, boards: Boards, setting: Setting) -> Vec<Checked> {
    let has_diagram = !boards.is_empty();
    let part = if has_diagram { 0..text.len() } else { grammar::worth_reading(text) };
    if part.is_empty() {
        return Vec::new();
    }
    let prove =
        |pace: Pace| proving::prove(grammar::read(text, pace, setting, has_diagram), &boards, setting);
    let checked = prove(Pace::Skimming(part));
    // The words that were skipped may show a falsehood to be a guess, or to be about another board.
    if refuted(&checked).is_empty() {
        return checked;
    }
    let mut checked = prove(Pace::Careful);
    if let Some(start) = grammar::start_of_quiz(text, &refuted(&checked)) {
        checked.retain(|checked| checked.sentence.end <= start);
    }
    checked
}

fn refuted(checked: &[Checked]) -> Vec<&Range<usize>> {
    let findings = checked.iter().flat_map(|sentence| &sentence.findings);
    findings.filter(|finding| finding.refutation.is_some()).map(|finding| &finding.words).collect()
}
