//! The pictures among the copied files, and the small copies that pages may show in their place.

use std::sync::atomic::{AtomicBool, Ordering};

use picture::Size;
use problem::Problem;
use rayon::prelude::*;

use super::{Generated, Plan, Target};
use crate::input::File;
use crate::pictures::{Small, Survey};

/// It is written only if something shows it.
pub(crate) struct SmallCopy {
    pub(crate) source: File,
    pub(crate) small: Small,
    is_shown: AtomicBool,
}

impl SmallCopy {
    pub(crate) fn is_shown(&self) -> bool {
        self.is_shown.load(Ordering::Relaxed)
    }
}

impl Plan {
    pub(crate) fn add_pictures(&mut self, problems: &mut Vec<Problem>) {
        let surveys: Vec<_> = self.copies.par_iter().map(|file| Survey::of(&file.name, &file.path)).collect();
        for (file, survey) in self.copies.iter().zip(surveys) {
            let Ok(Survey { size, small, warning }) = survey.map_err(|problem| problems.push(problem)) else {
                continue;
            };
            problems.extend(warning.map(|kind| Problem::warning(&file.path, kind)));
            let shown = small.as_ref().map_or(&file.name, |small| &small.path);
            self.pictures.extend(size.map(|size| (file.name.clone(), (shown.clone(), size))));
            // Two files with the same picture share a copy.
            if let Some(small) = small.filter(|small| !self.small_copies.contains_key(&small.path)) {
                let path = small.path.clone();
                self.outputs.entry(path.clone()).or_insert(Target::Generated(self.generated.len()));
                self.generated.push((path.clone(), Generated::SmallCopy));
                let copy = SmallCopy { source: file.clone(), small, is_shown: AtomicBool::new(false) };
                self.small_copies.insert(path, copy);
            }
        }
    }

    pub(crate) fn small_copy_of(&self, path: &str) -> Option<&SmallCopy> {
        self.small_copies.get(&self.pictures.get(path)?.0)
    }

    /// The output to show for the picture at this path, and its size. Asking is what gets a small copy written.
    pub(crate) fn show_picture(&self, path: &str) -> Option<(&str, Size)> {
        let (shown, size) = self.pictures.get(path)?;
        if let Some(copy) = self.small_copy_of(path) {
            copy.is_shown.store(true, Ordering::Relaxed);
        }
        Some((shown, *size))
    }
}
