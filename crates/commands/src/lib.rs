//! `build`, `check` and `serve`: their flags and their one implementation.

mod console;
mod serve;

use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Instant;

use clap::{Args, Subcommand};
use site::{BaseUrl, Sources, Stock};

pub use console::{finish, say};

pub type Result<T> = std::result::Result<T, Box<dyn Error>>;

#[derive(Debug, Subcommand)]
pub enum SiteCommand {
    /// Check the lessons and write the site
    Build {
        #[command(flatten)]
        sources: SourceFlags,
        /// Where to write the site [default: dist]
        #[arg(long, value_name = "DIR")]
        out: Option<PathBuf>,
    },
    /// Report every problem that a build would, and write nothing
    Check {
        #[command(flatten)]
        sources: SourceFlags,
    },
    /// Preview the site on this computer; the browser reloads when a file is saved
    Serve {
        #[command(flatten)]
        sources: SourceFlags,
        /// The port to listen on; 0 takes any free one
        #[arg(long, value_name = "N", default_value_t = 8000)]
        port: u16,
        /// Show the pages marked as drafts too
        #[arg(long)]
        drafts: bool,
    },
}

#[derive(Debug, Args)]
pub struct SourceFlags {
    /// The folder of Markdown pages, images and site.toml [default: content]
    #[arg(long, value_name = "DIR")]
    content: Option<PathBuf>,
    /// A folder whose files override the stock templates by name [default: templates]
    #[arg(long, value_name = "DIR")]
    templates: Option<PathBuf>,
    /// The site's public address; adds a sitemap, canonical links and a 404 page
    #[arg(long, value_name = "URL")]
    base_url: Option<BaseUrl>,
}

impl SourceFlags {
    fn resolve(self, project: &Path) -> Result<Sources> {
        if let Some(folder) = self.templates.as_ref().filter(|folder| !folder.is_dir()) {
            return Err(format!(
                "{}: there is no such templates folder\nhelp: correct `--templates`, or leave it out",
                folder.display()
            )
            .into());
        }
        Ok(Sources {
            content: self.content.unwrap_or_else(|| project.join("content")),
            templates: self.templates.unwrap_or_else(|| project.join("templates")),
            base_url: self.base_url,
        })
    }
}

impl SiteCommand {
    /// The default folders are looked for in `project`.
    pub fn run(self, project: &Path, stock: &Stock) -> Result<ExitCode> {
        let started = Instant::now();
        match self {
            SiteCommand::Build { sources, out } => {
                let out = out.unwrap_or_else(|| project.join("dist"));
                let report = site::build(&sources.resolve(project)?, stock, &out);
                Ok(console::report(&report, "Built", &format!(" into {}", out.display()), started))
            }
            SiteCommand::Check { sources } => {
                Ok(console::report(&site::check(&sources.resolve(project)?, stock), "Checked", "", started))
            }
            SiteCommand::Serve { sources, port, drafts } => {
                serve::run(&sources.resolve(project)?, stock, port, drafts)
            }
        }
    }
}
