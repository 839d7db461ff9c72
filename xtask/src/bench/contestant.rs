//! One generator with one course, and its measurements.

use std::path::{Path, PathBuf};
use std::process::Command;

use commands::Result;
use walkdir::WalkDir;

use super::course::Course;
use super::generators::Program;
use super::measure::{Samples, measure};

pub(super) struct Contestant {
    program: Program,
    pub(super) project: PathBuf,
    pages: usize,
    pub(super) seconds: Samples,
    peak_bytes: u64,
}

impl Contestant {
    pub(super) fn new(program: &Program, course: &Course, folder: &Path) -> Result<Contestant> {
        Ok(Contestant {
            program: program.clone(),
            project: program.generator.write_project(folder, course)?,
            pages: course.length,
            seconds: Samples::default(),
            peak_bytes: 0,
        })
    }

    /// Round 0 only warms the disk cache. Outputs stay until the end: a disk that has just deleted files is slow to make new ones.
    pub(super) fn build(&mut self, round: usize) -> Result<()> {
        let Program { generator, path, label } = &self.program;
        let out = self.project.with_extension(format!("out-{round}"));
        let cost = measure(Command::new(path).args(generator.arguments()).arg(&out), &self.project)?;

        let is_page = |entry: &walkdir::DirEntry| {
            entry.path().extension().is_some_and(|ending| ending == generator.ending())
        };
        let written = WalkDir::new(&out).into_iter().flatten().filter(is_page).count();
        if written < self.pages {
            return Err(format!("{label} wrote {written} of {} pages", self.pages).into());
        }
        if round > 0 {
            self.seconds.push(cost.seconds);
            self.peak_bytes = self.peak_bytes.max(cost.peak_bytes);
        }
        Ok(())
    }

    pub(super) fn row(&self, baseline: f64) -> String {
        let (median, range) = (self.seconds.median(), self.seconds.range(3));
        let (ratio, megabytes) = (median / baseline, self.peak_bytes / 1_000_000);
        format!(
            "{:<23}{:>7}{median:>8.3} s{range:>16} s{ratio:>7.2}×{megabytes:>10} MB",
            self.program.label, self.pages
        )
    }
}
