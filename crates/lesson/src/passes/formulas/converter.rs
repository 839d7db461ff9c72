//! The door to math-core. Nothing goes through it that is known to make it panic or overflow its stack, since
//! WebAssembly survives neither.

use math_core::{LatexToMathML, MathCoreConfig, MathDisplay};

use super::tokens::{Refusal, tokens};
use super::{DEEPEST, signs};

/// Each can be read alone, but holds to the end of its group.
const SWITCHES: [&str; 18] = [
    "\\color",
    "\\displaystyle",
    "\\textstyle",
    "\\scriptstyle",
    "\\scriptscriptstyle",
    "\\bf",
    "\\rm",
    "\\it",
    "\\sf",
    "\\tt",
    "\\cal",
    "\\frak",
    "\\over",
    "\\atop",
    "\\choose",
    "\\brace",
    "\\brack",
    "\\cramped",
];

/// An offset in the refusal is one in `tex`.
pub(super) fn mathml(tex: &str, display: MathDisplay) -> Result<String, Refusal> {
    // The first test is quick, and most formulas pass it.
    if is_too_deep(tex, |_| true) && is_too_deep(tex, takes_what_follows) {
        return Err(Refusal::Huge);
    }
    let mathml = convert(tex, display)?;
    match signs::disguised(tex) {
        None => Ok(mathml),
        Some(_) if signs::has_stand_in(&mathml) => Err(Refusal::Unreadable(0)),
        Some(disguised) => Ok(signs::escaped(&convert(&disguised, display).or(Err(Refusal::Unreadable(0)))?)),
    }
}

/// For asking about a single command.
pub(super) fn reads(tex: &str) -> bool {
    convert(tex, MathDisplay::Inline).is_ok()
}

fn convert(tex: &str, display: MathDisplay) -> Result<String, Refusal> {
    // The setting admits `\widetilde` and `\widecheck`, which some browsers do not stretch.
    let converter =
        LatexToMathML::new(MathCoreConfig { allow_unreliable_rendering: true, ..Default::default() });
    let converter = converter.or(Err(Refusal::Unreadable(0)))?;
    // A fault in the converter that is not known yet must not stop the build.
    match std::panic::catch_unwind(|| converter.convert_with_local_state(tex, display)) {
        Ok(Ok(converted)) => Ok(converted.mathml),
        Ok(Err(error)) if error.error_message().starts_with("Unknown command") => {
            Err(Refusal::Unknown(tex.get(error.0.clone()).unwrap_or_default().trim().to_owned()))
        }
        Ok(Err(error)) => Err(Refusal::Unreadable(error.0.start)),
        Err(panic) if cfg!(test) => std::panic::resume_unwind(panic),
        Err(_) => Err(Refusal::Unreadable(0)),
    }
}

/// A symbol does not: it can be read alone.
fn takes_what_follows(command: &str) -> bool {
    !reads(command) || SWITCHES.contains(&command)
}

/// A command may take all that follows it in its group or cell, as `\sqrt\sqrt 2` does.
fn is_too_deep(tex: &str, may_nest: impl Fn(&str) -> bool) -> bool {
    let (mut depth, mut outer): (usize, Vec<usize>) = (0, Vec::new());
    let mut tokens = tokens(tex).into_iter().map(|token| token.text).peekable();
    while let Some(text) = tokens.next() {
        match text {
            "{" | "\\left" | "\\begin" => {
                outer.push(depth);
                depth += 1;
            }
            "}" | "\\right" | "\\end" => depth = outer.pop().unwrap_or(depth),
            "&" | "\\\\" => depth = outer.last().map_or(0, |outer| outer + 1),
            "^" | "_" if tokens.peek().is_some_and(|next| next.starts_with(char::is_alphanumeric)) => {}
            "^" | "_" => depth += usize::from(tokens.peek() != Some(&"{")),
            _ => depth += usize::from(text.starts_with('\\') && may_nest(text)),
        }
        if depth > DEEPEST {
            return true;
        }
    }
    false
}
