//! A static host on the loopback address, which can misbehave as real ones do.

mod answer;
mod platform;

use std::net::{Ipv4Addr, SocketAddr, TcpListener, TcpStream};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;

pub use platform::Platform;

/// How the host treats the requests that [`Host::set`] selects.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Condition {
    #[default]
    Working,
    /// Hangs up. The port stays taken, so that no other host can get it.
    Gone,
    /// Keeps the browser waiting until the condition changes.
    Stalled,
    /// Answers 503.
    Failing,
    /// Answers 404, as in the middle of an upload.
    Missing,
    /// Answers with a page of its own, and status 200.
    Suspended,
}

/// A request that was answered.
#[derive(Clone, Debug)]
pub struct Exchange {
    pub path: String,
    /// The request's `Range` header.
    pub range: Option<String>,
    pub status: u16,
    pub body: Vec<u8>,
}

#[derive(Default)]
struct State {
    /// Each site's path on the host, and its folder.
    sites: Vec<(String, PathBuf)>,
    platform: Platform,
    headers: Vec<(String, String)>,
    charset: Option<String>,
    condition: Condition,
    /// The condition holds for the paths that contain this.
    affected: String,
    log: Vec<Exchange>,
    is_closed: bool,
}

#[derive(Default)]
struct Shared {
    state: Mutex<State>,
    changed: Condvar,
}

impl Shared {
    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub struct Host {
    address: SocketAddr,
    shared: Arc<Shared>,
}

impl Host {
    /// Files are read at each request, so rebuilding the folder republishes the site.
    pub fn serve(path: &str, folder: &Path) -> Host {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).expect("a loopback port is free");
        let address = listener.local_addr().expect("the listener has an address");
        let host = Host { address, shared: Arc::default() };
        host.add_site(path, folder);
        let shared = Arc::clone(&host.shared);
        thread::spawn(move || {
            for stream in listener.incoming().flatten().take_while(|_| !shared.state().is_closed) {
                let shared = Arc::clone(&shared);
                // A thread each, as browsers open connections that they do not use at once.
                thread::spawn(move || answer::answer(&stream, &shared).ok());
            }
        });
        host
    }

    /// `path` starts and ends with a slash.
    pub fn add_site(&self, path: &str, folder: &Path) {
        self.shared.state().sites.push((path.into(), folder.into()));
    }

    pub fn imitating(self, platform: Platform) -> Host {
        self.shared.state().platform = platform;
        self
    }

    pub fn with_header(self, name: &str, value: &str) -> Host {
        self.shared.state().headers.push((name.into(), value.into()));
        self
    }

    /// Declares this encoding for every file.
    pub fn with_charset(self, charset: &str) -> Host {
        self.shared.state().charset = Some(charset.into());
        self
    }

    /// Applies to the paths that contain `affected`, which "/" makes all of them. The rest work.
    pub fn set(&self, affected: &str, condition: Condition) {
        let mut state = self.shared.state();
        (state.affected, state.condition) = (affected.into(), condition);
        self.shared.changed.notify_all();
    }

    /// Browsers trust the loopback address as they do HTTPS.
    pub fn url(&self, path: &str) -> String {
        format!("http://{}{path}", self.address)
    }

    /// The same host as plain HTTP, with no service workers or clipboard. Only Chromium knows the name.
    pub fn insecure_url(&self, path: &str) -> String {
        format!("http://school.test:{}{path}", self.address.port())
    }

    pub fn log(&self) -> Vec<Exchange> {
        self.shared.state().log.clone()
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        self.shared.state().is_closed = true;
        self.set("/", Condition::Gone);
        // Wakes the listener, which then sees that it is closed.
        TcpStream::connect(self.address).ok();
    }
}
