//! `build`, `check` and `serve`: their flags and their one implementation.

mod command_line;
mod console;
mod export;
mod import;
mod serve;

use std::error::Error;
use std::mem::ManuallyDrop;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Arc;
use std::thread;
use std::time::Instant;

use clap::{Args, Subcommand};
use disk::Folders;
use problem::kinds::Command;
use problem::{Lang, Listing, Part};
use site::{BaseUrl, Course, Options, Stock};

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
        files: bool,
        #[arg(long)]
        all: bool,
    },
    Import {
        document: PathBuf,
        #[arg(long)]
        content: Option<PathBuf>,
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
    Export(export::Flags),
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
    /// The default folders are looked for in `project`.
    fn folders(&self, project: &Path) -> Result<Folders, Command> {
        if let Some(folder) = self.templates.as_ref().filter(|folder| !folder.is_dir()) {
            return Err(Command::NoTemplates { folder: folder.clone() });
        }
        Ok(Folders {
            content: self.content.clone().unwrap_or_else(|| project.join("content")),
            templates: self.templates.clone().unwrap_or_else(|| project.join("templates")),
            earlier_output: None,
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
    fn resolve(self, sources: SourceFlags) -> Options {
        Options {
            is_strict: self.strict,
            with_drafts: self.drafts,
            base_url: sources.base_url,
            ..Options::default()
        }
    }
}

impl SiteCommand {
    /// The default folders are looked for in `project`.
    pub fn run(self, project: &Path, stock: impl FnOnce() -> Result<Stock>, lang: Lang) -> ExitCode {
        // Before the stock is made: bundling the widget would start the shared threads with small stacks.
        let threads = rayon::ThreadPoolBuilder::new().stack_size(STACK_BYTES).build_global();
        let stock = match threads.map_err(Into::into).and_then(|()| stock()) {
            Ok(stock) => stock,
            Err(error) => return fail(&error.to_string()),
        };
        let is_lasting = matches!(self, SiteCommand::Serve { .. });
        let run = || self.try_run(project, Arc::new(stock), lang).unwrap_or_else(|kind| refuse(kind, lang));
        if !is_lasting {
            // On one of the shared threads, since each thread more has megabytes of memory to itself.
            return rayon::scope(|_| run());
        }
        thread::scope(|scope| match with_large_stack().spawn_scoped(scope, run) {
            Ok(running) => running.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)),
            Err(error) => fail(&error.to_string()),
        })
    }

    fn try_run(self, project: &Path, stock: Arc<Stock>, lang: Lang) -> Result<ExitCode, Command> {
        let started = Instant::now();
        // The program ends with the command, so freeing a large course would only delay that.
        let load = |folders: &Folders, options: Options| {
            ManuallyDrop::new(Course::load(Arc::new(folders.clone()), Arc::clone(&stock), options))
        };
        match self {
            SiteCommand::Build { sources, out, options } => {
                // Also for SIGTERM and SIGHUP. Without it, the next build clears what an interrupted one leaves.
                ctrlc::set_handler(|| disk::abandon_builds(INTERRUPTED)).ok();
                let folder = out.unwrap_or_else(|| project.join("dist"));
                let folders = Folders { earlier_output: Some(folder.clone()), ..sources.folders(project)? };
                let report = disk::build(&load(&folders, options.resolve(sources)), &folders, &folder);
                let place = Some(Part::IntoFolder { folder });
                Ok(console::report(&report, Part::Built, place, started, Listing::Folded, lang))
            }
            SiteCommand::Check { sources, options, proofs, files, all } => {
                let course = load(&sources.folders(project)?, options.resolve(sources));
                if proofs {
                    console::list_proofs(&course, lang);
                }
                if files {
                    console::list_files(&course, lang);
                }
                let listing = if all { Listing::All } else { Listing::Folded };
                Ok(console::report(course.check(), Part::Checked, None, started, listing, lang))
            }
            SiteCommand::Import { document, content } => {
                Ok(import::run(&document, &content.unwrap_or_else(|| project.join("content")), lang))
            }
            SiteCommand::Serve { sources, port, open, drafts } => {
                let folders = sources.folders(project)?;
                let options =
                    Options { with_drafts: drafts, base_url: sources.base_url, ..Options::default() };
                serve::run(folders, stock, options, port, open, lang)
            }
            SiteCommand::Export(flags) => export::run(flags, project, stock, lang),
        }
    }
}

/// For any thread that may render a page.
fn with_large_stack() -> thread::Builder {
    thread::Builder::new().stack_size(STACK_BYTES)
}
