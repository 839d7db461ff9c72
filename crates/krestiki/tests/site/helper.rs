//! A site in a temporary folder, named as a teacher would. Paths are from it: `content/…`, `templates/…`, `dist/…`.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;
use std::process::Command;

use tempfile::TempDir;
use walkdir::WalkDir;

pub(crate) const PROGRAM: &str = env!("CARGO_BIN_EXE_krestiki");
pub(crate) const BOM: &str = "\u{feff}";
pub(crate) const ENGLISH_STRINGS: &str = include_str!("../../../../templates/strings/en.toml");
pub(crate) const POSITION: &str = "```position\nX . O\n. O .\n. . X\n```\n";
pub(crate) const GAME: &str = "```game\n```\n";

/// How a problem's place ends, such as `index.md:3` or with its column `index.md:3:7`, and a part of its cause or mend.
pub(crate) type Expected<'a> = (&'a str, &'a str);

pub(crate) struct Site(TempDir);

impl Site {
    /// The files are named from the content folder.
    pub(crate) fn new(files: &[(&str, &str)]) -> Site {
        let site = Site(TempDir::with_prefix("мои уроки ").unwrap());
        files.iter().fold(site, |site, (name, text)| site.write(&format!("content/{name}"), text))
    }

    pub(crate) fn page(markdown: impl AsRef<[u8]>) -> Site {
        Site::new(&[]).write("content/index.md", markdown)
    }

    pub(crate) fn template(self, text: &str) -> Site {
        self.write("templates/page.html", text)
    }

    /// Leaves out the stock theme, so that a page with no live board is its content alone.
    pub(crate) fn bare(self) -> Site {
        self.template(
            r#"{{ page.content }}{% if "data-phrases" in page.content %}{{ page.assets }}{% endif %}"#,
        )
    }

    pub(crate) fn settings(self, toml: &str) -> Site {
        self.write("content/site.toml", toml)
    }

    /// For a test that is not about which files are used.
    pub(crate) fn publishing_all(self) -> Site {
        self.settings("publish = [\"*\"]")
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// The path, with the folders above it made.
    fn place(&self, name: &str) -> PathBuf {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        path
    }

    pub(crate) fn write(self, name: &str, bytes: impl AsRef<[u8]>) -> Site {
        fs::write(self.place(name), bytes).unwrap();
        self
    }

    pub(crate) fn remove(self, name: &str) -> Site {
        let path = self.path(name);
        if path.is_dir() { fs::remove_dir_all(path) } else { fs::remove_file(path) }.unwrap();
        self
    }

    #[cfg(unix)]
    pub(crate) fn link(self, name: &str, target: &str) -> Site {
        std::os::unix::fs::symlink(target, self.place(name)).unwrap();
        self
    }

    /// Our program answers in English whatever the system's language, unless a later `--lang` says otherwise.
    pub(crate) fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.0.path());
        if program == PROGRAM {
            command.arg("--lang=en");
        }
        for variable in ["NO_COLOR", "CLICOLOR", "CLICOLOR_FORCE"] {
            command.env_remove(variable);
        }
        command
    }

    /// The arguments are split at spaces.
    pub(crate) fn run(&self, arguments: &str) -> Run {
        Run::of(self.command(PROGRAM).args(arguments.split_whitespace()))
    }

    /// A build. If it folds some problems into a count, `check --all` gives them.
    fn build_unfolded(&self) -> Run {
        let run = self.run("build");
        if run.stderr.contains("of this kind not shown") {
            return Run { stderr: self.run("check --all").stderr, ..run };
        }
        run
    }

    #[track_caller]
    pub(crate) fn builds(self) -> Site {
        self.warns(&[])
    }

    #[track_caller]
    pub(crate) fn warns(self, warnings: &[Expected]) -> Site {
        self.build_unfolded().succeeds(warnings);
        self
    }

    /// Also holds the build to its promise that a failure changes nothing.
    #[track_caller]
    pub(crate) fn fails(self, problems: &[Expected]) -> Site {
        let before = self.tree("dist");
        self.build_unfolded().fails(problems);
        assert!(self.tree("dist") == before, "a failed build changed the output");
        self
    }

    /// Without the byte order mark.
    #[track_caller]
    pub(crate) fn read(&self, name: &str) -> String {
        let Ok(text) = fs::read_to_string(self.path(name)) else { panic!("cannot read {name}") };
        text.trim_start_matches(BOM).to_owned()
    }

    #[track_caller]
    pub(crate) fn is(self, name: &str, text: &str) -> Site {
        assert_eq!(self.read(name), text, "{name}");
        self
    }

    #[track_caller]
    pub(crate) fn has(self, name: &str, parts: &[&str]) -> Site {
        let text = self.read(name);
        for part in parts {
            assert!(text.contains(part), "{name} lacks {part:?}:\n{text}");
        }
        self
    }

    #[track_caller]
    pub(crate) fn lacks(self, name: &str, parts: &[&str]) -> Site {
        let text = self.read(name);
        for part in parts {
            assert!(!text.contains(part), "{name} has {part:?}:\n{text}");
        }
        self
    }

    /// All that `dist` holds, in any order, besides what every site has.
    #[track_caller]
    pub(crate) fn holds(self, names: &[&str]) -> Site {
        let is_usual = |name: &str| [".krestiki", ".nojekyll", "sw.js"].contains(&name);
        let mut found = self.files("dist");
        found.retain(|name| !is_usual(name) && !name.starts_with("assets/"));
        let mut names = names.to_vec();
        names.sort_unstable();
        assert_eq!(found, names);
        self
    }

    pub(crate) fn files(&self, folder: &str) -> Vec<String> {
        self.tree(folder).into_iter().filter_map(|(name, bytes)| bytes.map(|_| name)).collect()
    }

    /// Everything in a folder, the folder itself included. Only files have bytes.
    pub(crate) fn tree(&self, folder: &str) -> BTreeMap<String, Option<Vec<u8>>> {
        let root = self.path(folder);
        let describe = |entry: walkdir::DirEntry| {
            let name = entry.path().strip_prefix(&root).unwrap().to_string_lossy().replace('\\', "/");
            (name, entry.file_type().is_file().then(|| fs::read(entry.path()).unwrap()))
        };
        WalkDir::new(&root).into_iter().flatten().map(describe).collect()
    }
}

