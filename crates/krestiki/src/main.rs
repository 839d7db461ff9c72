//! The installable program: the site's commands, with the widget and the stock templates inside.

mod init;
mod stock;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{CommandFactory, Parser};
use clap_complete::Shell;
use commands::{Result, SiteCommand};

const EXAMPLES: &str = "\
Examples:
  krestiki init lessons      Start a site in the folder `lessons`
  krestiki serve             Preview it while you write
  krestiki build             Write it to `dist`, ready to publish
  krestiki build --base-url https://example.org/lessons/
                             The same, with a sitemap and a 404 page";

#[derive(Debug, Parser)]
#[command(name = "krestiki", version, about, after_help = EXAMPLES)]
enum Command {
    /// Write a small starter site; never overwrites a file
    Init {
        /// Where to write it [default: the current folder]
        folder: Option<PathBuf>,
    },
    #[command(flatten)]
    Site(SiteCommand),
    /// Print a script that completes these commands in a shell
    Completions { shell: Shell },
}

fn main() -> ExitCode {
    commands::finish(run(Command::parse()))
}

fn run(command: Command) -> Result<ExitCode> {
    match command {
        Command::Site(command) => return command.run(Path::new(""), &stock::stock()),
        Command::Init { folder } => init::run(&folder.unwrap_or_default())?,
        Command::Completions { shell } => {
            let mut script: Vec<u8> = Vec::new();
            clap_complete::generate(shell, &mut Command::command(), "krestiki", &mut script);
            commands::say(String::from_utf8(script)?.trim_end());
        }
    }
    Ok(ExitCode::SUCCESS)
}
