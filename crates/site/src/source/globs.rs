//! The patterns of `publish` and `exclude`, such as `files/*.pdf`.
//!
//! Letter case does not matter. A pattern with no `/` fits a name in any folder, and one that fits a folder fits all
//! that is in it.

use globset::{Glob, GlobBuilder, GlobSet};
use problem::Fault;
use problem::kinds::Privacy;

use super::Fields;
use crate::url::ancestors;

#[derive(Default)]
pub(crate) struct Globs {
    set: GlobSet,
    /// In the set's order, and in lower case.
    patterns: Vec<String>,
}

impl Globs {
    pub(super) fn read(fields: &mut Fields, key: &str) -> Globs {
        let (mut globs, mut patterns): (Vec<Glob>, Vec<String>) = (Vec::new(), Vec::new());
        for (written, place) in fields.texts(key) {
            let pattern = normalized(&written);
            // Brackets are common in files' names, so each pattern also stands for the name that it spells.
            let literal = globset::escape(&pattern).replace("[*]", "*");
            match (glob(&pattern), glob(&literal)) {
                (Ok(as_pattern), Ok(as_name)) if !pattern.split('/').any(|part| part == "..") => {
                    globs.extend([as_pattern, as_name]);
                    patterns.extend([pattern.clone(), pattern]);
                }
                _ => fields.faults.push(Fault::error(place, Privacy::NotAPattern { pattern: written })),
            }
        }
        match GlobSet::new(globs) {
            Ok(set) => Globs { set, patterns },
            Err(_) => {
                fields.faults.push(Fault::error(fields.place(key), Privacy::TooManyPatterns));
                Globs::default()
            }
        }
    }

    pub(crate) fn fits(&self, name: &str) -> bool {
        self.fitting(name).next().is_some()
    }

    /// The patterns that fit this file or a folder above it.
    pub(crate) fn fitting(&self, name: &str) -> impl Iterator<Item = &str> {
        let mut indexes: Vec<usize> = Vec::new();
        if !self.set.is_empty() {
            let name = name.to_lowercase();
            indexes.extend(ancestors(&name).chain([name.as_str()]).flat_map(|path| self.set.matches(path)));
        }
        indexes.into_iter().map(|index| self.patterns[index].as_str())
    }
}

/// From the content folder, with `/` between the parts and at neither end.
fn normalized(written: &str) -> String {
    let pattern = written.trim().to_lowercase().replace('\\', "/");
    let pattern = pattern.trim_end_matches('/');
    if pattern.contains('/') {
        pattern.trim_start_matches("./").trim_start_matches('/').to_owned()
    } else {
        format!("**/{pattern}")
    }
}

fn glob(pattern: &str) -> Result<Glob, globset::Error> {
    GlobBuilder::new(pattern).literal_separator(true).backslash_escape(false).build()
}
