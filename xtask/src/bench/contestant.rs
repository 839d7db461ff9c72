//! One generator with one course, and its measurements.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

use commands::Result;
use wait4::Wait4;
use walkdir::WalkDir;

use super::course::Course;
use super::generators::Generator;

pub(super) struct Contestant {
    generator: Generator,
    label: String,
    program: PathBuf,
    pub(super) project: PathBuf,
    pages: usize,
    /// Sorted.
    seconds: Vec<f64>,
    peak_bytes: u64,
}

impl Contestant {
    pub(super) fn new(
        generator: Generator,
        program: &Path,
        version: &str,
        course: &Course,
        folder: &Path,
    ) -> Result<Contestant> {
        let project = folder.join(format!("{}-{}", generator.name(), course.length));
        generator.write_project(&project, course)?;
        let label = format!("{} {version}", generator.name());
        Ok(Contestant {
            generator,
            label,
            program: program.to_owned(),
            project,
            pages: course.length,
            seconds: Vec::new(),
            peak_bytes: 0,
        })
    }

    /// Round 0 only warms the disk cache. Outputs stay until the end: a disk that has just deleted files is slow to make new ones.
    pub(super) fn build(&mut self, round: usize) -> Result<()> {
        let (out, log_path) =
            (self.project.with_extension(format!("out-{round}")), self.project.with_extension("log"));
        let log = File::create(&log_path)?;
        let mut command = Command::new(&self.program);
        command
            .current_dir(&self.project)
            .args(self.generator.arguments())
            .arg(&out)
            .stdout(log.try_clone()?)
            .stderr(log);
        flush_disk();
        let started = Instant::now();
        let usage = command.spawn()?.wait4()?;
        let seconds = started.elapsed().as_secs_f64();

        let is_page = |entry: &walkdir::DirEntry| {
            entry.path().extension().is_some_and(|ending| ending == self.generator.ending())
        };
        let written = WalkDir::new(&out).into_iter().flatten().filter(is_page).count();
        if !usage.status.success() || written < self.pages {
            let log = fs::read_to_string(log_path)?;
            return Err(format!(
                "{} wrote {written} of {} pages ({}):\n{log}",
                self.label, self.pages, usage.status
            )
            .into());
        }
        if round > 0 {
            self.seconds.insert(self.seconds.partition_point(|&other| other < seconds), seconds);
            self.peak_bytes = self.peak_bytes.max(usage.rusage.maxrss);
        }
        Ok(())
    }

    pub(super) fn median(&self) -> f64 {
        let count = self.seconds.len();
        f64::midpoint(self.seconds[(count - 1) / 2], self.seconds[count / 2])
    }

    pub(super) fn row(&self, baseline: f64) -> String {
        let (median, range) =
            (self.median(), format!("{:.3}–{:.3} s", self.seconds[0], self.seconds[self.seconds.len() - 1]));
        let (ratio, megabytes) = (median / baseline, self.peak_bytes / 1_000_000);
        format!(
            "{:<23}{:>7}{median:>8.3} s{range:>18}{ratio:>7.2}×{megabytes:>10} MB",
            self.label, self.pages
        )
    }
}

/// So that no build pays for writing out the one before it. A system without `sync` only gets noisier figures.
fn flush_disk() {
    Command::new("sync").status().ok();
}
