//! `--lang`. It is read before all else, since help and errors need it wherever it stands.

use std::ffi::OsString;

use clap::Arg;
use problem::Lang;

/// For help and completions, and for clap to refuse what [`take`] leaves.
pub(super) fn flag() -> Arg {
    Arg::new("lang").long("lang").global(true).display_order(100).value_parser(Lang::ALL.map(Lang::code))
}

/// The last language named, or else the system's; and the other words.
pub(super) fn take(words: impl Iterator<Item = OsString>) -> (Lang, Vec<OsString>) {
    let mut words = words.peekable();
    let mut named: Option<Lang> = None;
    let mut others: Vec<OsString> = Vec::new();
    while let Some(word) = words.next_if(|word| word != "--") {
        if let Some(lang) = word.to_str().and_then(|word| by_code(word.strip_prefix("--lang=")?)) {
            named = Some(lang);
        } else if word == "--lang"
            && let Some(lang) = words.peek().and_then(|code| by_code(code.to_str()?))
        {
            named = Some(lang);
            words.next();
        } else {
            others.push(word);
        }
    }
    others.extend(words);
    (named.unwrap_or_else(system_language), others)
}

/// English, if it is one that we do not speak.
pub fn system_language() -> Lang {
    sys_locale::get_locale().and_then(|locale| by_code(locale.split('-').next()?)).unwrap_or(Lang::English)
}

fn by_code(code: &str) -> Option<Lang> {
    Lang::ALL.into_iter().find(|lang| lang.code() == code)
}
