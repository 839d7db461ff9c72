//! The patterns of `publish` and `exclude`, such as `files/*.pdf`.
//!
//! Letter case does not matter. A pattern with no `/` fits a name in any folder, and one that fits a folder fits all
//! that is in it.

use std::collections::BTreeSet;

use globset::{Glob, GlobBuilder, GlobSet};
use problem::kinds::Privacy;
use problem::{Fault, Place, closest};

use super::Fields;
use crate::url::{ancestors, file_name};

/// Each is compared with every name in the folder.
const MOST_SLIPS: usize = 20;

#[derive(Default)]
pub(crate) struct Globs {
    set: GlobSet,
    /// In the set's order, and in lower case.
    patterns: Vec<String>,
    /// Those that have no `*`, as they were written.
    names: Vec<(String, Place)>,
}

impl Globs {
    pub(super) fn read(fields: &mut Fields, key: &str) -> Globs {
        let (mut globs, mut patterns): (Vec<Glob>, Vec<String>) = (Vec::new(), Vec::new());
        let all = fields.texts(key);
        for (written, place) in all.iter().cloned() {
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
            Ok(set) => Globs {
                set,
                patterns,
                names: all.into_iter().filter(|(name, _)| !name.contains('*')).collect(),
            },
            Err(_) => {
                fields.faults.push(Fault::error(fields.place(key), Privacy::TooManyPatterns));
                Globs::default()
            }
        }
    }

    /// A warning for each name that fits none of these files, but nearly fits one. A name with no near one may
    /// simply be of a folder that is empty or not yet made.
    pub(crate) fn slips<'a>(&self, files: impl Iterator<Item = &'a str>) -> Vec<Fault> {
        if self.names.is_empty() {
            return Vec::new();
        }
        let (mut fitting, mut known): (BTreeSet<&str>, BTreeSet<&str>) = (BTreeSet::new(), BTreeSet::new());
        for name in files {
            fitting.extend(self.fitting(name));
            known.extend(ancestors(name).chain([name]).flat_map(|path| [path, file_name(path)]));
        }
        let slip = |(written, place): &(String, Place)| {
            let typed = written.trim_matches('/').split(',').next()?.trim();
            let near_forms =
                [typed.to_owned(), format!("{typed}.md"), typed.trim_start_matches("content/").to_owned()];
            let meant = near_forms.iter().find_map(|form| closest(form, known.iter().copied()))?;
            Some(Fault::warning(
                *place,
                Privacy::FitsNothing { pattern: written.clone(), meant: meant.to_owned() },
            ))
        };
        let unfitting =
            self.names.iter().filter(|(written, _)| !fitting.contains(normalized(written).as_str()));
        unfitting.take(MOST_SLIPS).filter_map(slip).collect()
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
