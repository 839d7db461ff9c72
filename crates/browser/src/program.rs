//! Where the browsers are installed.

use std::env;
use std::path::PathBuf;

use crate::Result;

pub struct Program {
    pub name: &'static str,
    /// The environment variable that overrides the search.
    pub setting: &'static str,
    pub debian_package: &'static str,
    commands: &'static [&'static str],
    /// Below a folder of applications on macOS or Windows.
    places: &'static [&'static str],
}

impl Program {
    pub const CHROMIUM: Program = Program {
        name: "Chromium",
        setting: "KRESTIKI_CHROMIUM",
        debian_package: "chromium",
        commands: &["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"],
        places: &[
            "Chromium.app/Contents/MacOS/Chromium",
            "Google Chrome.app/Contents/MacOS/Google Chrome",
            "Chromium/Application/chrome.exe",
            "Google/Chrome/Application/chrome.exe",
            "Microsoft/Edge/Application/msedge.exe",
        ],
    };

    pub const FIREFOX: Program = Program {
        name: "Firefox",
        setting: "KRESTIKI_FIREFOX",
        debian_package: "firefox-esr",
        commands: &["firefox-esr", "firefox"],
        places: &["Firefox.app/Contents/MacOS/firefox", "Mozilla Firefox/firefox.exe"],
    };

    /// The error says what to install or correct.
    pub fn find(&self) -> Result<PathBuf> {
        let Program { name, setting, debian_package, .. } = self;
        let found = match self.chosen() {
            Some(path) => Some(path.clone()).filter(|path| path.is_file()).ok_or_else(|| {
                format!("{setting} is {}, which is not a file\nhelp: correct it or unset it", path.display())
            }),
            None => self.candidates().into_iter().find(|path| path.is_file()).ok_or_else(|| {
                format!(
                    "the browser tests need {name}\nhelp: install it (on Debian, `sudo apt-get install \
                     {debian_package}`), or set {setting} to the path of its program"
                )
            }),
        };
        Ok(found?)
    }

    /// The path in the setting, if there is one.
    pub fn chosen(&self) -> Option<PathBuf> {
        env::var_os(self.setting).filter(|path| !path.is_empty()).map(PathBuf::from)
    }

    fn candidates(&self) -> Vec<PathBuf> {
        let search_path = env::var_os("PATH").unwrap_or_default();
        let mut candidates: Vec<PathBuf> = Vec::new();
        for command in self.commands {
            let file = format!("{command}{}", env::consts::EXE_SUFFIX);
            candidates.extend(env::split_paths(&search_path).map(|folder| folder.join(&file)));
        }
        let windows = ["ProgramFiles", "ProgramFiles(x86)", "LocalAppData"].map(env::var_os);
        for folder in windows.into_iter().flatten().chain(["/Applications".into()]).map(PathBuf::from) {
            candidates.extend(self.places.iter().map(|place| folder.join(place)));
        }
        candidates
    }

    /// Whether this process may install packages, and is one in which Chromium's sandbox refuses to start.
    pub fn runs_as_root() -> bool {
        let user = std::process::Command::new("id").arg("-u").output();
        cfg!(unix) && user.is_ok_and(|output| output.stdout.trim_ascii() == b"0")
    }
}
