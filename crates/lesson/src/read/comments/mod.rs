//! Cuts `%% comments %%` and `<!-- comments -->`, which no reader may get.
//!
//! A comment opens anywhere but in a code span or a closed fence of code, and ends at its closing sign wherever that
//! is. Missing text can be put back and a leak cannot, so one that is never closed hides the rest, and a doubt is an
//! error.

mod gaps;
mod html_file;
mod outline;
mod scripts;
mod search;
mod signs;
#[cfg(test)]
mod tests;

use problem::{Fault, Faults, Place, kinds};

use super::limits;
use super::source::Source;
use gaps::SEPARATOR;
use search::Search;

pub(super) use gaps::Separators;
pub use html_file::html_without_comments;

/// How many bytes of one page may be parsed in all its rounds, and the least and most rounds that it gets.
const ALLOWANCE: usize = 16 << 20;
const FEWEST_ROUNDS: usize = 4;
const MOST_ROUNDS: usize = 300;

/// A cheap test that most pages fail.
fn may_have_comments(markdown: &str) -> bool {
    let mut from: usize = 0;
    while let Some((sign, span)) = signs::next(markdown, from) {
        if !matches!(sign, signs::Sign::Element(_)) {
            return true;
        }
        from = span.end;
    }
    false
}

/// Only the parser can tell what is code, but a lone backtick or fence within a comment misleads it about what
/// follows. So a round cuts as far as the parser can be trusted, and the next one parses what is left. The last
/// round finds nothing, which proves that no comment is left.
pub(super) fn cut(source: &mut Source, faults: &mut Faults) -> Result<(), Fault> {
    let mut rounds_left = (ALLOWANCE / source.text.len().max(1)).clamp(FEWEST_ROUNDS, MOST_ROUNDS);
    let mut may_be_out_of_step = false;
    while may_have_comments(&source.text) {
        let in_file = |(span, kind)| Fault::error(source.file.place(span), kind);
        let found = Search::run(&source.text, &mut may_be_out_of_step).map_err(in_file)?;
        if let Some((sign, kind)) = found.unclosed {
            faults.push(Fault::warning(source.file.place(sign), kind));
        }
        let Some(first) = found.comments.first() else {
            if let Some(sign) = found.per_cent {
                faults.push(Fault::warning(source.file.place(sign), kinds::Comment::DoubledPerCent));
            }
            break;
        };
        if rounds_left == 0 {
            return Err(Fault::error(source.file.first_line(first.span.clone()), kinds::Comment::Tangled));
        }
        rounds_left -= 1;
        for comment in &found.comments {
            if is_exemption(&source.text[comment.span.clone()]) {
                source.file.exemptions.push(source.file.in_markdown(comment.span.clone()));
            }
        }
        source.file.exemptions.sort_by_key(|comment| comment.start);
        source.rewrite(gaps::edits(&source.text, found.comments));
        // What a comment kept apart may now be past a limit.
        limits::check_text(&source.text, &source.file)?;
    }
    Ok(())
}

/// Whether a comment asks that the words around it go unchecked. It may go on to say why.
fn is_exemption(comment: &str) -> bool {
    let mut words = comment.split(|sign: char| !sign.is_alphabetic()).filter(|word| !word.is_empty());
    let mut next_word = || words.next().unwrap_or_default().to_lowercase();
    let first = next_word();
    first == "unchecked" || first == "без" && next_word() == "проверки"
}

/// A text from outside the Markdown, such as a title, without its comments. Its faults are reported at `place`.
pub fn without_comments(text: &str, place: impl Into<Place>, faults: &mut Faults) -> String {
    if !may_have_comments(text) {
        return text.to_owned();
    }
    let (mut source, mut own_faults) = (Source::as_written(text, 0), Faults::default());
    let outcome = limits::check_text(text, &source.file).and_then(|()| cut(&mut source, &mut own_faults));
    let rest = match outcome {
        Ok(()) => source.text.replace(SEPARATOR, "").trim().to_owned(),
        Err(error) => {
            own_faults.push(error);
            String::new()
        }
    };
    let place = place.into();
    faults.extend(own_faults.into_iter().map(|fault| fault.map_place(|_| place)));
    rest
}
