//! A generator's preview server, on the loopback.

use std::io::{self, Read, Write};
use std::net::{Ipv4Addr, SocketAddr, TcpListener, TcpStream};
use std::path::{Path, PathBuf};
use std::process::{Child, Command};
use std::thread::sleep;
use std::time::{Duration, Instant};

use commands::Result;
use wait4::Wait4;

use super::generators::{Generator, Program};
use super::measure::{log_of, start_logged};

/// Reached only when something is broken.
const LONGEST_WAIT: Duration = Duration::from_secs(300);
const BETWEEN_REQUESTS: Duration = Duration::from_millis(1);

pub(super) struct Server {
    /// `None` once it is stopped.
    process: Option<Child>,
    pub(super) address: SocketAddr,
    project: PathBuf,
}

impl Server {
    pub(super) fn start(program: &Program, project: &Path) -> Result<Server> {
        let arguments: &[&str] = match program.generator {
            Generator::Hugo => &["server", "--renderToMemory", "--bind", "127.0.0.1"],
            // By default Zola waits a second after each save.
            Generator::Zola => &["serve", "--fast", "--debounce", "1", "--interface", "127.0.0.1"],
            _ => &["serve"],
        };
        let address = TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?.local_addr()?;
        let mut command = Command::new(&program.path);
        command.args(arguments).args(["--port", &address.port().to_string()]);
        Ok(Server {
            process: Some(start_logged(&mut command, project)?),
            address,
            project: project.to_owned(),
        })
    }

    /// Asks for the page until it is served with these words.
    pub(super) fn wait_for(&mut self, path: &str, words: &str) -> Result<()> {
        let deadline = Instant::now() + LONGEST_WAIT;
        // A page of errors may quote the words too.
        let is_served =
            |response: String| response.split(' ').nth(1) == Some("200") && response.contains(words);
        while !self.get(path).is_ok_and(is_served) {
            if !self.is_running() || Instant::now() > deadline {
                let (project, log) = (self.project.display(), log_of(&self.project));
                return Err(format!("the server in {project} never had `{words}` at {path}:\n{log}").into());
            }
            sleep(BETWEEN_REQUESTS);
        }
        Ok(())
    }

    /// Gives the most memory that it has held, in bytes.
    pub(super) fn stop(mut self) -> Result<u64> {
        let mut process = self.process.take().ok_or("the server is not running")?;
        process.kill()?;
        Ok(process.wait4()?.rusage.maxrss)
    }

    fn is_running(&mut self) -> bool {
        self.process.as_mut().is_some_and(|process| matches!(process.try_wait(), Ok(None)))
    }

    /// In HTTP/1.0 the answer comes in one piece.
    fn get(&self, path: &str) -> io::Result<String> {
        let mut connection = TcpStream::connect(self.address)?;
        connection.set_read_timeout(Some(LONGEST_WAIT))?;
        connection.write_all(format!("GET {path} HTTP/1.0\r\nHost: {}\r\n\r\n", self.address).as_bytes())?;
        let mut response = String::new();
        connection.read_to_string(&mut response)?;
        Ok(response)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        if let Some(process) = &mut self.process {
            process.kill().ok();
            process.wait().ok();
        }
    }
}
