//! What one run of a program costs, and the figures of many runs.

use std::fs::{self, File};
use std::path::Path;
use std::process::{Child, Command};
use std::time::Instant;

use commands::Result;
use wait4::Wait4;

pub(super) struct Cost {
    pub(super) seconds: f64,
    pub(super) peak_bytes: u64,
}

/// Runs the command in `project`. It must succeed.
pub(super) fn measure(command: &mut Command, project: &Path) -> Result<Cost> {
    flush_disk();
    let started = Instant::now();
    let usage = start_logged(command, project)?.wait4()?;
    let seconds = started.elapsed().as_secs_f64();
    if !usage.status.success() {
        return Err(format!("{command:?} failed ({}):\n{}", usage.status, log_of(project)).into());
    }
    Ok(Cost { seconds, peak_bytes: usage.rusage.maxrss })
}

/// Starts the command in `project`, and keeps what it prints for [`log_of`].
pub(super) fn start_logged(command: &mut Command, project: &Path) -> Result<Child> {
    let log = File::create(project.with_extension("log"))?;
    Ok(command.current_dir(project).stdout(log.try_clone()?).stderr(log).spawn()?)
}

pub(super) fn log_of(project: &Path) -> String {
    fs::read_to_string(project.with_extension("log")).unwrap_or_default()
}

/// So that no run pays for writing out the one before it. A system without `sync` only gets noisier figures.
pub(super) fn flush_disk() {
    Command::new("sync").status().ok();
}

/// In the order of their runs. There must be one before any figure is asked for.
#[derive(Default)]
pub(super) struct Samples(Vec<f64>);

impl Samples {
    pub(super) fn push(&mut self, sample: f64) {
        self.0.push(sample);
    }

    /// Run by run, which cancels the drift of the machine's speed.
    pub(super) fn ratios_to(&self, other: &Samples) -> Samples {
        Samples(self.0.iter().zip(&other.0).map(|(own, other)| own / other).collect())
    }

    pub(super) fn median(&self) -> f64 {
        let sorted = self.sorted();
        f64::midpoint(sorted[(sorted.len() - 1) / 2], sorted[sorted.len() / 2])
    }

    pub(super) fn range(&self, decimals: usize) -> String {
        let sorted = self.sorted();
        format!("{:.decimals$}–{:.decimals$}", sorted[0], sorted[sorted.len() - 1])
    }

    fn sorted(&self) -> Vec<f64> {
        let mut sorted = self.0.clone();
        sorted.sort_by(f64::total_cmp);
        sorted
    }
}
