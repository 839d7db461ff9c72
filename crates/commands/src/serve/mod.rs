//! The live preview. The site is built into memory, so nothing of it can reach a published folder.

mod http;
mod preview;
mod watch;

use std::io::ErrorKind;
use std::net::{Ipv4Addr, TcpListener};
use std::process::ExitCode;
use std::sync::{Mutex, PoisonError};
use std::thread;
use std::time::Instant;

use site::{Sources, Stock};

use crate::{Result, console};
use preview::Preview;
use watch::Watcher;

pub(crate) fn run(sources: &Sources, stock: &Stock, port: u16, with_drafts: bool) -> Result<ExitCode> {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port)).map_err(|error| {
        let why = if error.kind() == ErrorKind::AddrInUse { "it is already in use".to_owned() } else { error.to_string() };
        let other = if port == 8001 { 8002 } else { 8001 };
        format!("cannot listen on port {port}: {why}\nhelp: stop the other server, or choose another port: `--port {other}`")
    })?;
    let build = || {
        let started = Instant::now();
        let (report, files) = site::preview(sources, stock, with_drafts);
        console::report(&report, "Built", "", started);
        Preview::new(&report, files)
    };
    // Before the first build, so that a save made during it is noticed.
    let mut watcher = Watcher::new([&sources.content, &sources.templates]);
    let latest: Mutex<Preview> = Mutex::new(build());
    let latest = || latest.lock().unwrap_or_else(PoisonError::into_inner);
    console::say(&format!("Previewing at http://{}/ (Ctrl+C stops)", listener.local_addr()?));

    thread::scope(|scope| {
        scope.spawn(|| {
            for connection in listener.incoming().flatten() {
                // A thread each, as browsers open connections that they do not use at once.
                scope.spawn(|| http::answer(connection, |path| latest().respond(path)));
            }
        });
        loop {
            watcher.wait_for_change();
            let preview = build();
            *latest() = preview;
        }
    })
}
