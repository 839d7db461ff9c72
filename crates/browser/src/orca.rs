//! The screen reader Orca, with Chromium in a window before it. Keys are pressed on the screen's keyboard, and
//! speech is read from Orca's log.

use std::cell::Cell;
use std::fs::{self, File};

use crate::desktop::{Desktop, give_up};
use crate::process::Process;
use crate::wait::comes_true;
use crate::{Key, Page, Program, Result, Tab, file_url};

const PROGRAM: &str = "/usr/bin/orca";

/// The fields are in the order in which they are stopped.
pub struct Orca {
    page: Page,
    process: Process,
    desktop: Desktop,
    _turn: File,
    /// How many lines of the log have been listened to.
    heard: Cell<usize>,
}

impl Orca {
    pub fn start() -> Orca {
        let orca = Orca::launch().unwrap_or_else(|error| give_up(&*error));
        // No window manager is there to give the focus.
        let focus = ["search", "--onlyvisible", "--class", "chromium", "windowfocus"];
        assert!(comes_true(|| orca.xdotool(&focus)), "Chromium shows no window");
        orca.listen_until("frame.");
        orca.page.wait_until("document.title === 'First' && document.readyState === 'complete'");
        orca
    }

    fn launch() -> Result<Orca> {
        // A user can run only one Orca at a time.
        let turn = File::open(PROGRAM).map_err(|error| format!("cannot open {PROGRAM}: {error}"))?;
        turn.lock()?;
        let desktop = Desktop::start()?;
        let profile = Process::new_profile()?;
        fs::write(profile.path().join("orca-customizations.py"), include_str!("orca-customizations.py"))?;
        let first_page = profile.path().join("first.html");
        fs::write(&first_page, "<!doctype html><title>First</title><p>First")?;
        let mut command = desktop.command(PROGRAM);
        command.args(["--disable=braille", "--debug-file=/dev/stdout", "--user-prefs"]).arg(profile.path());
        let process = Process::start(command, profile)?;
        process.await_line(|line| line.contains("Starting registry").then_some(()))?;

        let mut command = desktop.command(Program::CHROMIUM.find()?);
        command
            .env("ACCESSIBILITY_ENABLED", "1")
            .args(["--force-renderer-accessibility", "--window-size=1280,1100"]);
        command.arg(format!("--app={}", file_url(&first_page)));
        Ok(Orca { page: Page::in_window(command)?, process, desktop, _turn: turn, heard: Cell::new(0) })
    }

    /// For looking at the page. Input given to it would go past Orca.
    pub fn page(&self) -> &Page {
        &self.page
    }

    /// Opens a page, and waits until Orca has summed it up, put its caret on the first line and read that.
    #[track_caller]
    pub fn visit(&self, url: &str) {
        self.page.visit(url);
        self.listen_until(&format!("Finished loading {}", self.page.text("title")));
        self.listen_until("Page has");
        self.listen_until("");
    }

    #[track_caller]
    pub fn press(&self, key: Key) {
        let name: &str = match key {
            Key::Tab => "Tab",
            Key::Enter => "Return",
            Key::Escape => "Escape",
            Key::Space => "space",
            Key::PageUp => "Prior",
            Key::PageDown => "Next",
            Key::End => "End",
            Key::Home => "Home",
            Key::ArrowLeft => "Left",
            Key::ArrowUp => "Up",
            Key::ArrowRight => "Right",
            Key::ArrowDown => "Down",
        };
        assert!(self.xdotool(&["key", name]), "xdotool cannot press {name}");
    }

    /// Waits for these words, and returns all that has been said since the last call, up to their utterance's end.
    #[track_caller]
    pub fn listen_until(&self, words: &str) -> String {
        let mut speech: Vec<String> = Vec::new();
        let is_said = comes_true(|| {
            self.process.lines()[self.heard.get()..].iter().any(|line| {
                self.heard.update(|lines| lines + 1);
                let Some(text) = utterance(line) else { return false };
                speech.extend(text.split_whitespace().map(String::from));
                speech.join(" ").contains(words)
            })
        });
        let speech = speech.join(" ");
        eprintln!("Orca: {speech}");
        assert!(is_said, "Orca did not say {words:?}, but {speech:?}");
        speech
    }

    #[track_caller]
    fn xdotool(&self, arguments: &[&str]) -> bool {
        let output = self.desktop.command("xdotool").args(arguments).output();
        output.unwrap_or_else(|error| give_up(&error)).status.success()
    }
}

/// The words in a line such as `SPEECH OUTPUT: 'words' voice=system{'established': False}`.
fn utterance(line: &str) -> Option<&str> {
    let (_, rest) = line.split_once("SPEECH OUTPUT: '")?;
    let quoted = rest.split_once("{'").map_or(rest, |(before_voice, _)| before_voice);
    Some(quoted.rsplit_once('\'')?.0)
}
