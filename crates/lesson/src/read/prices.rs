//! Tells a formula from the words between two prices.

/// Typed without a backslash, these are still no words of prose.
const FUNCTIONS: [&str; 16] = [
    "sin", "cos", "tan", "tg", "ctg", "log", "ln", "lg", "exp", "mod", "min", "max", "lim", "dx", "dy", "dt",
];

/// Whether `inside`, which stands between two dollar signs, is a formula.
pub(super) fn is_formula(before: &str, inside: &str, after: &str) -> bool {
    let spans_rows = inside.split('\n').skip(1).any(|line| line.trim_start().starts_with('|'));
    if spans_rows || inside.trim().is_empty() {
        false
    } else if inside.trim_ascii() == inside {
        !is_price(before, inside, after)
    } else {
        is_spaced_formula(before, inside.trim(), after)
    }
}

fn is_price(before: &str, inside: &str, after: &str) -> bool {
    let opens_with_number = inside.starts_with(is_digit);
    if opens_with_number && after.starts_with(is_digit) && !inside.contains('\\') {
        return true;
    }
    if is_tex(inside) {
        return false;
    }
    // `5$, 10$`, `$5 ($x$)` and `$HOME/$USER`.
    let touches_number = before.ends_with(is_digit) || after.starts_with(is_digit);
    let ends_at_opening = inside.ends_with(['(', '«', '"', '/', ':', '*'])
        && after.starts_with(|sign: char| sign.is_alphabetic() || sign == '\\');
    // `$3, or 4$` and `$3 for a 2-by-$n$ board`.
    let runs_on = inside.ends_with(is_digit) || after.starts_with(char::is_alphabetic);
    let is_sum = inside.contains('=') || inside.is_ascii() && inside.contains(['+', '<', '>']);
    let has_words = opens_with_number && runs_on && !is_sum && words(inside) > 0;
    touches_number || ends_at_opening || has_words
}

/// With a space just inside a sign, the signs are more often those of prices, so it takes more to be a formula.
fn is_spaced_formula(before: &str, inside: &str, after: &str) -> bool {
    if before.ends_with(is_digit) || after.starts_with(|sign: char| sign.is_alphanumeric() || sign == '\\') {
        return false;
    }
    if is_tex(inside) {
        return true;
    }
    let follows_number = before.trim_end_matches([' ', '\u{a0}']).ends_with(is_digit);
    let is_whole = inside.starts_with(|sign: char| sign.is_alphanumeric() || "([|-".contains(sign))
        && inside.ends_with(|sign: char| sign.is_alphanumeric() || ")]|!'".contains(sign))
        && inside.matches('|').count().is_multiple_of(2)
        && !inside.starts_with("| ")
        && inside.contains(char::is_alphanumeric);
    is_whole && !inside.contains('\n') && (inside.contains('=') || !follows_number && words(inside) == 0)
}

/// Whether a line is rather a sentence than a part of a formula.
pub(super) fn is_prose(line: &str) -> bool {
    !line.contains("\\text") && line.contains('$')
        || !is_tex(line) && !line.contains(['=', '+']) && words(line) > 0
}

fn is_tex(text: &str) -> bool {
    text.as_bytes().windows(2).any(|pair| match pair[0] {
        b'\\' => pair[1].is_ascii_alphabetic() || pair[1] == b'%',
        b'^' | b'_' => pair[1].is_ascii_alphanumeric() || b"{\\*".contains(&pair[1]),
        _ => false,
    }) && !text.contains("[^")
        && !text.contains("://")
}

fn words(text: &str) -> usize {
    let is_word = |word: &&str| {
        let is_variable = word.chars().count() < 2 && !word.starts_with(|sign| matches!(sign, 'А'..='я'));
        !is_variable && word.chars().all(char::is_alphabetic) && !FUNCTIONS.contains(word)
    };
    let pieces = text.split(|sign: char| sign.is_whitespace() || ",.;:!?()[]«»*—–".contains(sign));
    pieces.filter(is_word).count()
}

fn is_digit(sign: char) -> bool {
    sign.is_ascii_digit()
}
