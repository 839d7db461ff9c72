//! The live preview. The site is built into memory, so nothing of it can reach a published folder.

mod http;
mod open;
mod preview;
mod range;
mod version;
mod watch;
mod websocket;

use std::io;
use std::net::{Ipv4Addr, TcpListener};
use std::process::ExitCode;
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::Instant;

use problem::kinds::Command;
use problem::{Lang, Part, Status, Worded};
use site::{Sources, Stock};

use crate::console;
use preview::Preview;
use version::Version;
use watch::{Changes, Watcher};

pub(crate) const DEFAULT_PORT: u16 = 8000;

pub(crate) fn run(
    sources: &Sources,
    stock: &Stock,
    port: u16,
    opens_browser: bool,
    with_drafts: bool,
    lang: Lang,
) -> Result<ExitCode, Command> {
    let other = if port == 8001 { 8002 } else { 8001 };
    let refusal = |error: io::Error| Command::CannotListen { port, why: (&error).into(), other };
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port)).map_err(refusal)?;
    let url = format!("http://{}/", listener.local_addr().map_err(refusal)?);
    let build = || {
        let started = Instant::now();
        let (report, files) = site::preview(sources, stock, with_drafts);
        console::report(&report, Part::Built, None, started, problem::Listing::Folded, lang);
        Arc::new(Preview::new(&report, files, lang))
    };
    // Before the first build, so that a save made during it is noticed.
    let mut watcher = Watcher::new([&sources.content, &sources.templates], lang)?;
    let version = Version::new();
    let latest: Mutex<Arc<Preview>> = Mutex::new(build());
    let latest = || latest.lock().unwrap_or_else(PoisonError::into_inner);
    console::say(&Status::Previewing { url: url.clone() }.worded(lang));

    // The lock is not held while a picture is made.
    let respond = |path: &str| {
        let (preview, version) = {
            let latest = latest();
            (Arc::clone(&latest), version.current())
        };
        preview.respond(path, &version)
    };
    thread::scope(|scope| {
        if opens_browser {
            scope.spawn(|| {
                if !open::in_browser(&url) {
                    console::say(&Status::NotOpened.worded(lang));
                }
            });
        }
        scope.spawn(|| {
            for connection in listener.incoming().flatten() {
                // A thread each, as browsers open connections that they do not use at once.
                scope.spawn(|| http::answer(connection, &version, respond));
            }
        });
        loop {
            if let Changes::Paths(paths) = watcher.wait() {
                debug_assert!(!paths.is_empty());
            }
            let preview = build();
            // Under one lock, so that a page is never sent with another build's version.
            let mut latest = latest();
            *latest = preview;
            version.bump();
        }
    })
}
