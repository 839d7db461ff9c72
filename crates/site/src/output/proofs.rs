//! A sink that keeps no file, only the sentences that were checked.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use problem::{Problem, Proof};

use super::Sink;

#[derive(Default)]
pub(crate) struct Proofs(Mutex<BTreeMap<PathBuf, Vec<Proof>>>);

impl Proofs {
    pub(crate) fn by_source(self) -> BTreeMap<PathBuf, Vec<Proof>> {
        self.0.into_inner().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Sink for Proofs {
    fn put(&self, _: &str, _: &[u8]) -> Result<(), Problem> {
        Ok(())
    }

    fn stream(&self, _: &str, _: &Path) -> Result<(), Problem> {
        Ok(())
    }

    fn note_proofs(&self, source: &Path, proofs: Vec<Proof>) {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).insert(source.to_owned(), proofs);
    }
}