#[derive(Debug)]
pub(crate) struct Run {
    /// `None` if a signal ended it.
    pub(crate) code: Option<i32>,
    pub(crate) stdout: String,
    pub(crate) stderr: String,
}

impl Run {
    pub(crate) fn of(command: &mut Command) -> Run {
        let output = command.output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Run { code: output.status.code(), stdout: text(output.stdout), stderr: text(output.stderr) }
    }

    #[track_caller]
    pub(crate) fn succeeds(self, warnings: &[Expected]) -> Run {
        self.ends(0, warnings)
    }

    #[track_caller]
    pub(crate) fn fails(self, problems: &[Expected]) -> Run {
        self.ends(1, problems)
    }

    /// The problems must be exactly these, in this order, each with a mend.
    #[track_caller]
    fn ends(self, code: i32, expected: &[Expected]) -> Run {
        let stderr = &self.stderr;
        assert_eq!(self.code, Some(code), "{stderr}");
        let found: Vec<&str> = stderr.split("\n\n").filter(|problem| problem.contains("help: ")).collect();
        assert_eq!(found.len(), expected.len(), "expected {expected:?}, got:\n{stderr}");
        for (problem, (place, words)) in found.into_iter().zip(expected) {
            let is_there = is_at(&problem.split(": ").next().unwrap().replace('\\', "/"), place);
            let message: String = problem.lines().filter(|line| !is_excerpt(line)).collect();
            assert!(is_there && message.contains(words), "expected {words:?} at {place}, got:\n{stderr}");
        }
        self
    }
}

/// The column counts only if it is expected.
fn is_at(found: &str, expected: &str) -> bool {
    let names_line_only = expected.matches(':').count() == 1;
    match found.rsplit_once(':') {
        Some((without_column, _)) if names_line_only => without_column.ends_with(expected),
        _ => found.ends_with(expected),
    }
}

/// A source line, or its underline.
fn is_excerpt(line: &str) -> bool {
    line.split_once(" | ").is_some_and(|(gutter, _)| gutter.trim().bytes().all(|sign| sign.is_ascii_digit()))
}

/// The HTML that some Markdown becomes.
#[track_caller]
pub(crate) fn html(markdown: &str) -> String {
    Site::page(markdown).bare().builds().read("dist/index.html")
}

/// Each value of an attribute, in order.
pub(crate) fn values<'a>(html: &'a str, attribute: &str) -> Vec<&'a str> {
    html.split(&format!(" {attribute}=\"")).skip(1).map(|rest| rest.split('"').next().unwrap()).collect()
}
