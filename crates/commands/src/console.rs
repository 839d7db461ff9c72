//! What the commands print. Colour reaches only a terminal, and a closed pipe is no reason to panic.

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;
use std::time::Instant;

use anstream::{AutoStream, ColorChoice};
use site::{Problem, Report, Summary};

use crate::Result;

pub fn say(line: &str) {
    writeln!(anstream::stdout(), "{line}").ok();
}

/// Prints a command's error, if any, and gives the program's exit code.
pub fn finish(result: Result<ExitCode>) -> ExitCode {
    result.unwrap_or_else(|error| fail(&error.to_string()))
}

fn fail(message: &str) -> ExitCode {
    writeln!(anstream::stderr(), "\x1b[1;31merror:\x1b[0m {message}").ok();
    ExitCode::FAILURE
}

/// Prints every problem, then one line such as "`verb` 8 pages `place` in 0.02 s".
pub(crate) fn report(report: &Report, verb: &str, place: &str, started: Instant) -> ExitCode {
    print_problems(&report.problems).ok();
    let errors = report.problems.iter().filter(|problem| problem.is_error()).count();
    let warnings = match report.problems.len() - errors {
        0 => String::new(),
        warnings => format!(", with {}", count(warnings, "warning")),
    };
    let Some(Summary { pages, front_page, weight }) = &report.summary else {
        return fail(&format!("stopped by {}{warnings}", count(errors, "error")));
    };
    let [total, html, styles, scripts] =
        [weight.total(), weight.html, weight.styles, weight.scripts].map(|bytes| bytes as f64 / 1000.0);
    say(&format!(
        "\x1b[1;32m{verb}\x1b[0m {}{place} in {:.2} s{warnings}; {front_page} weighs {total:.1} KB gzipped \
         (HTML {html:.1}, CSS {styles:.1}, scripts {scripts:.1})",
        count(*pages, "page"),
        started.elapsed().as_secs_f64(),
    ));
    ExitCode::SUCCESS
}

/// Plain text bypasses anstream, which would make a system call for each piece between two colours.
fn print_problems(problems: &[Problem]) -> io::Result<()> {
    if AutoStream::choice(&io::stderr()) != ColorChoice::Never {
        return problems.iter().try_for_each(|problem| writeln!(anstream::stderr(), "{problem:#}"));
    }
    let mut out = BufWriter::new(io::stderr().lock());
    problems.iter().try_for_each(|problem| writeln!(out, "{problem}"))?;
    out.flush()
}

fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
