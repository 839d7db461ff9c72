//! A running program, what it prints, and its throwaway profile. None outlives this value.

use std::io::{self, BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};

use tempfile::TempDir;

use crate::Result;
use crate::wait::comes_true;

pub(crate) struct Process {
    name: String,
    child: Child,
    lines: Arc<Mutex<Vec<String>>>,
    /// Ends when the last helper process has closed the output that they all inherit.
    reader: JoinHandle<()>,
    _profile: TempDir,
}

impl Process {
    pub(crate) fn new_profile() -> Result<TempDir> {
        Ok(TempDir::with_prefix("krestiki-browser-")?)
    }

    pub(crate) fn start(mut command: Command, profile: TempDir) -> Result<Process> {
        // Browsers write here whatever their profile is.
        for folder in ["TMPDIR", "XDG_CACHE_HOME", "XDG_CONFIG_HOME"] {
            command.env(folder, profile.path());
        }
        let name = command.get_program().display().to_string();
        let (output, writer) = io::pipe()?;
        command.stdin(Stdio::null()).stdout(writer.try_clone()?).stderr(writer);
        let child = command.spawn().map_err(|error| format!("cannot start {name}: {error}"))?;
        let lines: Arc<Mutex<Vec<String>>> = Arc::default();
        let printed = Arc::clone(&lines);
        let reader = thread::spawn(move || {
            for line in BufReader::new(output).split(b'\n').map_while(|line| line.ok()) {
                let line = String::from_utf8_lossy(&line).into_owned();
                printed.lock().unwrap_or_else(PoisonError::into_inner).push(line);
            }
        });
        Ok(Process { name, child, lines, reader, _profile: profile })
    }

    /// All that the program and its helpers have printed so far.
    pub(crate) fn lines(&self) -> MutexGuard<'_, Vec<String>> {
        self.lines.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Waits for a sign that the program is ready. The error quotes what it has printed.
    pub(crate) fn await_start<T>(&self, mut sign: impl FnMut() -> Option<T>) -> Result<T> {
        let mut found: Option<T> = None;
        comes_true(|| {
            let has_ended = self.reader.is_finished();
            found = sign();
            found.is_some() || has_ended
        });
        Ok(found.ok_or_else(|| format!("{} did not start:\n{}", self.name, self.lines().join("\n")))?)
    }

    /// Waits for the first line in which `read` finds something.
    pub(crate) fn await_line<T>(&self, read: impl Fn(&str) -> Option<T>) -> Result<T> {
        self.await_start(|| self.lines().iter().find_map(|line| read(line)))
    }

    /// The WebSocket address that a browser announces.
    pub(crate) fn await_address(&self) -> Result<String> {
        self.await_line(|line| Some(format!("ws://{}", line.split_once("listening on ws://")?.1.trim())))
    }

    /// Gives a browser that was asked to close the time to do so.
    pub(crate) fn await_exit(&self) {
        comes_true(|| self.reader.is_finished());
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
        // A helper that still ran could write the profile anew.
        self.await_exit();
    }
}
