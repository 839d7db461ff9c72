//! `build`, `check` and `serve`: their flags and their one implementation.

mod command_line;
mod console;
mod serve;

use std::error::Error;
use std::mem::ManuallyDrop;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Instant;

use clap::{Args, Subcommand};
use problem::kinds::Command;
use problem::{Lang, Listing, Part};
use site::{BaseUrl, Options, Sources, Stock};

pub use command_line::{described, parse, system_language};
pub use console::{fail, refuse, say};

/// What a shell reports for a program that Ctrl+C has ended.
const INTERRUPTED: i32 = 130;

/// The deepest page allowed fits in this. Windows gives a program 1 MB, and Rust gives a thread 2.
const STACK_BYTES: usize = 8 << 20;

pub type Result<T, E = Box<dyn Error>> = std::result::Result<T, E>;

// A doc comment here would be help in one language: each name has a row in `command_line::help` instead.
#[derive(Debug, Subcommand)]
pub enum SiteCommand {
    Build {
        #[command(flatten)]
        sources: SourceFlags,
        #[arg(long)]
        out: Option<PathBuf>,
        #[command(flatten)]
        options: OptionFlags,
    },
    Check {
        #[command(flatten)]
        sources: SourceFlags,
        #[command(flatten)]
        options: OptionFlags,
        #[arg(long)]
        proofs: bool,
        #[arg(long)]
        all: bool,
    },
    Serve {
        #[command(flatten)]
        sources: SourceFlags,
        #[arg(long, value_parser = command_line::port, default_value_t = serve::DEFAULT_PORT)]
        port: u16,
        #[arg(long)]
        open: bool,
        #[arg(long)]
        drafts: bool,
    },
}

#[derive(Debug, Args)]
pub struct SourceFlags {
    #[arg(long)]
    content: Option<PathBuf>,
    #[arg(long)]
    templates: Option<PathBuf>,
    #[arg(long, value_parser = command_line::base_url)]
    base_url: Option<BaseUrl>,
}

impl SourceFlags {
    fn resolve(self, project: &Path) -> Result<Sources, Command> {
        if let Some(folder) = self.templates.as_ref().filter(|folder| !folder.is_dir()) {
            return Err(Command::NoTemplates { folder: folder.clone() });
        }
        Ok(Sources {
            content: self.content.unwrap_or_else(|| project.join("content")),
            templates: self.templates.unwrap_or_else(|| project.join("templates")),
            base_url: self.base_url,
        })
    }
}

#[derive(Debug, Args)]
pub struct OptionFlags {
    #[arg(long)]
    strict: bool,
    #[arg(long)]
    drafts: bool,
}

impl OptionFlags {
    fn resolve(self) -> Options {
        Options { is_strict: self.strict, with_drafts: self.drafts }
    }
}

impl SiteCommand {
    /// The default folders are looked for in `project`.
    pub fn run(self, project: &Path, stock: &Stock, lang: Lang) -> ExitCode {
        let run = || self.try_run(project, stock, lang).unwrap_or_else(|kind| refuse(kind, lang));
        match rayon::ThreadPoolBuilder::new().stack_size(STACK_BYTES).build() {
            // Dropping them would end their threads just as the program exits, which can deadlock under Wine.
            Ok(workers) => ManuallyDrop::new(workers).install(run),
            Err(error) => fail(&error.to_string()),
        }
    }

    fn try_run(self, project: &Path, stock: &Stock, lang: Lang) -> Result<ExitCode, Command> {
        let started = Instant::now();
        match self {
            SiteCommand::Build { sources, out, options } => {
                // Also for SIGTERM and SIGHUP. Without the handler, the next build clears what an interrupted one leaves.
                ctrlc::set_handler(|| site::abandon_builds(INTERRUPTED)).ok();
                let folder = out.unwrap_or_else(|| project.join("dist"));
                let report = options.resolve().build(&sources.resolve(project)?, stock, &folder);
                let place = Some(Part::IntoFolder { folder });
                Ok(console::report(&report, Part::Built, place, started, Listing::Folded, lang))
            }
            SiteCommand::Check { sources, options, proofs, all } => {
                let (options, sources) = (options.resolve(), sources.resolve(project)?);
                let report = if proofs {
                    let (report, proofs) = options.proofs(&sources, stock);
                    for (path, proofs) in proofs {
                        proofs.iter().for_each(|proof| say(&proof.listed(&path, lang)));
                    }
                    report
                } else {
                    options.check(&sources, stock)
                };
                let listing = if all { Listing::All } else { Listing::Folded };
                Ok(console::report(&report, Part::Checked, None, started, listing, lang))
            }
            SiteCommand::Serve { sources, port, open, drafts } => {
                serve::run(&sources.resolve(project)?, stock, port, open, drafts, lang)
            }
        }
    }
}
