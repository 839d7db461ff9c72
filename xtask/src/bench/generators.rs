//! Each generator's project and command. The rivals get bare templates, with search and highlighting off.

use std::collections::BTreeSet;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;

use commands::{Result, say};

use super::course::{Course, Lesson};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Generator {
    Krestiki,
    KrestikiWithSearch,
    /// A program given on the command line. It may be too old for `--strict`.
    OtherKrestiki,
    /// Only indexes the pages that krestiki has built in its project.
    Pagefind,
    Hugo,
    MdBook,
    Zola,
}

/// A generator that is known to run.
#[derive(Clone)]
pub(super) struct Program {
    pub(super) generator: Generator,
    pub(super) path: PathBuf,
    /// Its name and version.
    pub(super) label: String,
}

const HUGO_SETTINGS: &str =
    "disableKinds = ['taxonomy', 'term', 'rss', 'sitemap', 'robotsTXT', '404', 'home', 'section']
[markup.highlight]
codeFences = false
";
const MDBOOK_SETTINGS: &str = "[output.html]
search.enable = false
print.enable = false
";

impl Generator {
    pub(super) const RIVALS: [Generator; 3] = [Generator::Hugo, Generator::MdBook, Generator::Zola];

    fn name(self) -> &'static str {
        match self {
            Generator::Krestiki => "krestiki",
            Generator::KrestikiWithSearch => "krestiki+search",
            Generator::OtherKrestiki => "other-krestiki",
            Generator::Pagefind => "pagefind",
            Generator::Hugo => "hugo",
            Generator::MdBook => "mdbook",
            Generator::Zola => "zola",
        }
    }

    pub(super) fn at(self, path: &Path) -> Result<Program> {
        let version = self.version(path).ok_or_else(|| format!("cannot run {}", path.display()))?;
        Ok(Program { generator: self, path: path.to_owned(), label: format!("{} {version}", self.name()) })
    }

    /// Says so if it is not there.
    pub(super) fn on_path(self) -> Option<Program> {
        let program = self.at(Path::new(self.name())).ok();
        if program.is_none() {
            say(&format!("{} is not on the PATH, so it is not measured.", self.name()));
        }
        program
    }

    /// `None` if the program does not run.
    fn version(self, program: &Path) -> Option<String> {
        let output = Command::new(program)
            .arg(if self == Generator::Hugo { "version" } else { "--version" })
            .output()
            .ok()?;
        let text = String::from_utf8_lossy(&output.stdout);
        Some(text.split_whitespace().nth(1)?.trim_start_matches('v').split('-').next()?.to_owned())
    }

    /// The arguments that come before the output folder.
    pub(super) fn arguments(self) -> &'static [&'static str] {
        match self {
            Generator::Krestiki | Generator::KrestikiWithSearch => &["build", "--strict", "--out"],
            Generator::OtherKrestiki => &["build", "--out"],
            Generator::Pagefind => &["--site", "dist", "--root-selector", "main", "--output-path"],
            Generator::Hugo => &["--quiet", "--destination"],
            Generator::MdBook => &["build", "--dest-dir"],
            Generator::Zola => &["build", "--output-dir"],
        }
    }

    /// The ending of the file that it writes for each page.
    pub(super) fn ending(self) -> &'static str {
        if self == Generator::Pagefind { "pf_fragment" } else { "html" }
    }

    /// Writes it into a new folder within `folder`, and gives that.
    pub(super) fn write_project(self, folder: &Path, course: &Course) -> io::Result<PathBuf> {
        let project = folder.join(format!("{}-{}", self.name(), course.length));
        self.write_files(&project, course)?;
        Ok(project)
    }

    fn write_files(self, project: &Path, course: &Course) -> io::Result<()> {
        let write = |name: &str, text: &str| write_file(&project.join(name), text);
        let bare = |title: &str, content: &str| {
            format!("<!doctype html><meta charset=utf-8><title>{title}</title>{content}")
        };
        let mut summary = String::new();
        let mut chapters: BTreeSet<String> = BTreeSet::new();
        for Lesson { chapter, file, title, markdown } in course.lessons() {
            if self == Generator::MdBook {
                write(&format!("src/{chapter}/{file}"), &markdown)?;
            } else {
                write(
                    &format!("content/{chapter}/{file}"),
                    &format!("+++\ntitle = \"{title}\"\n+++\n{markdown}"),
                )?;
            }
            summary += &format!("- [{title}]({chapter}/{file})\n");
            chapters.insert(chapter);
        }
        match self {
            Generator::Krestiki | Generator::OtherKrestiki | Generator::Pagefind => Ok(()),
            Generator::KrestikiWithSearch => turn_search_on(project),
            Generator::Hugo => {
                write("hugo.toml", HUGO_SETTINGS)?;
                write("layouts/_default/single.html", &bare("{{ .Title }}", "{{ .Content }}"))
            }
            Generator::MdBook => {
                write("book.toml", MDBOOK_SETTINGS)?;
                write("src/SUMMARY.md", &summary)?;
                write("theme/index.hbs", &bare("{{ title }}", "{{{ content }}}"))
            }
            Generator::Zola => {
                write("config.toml", "base_url = \"https://example.org\"\nbuild_search_index = false\n")?;
                write("templates/index.html", "")?;
                write("templates/page.html", &bare("{{ page.title }}", "{{ page.content | safe }}"))?;
                chapters.iter().try_for_each(|chapter| {
                    write(&format!("content/{chapter}/_index.md"), "+++\nrender = false\n+++\n")
                })
            }
        }
    }
}

pub(super) fn turn_search_on(project: &Path) -> io::Result<()> {
    write_file(&project.join("content/site.toml"), "search = true\n")
}

/// Makes its folders too.
pub(super) fn write_file(path: &Path, bytes: impl AsRef<[u8]>) -> io::Result<()> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    fs::write(path, bytes)
}
