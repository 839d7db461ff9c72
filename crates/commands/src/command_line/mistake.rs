//! Turns clap's errors into problems of our own.

use std::error::Error;
use std::fmt;

use clap::error::{ContextKind, ContextValue, ErrorKind};
use problem::kinds::{BaseUrlForm, Command, Setting};
use problem::{Guess, Kind, Lang};
use site::BaseUrl;

/// Carries the reason for refusing a value through clap, still unworded.
#[derive(Debug)]
pub(crate) struct Rejected(Box<Kind>);

impl Rejected {
    fn new(kind: impl Into<Kind>) -> Rejected {
        Rejected(Box::new(kind.into()))
    }
}

impl fmt::Display for Rejected {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.0.cause(Lang::English))
    }
}

impl Error for Rejected {}

pub(crate) fn base_url(text: &str) -> Result<BaseUrl, Rejected> {
    text.parse()
        .map_err(|_| Rejected::new(Setting::NotABaseUrl { text: text.into(), form: BaseUrlForm::Whole }))
}

pub(crate) fn port(text: &str) -> Result<u16, Rejected> {
    text.parse().map_err(|_| Rejected::new(Command::NotAPort { text: text.into() }))
}

/// `help` is the command line that prints the help to read.
pub(super) fn kind(error: &clap::Error, help: String) -> Kind {
    if let Some(Rejected(kind)) = error.source().and_then(|source| source.downcast_ref()) {
        return Kind::clone(kind);
    }
    let all = |context: ContextKind| match error.get(context) {
        Some(ContextValue::String(word)) => std::slice::from_ref(word),
        Some(ContextValue::Strings(words)) => words.as_slice(),
        _ => &[],
    };
    // Of several suggestions, the last is the likeliest.
    let last = |context: ContextKind| all(context).last().cloned();
    let [word, value] =
        [ContextKind::InvalidArg, ContextKind::InvalidValue].map(|context| last(context).unwrap_or_default());
    // clap shows a flag with the name of its value.
    let flag = word.split(' ').next().unwrap_or_default().to_owned();
    let choices = all(ContextKind::ValidValue);
    Kind::from(match error.kind() {
        ErrorKind::InvalidSubcommand => Command::Unknown {
            word: last(ContextKind::InvalidSubcommand).unwrap_or_default(),
            guess: last(ContextKind::SuggestedSubcommand).map(Guess),
            help,
        },
        ErrorKind::UnknownArgument if word.starts_with('-') => {
            Command::UnknownFlag { word, guess: last(ContextKind::SuggestedArg).map(Guess), help }
        }
        ErrorKind::UnknownArgument => Command::Surplus { word, help },
        ErrorKind::ArgumentConflict if all(ContextKind::PriorArg) == [word.as_str()] => {
            Command::Repeated { flag }
        }
        ErrorKind::MissingRequiredArgument => Command::NoValue { flag, help },
        ErrorKind::InvalidValue if value.is_empty() => Command::NoValue { flag, help },
        ErrorKind::InvalidValue if !choices.is_empty() => {
            let guess = last(ContextKind::SuggestedValue).map(Guess);
            Command::NotAChoice { flag, value, guess, choices: choices.iter().collect() }
        }
        ErrorKind::InvalidValue | ErrorKind::ValueValidation | ErrorKind::TooManyValues => {
            Command::BadValue { flag, value, help }
        }
        _ => Command::Unreadable { help },
    })
}
