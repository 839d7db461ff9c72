//! A running browser and its throwaway profile. Neither outlives this value.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc;
use std::thread::{self, JoinHandle};

use tempfile::TempDir;

use crate::Result;
use crate::wait::{PATIENCE, comes_true};

pub(crate) struct Process {
    child: Child,
    /// Ends when the last helper process has closed the standard error that they all inherit.
    reader: JoinHandle<()>,
    _profile: TempDir,
}

impl Process {
    pub(crate) fn new_profile() -> Result<TempDir> {
        Ok(TempDir::with_prefix("krestiki-browser-")?)
    }

    /// Returns the process and the WebSocket address that it announces.
    pub(crate) fn start(command: &mut Command, profile: TempDir) -> Result<(Process, String)> {
        // Browsers write here whatever their profile is.
        for folder in ["TMPDIR", "XDG_CACHE_HOME", "XDG_CONFIG_HOME"] {
            command.env(folder, profile.path());
        }
        let mut child = command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::piped()).spawn()?;
        let errors = BufReader::new(child.stderr.take().ok_or("the browser has no standard error")?);
        let (sender, lines) = mpsc::channel::<String>();
        let reader = thread::spawn(move || {
            for line in errors.split(b'\n').map_while(|line| line.ok()) {
                sender.send(String::from_utf8_lossy(&line).into_owned()).ok();
            }
        });
        let process = Process { child, reader, _profile: profile };

        let mut said = String::new();
        while let Ok(line) = lines.recv_timeout(PATIENCE) {
            match line.split_once("listening on ws://") {
                Some((_, address)) => return Ok((process, format!("ws://{}", address.trim()))),
                None => said = said + &line + "\n",
            }
        }
        Err(format!("{} did not start:\n{said}", command.get_program().display()).into())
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
