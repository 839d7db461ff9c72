//! The live preview. Each file is made in memory when it is asked for, so nothing of it can reach a published folder.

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
use std::sync::mpsc::{Receiver, channel};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::Instant;

use disk::Folders;
use problem::kinds::Command;
use problem::{Lang, Listing, Part, Status, Worded};
use site::{Audience, Course, Options, Stock};

use crate::{console, with_large_stack};
use preview::Preview;
use version::Version;
use watch::{Changes, Watcher};

pub(crate) const DEFAULT_PORT: u16 = 8000;

pub(crate) fn run(
    folders: Folders,
    stock: Arc<Stock>,
    options: Options,
    port: u16,
    opens_browser: bool,
    lang: Lang,
) -> Result<ExitCode, Command> {
    let other = if port == 8001 { 8002 } else { 8001 };
    let refusal = |error: io::Error| Command::CannotListen { port, why: (&error).into(), other };
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port)).map_err(refusal)?;
    let url = format!("http://{}/", listener.local_addr().map_err(refusal)?);
    // Before the first reading, so that a save made during it is noticed.
    let mut watcher = Watcher::new([&folders.content, &folders.templates], lang)?;
    let (folders, options) = (Arc::new(folders), Options { audience: Audience::Author, ..options });
    let load = || Course::load(folders.clone(), Arc::clone(&stock), options.clone());

    let started = Instant::now();
    let mut course = load();
    report(&course, started, lang);
    console::say(&Status::Previewing { url: url.clone() }.worded(lang));

    let version = Version::new();
    let shown: Mutex<Course> = Mutex::new(course.clone());
    let shown = || shown.lock().unwrap_or_else(PoisonError::into_inner);
    let respond = |path: &str| {
        // The lock is not held while a page or a picture is made.
        let preview = {
            let course = shown();
            Preview { course: course.clone(), version: version.current(), lang }
        };
        preview.respond(path)
    };
    let (to_report, unreported) = channel::<(Course, Instant)>();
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
                with_large_stack().spawn_scoped(scope, || http::answer(connection, &version, respond)).ok();
            }
        });
        with_large_stack().spawn_scoped(scope, move || report_latest(&unreported, lang)).map_err(refusal)?;
        loop {
            let changes = watcher.wait();
            let started = Instant::now();
            match changes {
                Changes::Paths(paths) => course.update(&paths),
                Changes::Unknown => course = load(),
            }
            // Under one lock, so that a page is never sent with another state's version.
            let mut shown = shown();
            let _earlier = std::mem::replace(&mut *shown, course.clone());
            version.bump();
            drop(shown);
            to_report.send((course.clone(), started)).ok();
        }
    })
}

/// Checking every page may take seconds, so no page waits for it, and saves made meanwhile are checked as one.
fn report_latest(unreported: &Receiver<(Course, Instant)>, lang: Lang) {
    while let Ok(next) = unreported.recv() {
        let (course, started) = unreported.try_iter().last().unwrap_or(next);
        report(&course, started, lang);
    }
}

fn report(course: &Course, started: Instant, lang: Lang) {
    console::report(course.check(), Part::Built, None, started, Listing::Folded, lang);
}
