//! The pictures among the copied files, and the small copies that pages may show in their place.

use std::sync::atomic::{AtomicBool, Ordering};

use picture::Size;
use problem::Problem;
use rayon::prelude::*;

use super::{Generated, Plan, Target};
use crate::input::File;
use crate::pictures::{Small, Survey, costly};

pub(super) struct Picture {
    /// The path of what a page shows for it: itself, or its small copy.
    shown: String,
    size: Option<Size>,
    /// Given only if something shows it.
    cost_warning: Option<Problem>,
    is_shown: AtomicBool,
}

/// It is written only if something shows it.
pub(crate) struct PlannedCopy {
    pub(crate) source: File,
    pub(crate) small: Small,
    is_shown: AtomicBool,
}

impl PlannedCopy {
    pub(crate) fn is_shown(&self) -> bool {
        self.is_shown.load(Ordering::Relaxed)
    }
}

impl Plan {
    pub(crate) fn add_pictures(&mut self, problems: &mut Vec<Problem>) {
        let surveys: Vec<_> = self.copies.par_iter().map(|file| Survey::of(&file.name, &file.path)).collect();
        for (file, survey) in self.copies.iter().zip(surveys) {
            let Ok(Survey { size, small, bytes, warning }) = survey.map_err(|problem| problems.push(problem))
            else {
                continue;
            };
            if let Some(bytes) = bytes {
                let shown = small.as_ref().map_or(&file.name, |small| &small.path).clone();
                let cost_warning = costly(&file.path, bytes).filter(|_| small.is_none() && warning.is_none());
                let picture = Picture { shown, size, cost_warning, is_shown: AtomicBool::new(false) };
                self.pictures.insert(file.name.clone(), picture);
            }
            problems.extend(warning.map(|kind| Problem::warning(&file.path, kind)));
            // Two files with the same picture share a copy.
            if let Some(small) = small.filter(|small| !self.small_copies.contains_key(&small.path)) {
                let path = small.path.clone();
                self.outputs.entry(path.clone()).or_insert(Target::Generated(self.generated.len()));
                self.generated.push((path.clone(), Generated::SmallCopy));
                let copy = PlannedCopy { source: file.clone(), small, is_shown: AtomicBool::new(false) };
                self.small_copies.insert(path, copy);
            }
        }
    }

    pub(crate) fn small_copy_of(&self, path: &str) -> Option<&PlannedCopy> {
        self.small_copies.get(&self.pictures.get(path)?.shown)
    }

    /// The output to show for the picture at this path, and its size. Asking is what gets a small copy written.
    pub(crate) fn show_picture(&self, path: &str) -> Option<(&str, Size)> {
        let picture = self.pictures.get(path)?;
        picture.is_shown.store(true, Ordering::Relaxed);
        if let Some(copy) = self.small_copy_of(path) {
            copy.is_shown.store(true, Ordering::Relaxed);
        }
        Some((&picture.shown, picture.size?))
    }

    /// About the heavy pictures that pages show as they are. Known once every page is rendered.
    pub(crate) fn cost_warnings(&self) -> impl Iterator<Item = Problem> {
        let shown = self.pictures.values().filter(|picture| picture.is_shown.load(Ordering::Relaxed));
        shown.filter_map(|picture| picture.cost_warning.clone())
    }
}
