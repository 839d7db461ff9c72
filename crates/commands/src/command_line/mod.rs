//! Reads the command line. clap parses it, but every word of help and of an error is ours.

mod help;
mod language;
mod mistake;

use std::env;
use std::ffi::OsString;
use std::process::ExitCode;

use clap::error::ErrorKind;
use clap::{Command, FromArgMatches};
use problem::Lang;

pub use help::described;
pub use language::system_language;
pub(crate) use mistake::{base_url, port};

use crate::console;

const MISUSE: u8 = 2;

/// Gives what was asked for and the language to answer in. Or prints help or an error, and gives the exit code.
pub fn parse<T: FromArgMatches>(grammar: impl Fn(Lang) -> Command) -> Result<(T, Lang), ExitCode> {
    let (lang, words): (Lang, Vec<OsString>) = language::take(env::args_os());
    let mut command = described(grammar(lang), lang);
    let parsed = command.try_get_matches_from_mut(&words).and_then(|matches| T::from_arg_matches(&matches));
    parsed.map(|asked| (asked, lang)).map_err(|error| {
        if error.use_stderr() && error.kind() != ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand {
            let subcommand = words.get(1).filter(|word| *word != "help");
            let subcommand = subcommand.and_then(|word| command.find_subcommand(word));
            let help = format!("{} --help", help::full_name(subcommand.unwrap_or(&command)));
            console::refuse(mistake::kind(&error, help), lang);
        } else {
            error.print().ok();
        }
        if error.use_stderr() { ExitCode::from(MISUSE) } else { ExitCode::SUCCESS }
    })
}
