//! What the commands print. Colour reaches only a terminal, and a closed pipe is no reason to panic.

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;
use std::time::Instant;

use anstream::{AutoStream, ColorChoice};
use problem::{Count, Decimal, Kind, Lang, Listing, Message, Noun, Part, Problem, Severity, Status, Worded};
use site::{Course, Fate, Report, Summary};

pub fn say(line: &str) {
    writeln!(anstream::stdout(), "{line}").ok();
}

/// Prints an error, and gives the program's exit code.
pub fn fail(message: &str) -> ExitCode {
    writeln!(anstream::stderr(), "\x1b[1;31merror:\x1b[0m {message}").ok();
    ExitCode::FAILURE
}

/// Fails with a problem of the command itself, which has no place in a file.
pub fn refuse(kind: impl Into<Kind>, lang: Lang) -> ExitCode {
    let (cause, mend) = kind.into().cause_and_mend(lang);
    fail(&Status::Refused { cause, mend }.worded(lang))
}

pub(crate) fn list_proofs(course: &Course, lang: Lang) {
    for (path, proofs) in course.proofs() {
        proofs.iter().for_each(|proof| say(&proof.listed(path, lang)));
    }
}

pub(crate) fn list_files(course: &Course, lang: Lang) {
    for (path, fate) in course.fates() {
        let line = match fate {
            Fate::Published(why) => Status::FilePublished { path, why },
            Fate::KeptBack(why) => Status::FileKeptBack { path, why },
        };
        say(&line.worded(lang));
    }
}

/// Prints the problems, then one line such as "`verb` 8 pages `place` in 0.02 s".
pub(crate) fn report(
    report: &Report,
    verb: Part,
    place: Option<Part>,
    started: Instant,
    listing: Listing,
    lang: Lang,
) -> ExitCode {
    list_problems(&report.problems, listing, lang);
    let (errors, warnings) = totals(&report.problems);
    let with_warnings = (warnings.0 > 0).then_some(Part::With { warnings });
    let Some(Summary { pages, front_page, weight }) = &report.summary else {
        let why = match errors.0 {
            0 => Status::StoppedByStrict { warnings },
            _ => Status::Stopped { errors, warnings: with_warnings },
        };
        return fail(&why.worded(lang));
    };
    let (pages, seconds) = (Count(*pages, Noun::Page), Decimal::new(started.elapsed().as_secs_f64(), 2));
    let done = Status::Done { verb, pages, place, seconds, warnings: with_warnings }.worded(lang);
    let [total, html, styles, scripts] = [weight.total(), weight.html, weight.styles, weight.scripts]
        .map(|bytes| Decimal::new(bytes as f64 / 1000.0, 1));
    let weight = Status::Weight { page: front_page.clone(), total, html, styles, scripts }.worded(lang);
    succeed(&format!("{done}; {weight}"), &report.problems, listing, lang)
}

/// The errors and warnings. Notes wait for [`succeed`].
pub(crate) fn list_problems(problems: &[Problem], listing: Listing, lang: Lang) {
    print_messages(&listing.messages(problems.iter().filter(|problem| !problem.is_note())), lang).ok();
}

/// Prints the notes among the problems, then `line`, which starts with its verb.
pub(crate) fn succeed(line: &str, problems: &[Problem], listing: Listing, lang: Lang) -> ExitCode {
    for note in listing.messages(problems.iter().filter(|problem| problem.is_note())) {
        say(format!("{:#}", note.display(lang)).trim_end());
    }
    // Only the verb is coloured.
    say(&format!("\x1b[1;32m{}", line.replacen(' ', "\x1b[0m ", 1)));
    ExitCode::SUCCESS
}

/// Of errors and of warnings.
pub(crate) fn totals(problems: &[Problem]) -> (Count, Count) {
    let total = |severity: Severity| -> usize {
        problems.iter().filter(|problem| problem.severity() == severity).map(Problem::count).sum()
    };
    (Count(total(Severity::Error), Noun::Error), Count(total(Severity::Warning), Noun::Warning))
}

/// Plain text bypasses anstream, which would make a system call for each piece between two colours.
pub(crate) fn print_messages(messages: &[Message], lang: Lang) -> io::Result<()> {
    let mut messages = messages.iter().map(|message| message.display(lang));
    if AutoStream::choice(&io::stderr()) != ColorChoice::Never {
        return messages.try_for_each(|message| writeln!(anstream::stderr(), "{message:#}"));
    }
    let mut out = BufWriter::new(io::stderr().lock());
    messages.try_for_each(|message| writeln!(out, "{message}"))?;
    out.flush()
}
