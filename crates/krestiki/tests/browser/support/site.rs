//! Sites built by the real program: the project's own, and small ones made for a test.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use browser::{Host, file_url};
use tempfile::TempDir;

/// Every page of the project's own site.
pub(crate) static ALL_PAGES: LazyLock<Vec<String>> = LazyLock::new(|| {
    let files = walkdir::WalkDir::new(stock()).sort_by_file_name().into_iter().flatten();
    let paths =
        files.map(|file| file.path().strip_prefix(stock()).unwrap().to_string_lossy().replace('\\', "/"));
    let pages: Vec<String> = paths.filter(|path| path.ends_with(".html")).collect();
    assert!(pages.len() >= 8, "pages are missing from {pages:?}");
    pages
});

/// The same without the course's English twins, for tests that the words cannot affect: their blocks are the same.
pub(crate) static PAGES: LazyLock<Vec<String>> =
    LazyLock::new(|| ALL_PAGES.iter().filter(|path| !path.starts_with("en/course/")).cloned().collect());

/// The folder of the project's own site, built once.
pub(crate) fn stock() -> &'static Path {
    static FOLDER: LazyLock<PathBuf> = LazyLock::new(|| {
        let site = Site::with(&[]);
        let content = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../content");
        // Not a temporary folder: a static is never dropped.
        let out = Path::new(env!("CARGO_TARGET_TMPDIR")).join("browser-site");
        succeed(site.command("build").arg("--content").arg(content).arg("--out").arg(&out));
        out
    });
    &FOLDER
}

pub(crate) fn stock_url(path: &str) -> String {
    file_url(&stock().join(path))
}

pub(crate) fn stock_host() -> Host {
    Host::serve("/", stock())
}

pub(crate) struct Site(TempDir);

impl Site {
    /// Sources that are not built yet.
    pub(crate) fn with(files: &[(&str, &str)]) -> Site {
        let site = Site(TempDir::new().unwrap());
        files.iter().for_each(|(path, text)| site.write(path, text));
        site
    }

    /// A built site of one page.
    pub(crate) fn of(markdown: &str) -> Site {
        let site = Site::with(&[("content/index.md", markdown)]);
        site.build(&[]);
        site
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// In one step, so that a preview never builds a half-written file.
    pub(crate) fn write(&self, path: &str, text: &str) {
        let (draft, file) = (self.path("being-written"), self.path(path));
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(&draft, text).unwrap();
        fs::rename(draft, file).unwrap();
    }

    pub(crate) fn remove(&self, path: &str) {
        fs::remove_file(self.path(path)).unwrap();
    }

    pub(crate) fn command(&self, name: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_krestiki"));
        command.args(["--lang=en", name]).current_dir(&self.0);
        command
    }

    pub(crate) fn build(&self, flags: &[&str]) {
        succeed(self.command("build").args(flags));
    }

    pub(crate) fn export(&self, page: &str, file: &str) {
        succeed(self.command("export").args([page, "--out", file]));
    }

    pub(crate) fn dist(&self) -> PathBuf {
        self.path("dist")
    }

    pub(crate) fn url(&self) -> String {
        file_url(&self.dist().join("index.html"))
    }
}

fn succeed(command: &mut Command) {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
}
