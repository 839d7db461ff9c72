//! The installable program: the site's commands, with the widget and the stock templates inside.

#[cfg(windows)]
mod double_click;
mod init;
mod stock;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{CommandFactory, Parser};
use clap_complete::Shell;
use commands::SiteCommand;
use problem::{Help, Lang, Worded};

/// With musl's own a build takes twice the time, and with glibc's a fifteenth more.
#[cfg(target_os = "linux")]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

// Its help comes from `commands::described`.
#[derive(Debug, Parser)]
#[command(name = "krestiki", bin_name = "krestiki", version)]
enum Command {
    Init {
        folder: Option<PathBuf>,
    },
    #[command(flatten)]
    Site(SiteCommand),
    Completions {
        shell: Shell,
    },
}

fn main() -> ExitCode {
    #[cfg(windows)]
    if double_click::has_happened() {
        double_click::explain_and_wait();
        return ExitCode::SUCCESS;
    }
    let (command, lang) = match commands::parse(grammar) {
        Ok(asked) => asked,
        Err(code) => return code,
    };
    match command {
        Command::Site(command) => return command.run(Path::new(""), || Ok(stock::stock()), lang),
        Command::Init { folder } => match init::run(&folder.unwrap_or_default(), lang) {
            Ok(status) => commands::say(&status.worded(lang)),
            Err(kind) => return commands::refuse(kind, lang),
        },
        Command::Completions { shell } => commands::say(completions(shell, lang).trim_end()),
    }
    ExitCode::SUCCESS
}

fn grammar(lang: Lang) -> clap::Command {
    let [heading, init, serve, build, base_url] =
        [Help::Examples, Help::InitExample, Help::ServeExample, Help::BuildExample, Help::BaseUrlExample]
            .map(|text| text.worded(lang));
    Command::command().about(Help::Program.worded(lang)).after_help(format!(
        "{heading}:
  krestiki init lessons      {init}
  krestiki serve             {serve}
  krestiki build             {build}
  krestiki build --base-url https://example.org/lessons/
                             {base_url}"
    ))
}

fn completions(shell: Shell, lang: Lang) -> String {
    // Windows PowerShell reads a script in the system's code page, where bytes of Russian UTF-8 become quotes.
    let lang = if shell == Shell::PowerShell { Lang::English } else { lang };
    let mut script: Vec<u8> = Vec::new();
    clap_complete::generate(shell, &mut commands::described(grammar(lang), lang), "krestiki", &mut script);
    String::from_utf8_lossy(&script).into_owned()
}
