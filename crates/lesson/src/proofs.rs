//! The sentences that were checked, for `check --proofs`.

use problem::Proof;

/// Their lines are counted from the start of the Markdown, as nothing before it is known here.
#[derive(Default)]
pub struct Proofs(pub(crate) Vec<Proof>);

impl Proofs {
    /// With the lines of the file, in which `front_matter` comes before the Markdown.
    pub fn in_file(mut self, front_matter: &str) -> Vec<Proof> {
        let lines_before = front_matter.matches('\n').count();
        for proof in &mut self.0 {
            proof.line += lines_before;
        }
        self.0
    }
}
