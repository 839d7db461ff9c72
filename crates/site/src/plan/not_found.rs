//! A 404 page for the root, and one for the folder of each further language.

use std::collections::BTreeSet;

use super::{Codes, Generated, Plan};
use crate::paths::NOT_FOUND;

impl Plan {
    /// The author's own page takes the place of a stock one. `script` is the path of what chooses among them.
    pub(crate) fn add_not_found(&mut self, codes: Codes, script: &str) {
        let listed = self.pages.iter().filter(|page| page.is_listed());
        let others: BTreeSet<usize> =
            listed.map(|page| page.language).filter(|&language| language != codes.default).collect();
        let in_folders =
            others.iter().map(|&language| (format!("{}/{NOT_FOUND}", codes.all[language]), language));
        for (path, language) in in_folders.chain([(NOT_FOUND.to_owned(), codes.default)]) {
            if !self.outputs.contains_key(&path) {
                self.generate(&path, Generated::NotFound(language));
            }
        }
        if !others.is_empty() {
            self.generate(script, Generated::NotFoundScript);
        }
    }

    pub(crate) fn has_translated_not_found(&self) -> bool {
        self.generated.iter().any(|(_, file)| *file == Generated::NotFoundScript)
    }
}
