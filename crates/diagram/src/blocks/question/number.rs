//! An exact number, as people type it. `question.js` reads a reply by the same rules.

use problem::Lang;
use problem::kinds::Question;

use super::ask::ASK;
use crate::grid::is_blank;
use crate::notation::{At, Notation, single_spaced};

/// With so few, no step of reading a number overflows.
const MOST_DIGITS: usize = 30;

const FRACTION_SIGNS: &str = "½⅓⅔¼¾⅕⅖⅗⅘⅙⅚⅐⅛⅜⅝⅞⅑⅒";
/// What each of [`FRACTION_SIGNS`] stands for.
const FRACTIONS: &str = "1/2 1/3 2/3 1/4 3/4 1/5 2/5 3/5 4/5 1/6 5/6 1/7 1/8 3/8 5/8 7/8 1/9 1/10";

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Number {
    /// As the author wrote it.
    pub(super) text: String,
    /// In lowest terms, with the sign above the line.
    numerator: i128,
    denominator: i128,
}

impl Number {
    pub(super) fn check(notation: &mut Notation, answer: At<&str>) -> Option<Number> {
        let text = single_spaced(answer.value).unwrap_or_default();
        let fault = if text.chars().filter(char::is_ascii_digit).count() > MOST_DIGITS {
            Question::LongNumber { most: MOST_DIGITS }
        } else if notation.lang == Lang::English && may_be_thousands(&text) {
            Question::DoubtfulComma { whole: text.replace(',', ""), decimal: text.replace(',', "."), text }
        } else if let Some((numerator, denominator)) = signed(&text) {
            let common = greatest_divisor(numerator.abs(), denominator);
            return Some(Number { text, numerator: numerator / common, denominator: denominator / common });
        } else {
            Question::NotANumber { text, ask: notation.spelled(ASK) }
        };
        notation.error(answer.place, fault);
        None
    }

    pub(super) fn fraction(&self) -> String {
        format!("{}/{}", self.numerator, self.denominator)
    }

    /// Whether a phone's keypad, which may have neither a minus nor a slash, is enough to type it.
    pub(super) fn fits_keypad(&self) -> bool {
        self.numerator >= 0 && self.denominator == 1
    }
}

/// Such as `19,683`.
fn may_be_thousands(text: &str) -> bool {
    let digits = text.trim_start_matches(is_sign);
    digits.matches(',').count() == 1 && grouped(digits, ',').is_some()
}

fn is_sign(sign: char) -> bool {
    "+-−–—".contains(sign)
}

fn signed(text: &str) -> Option<(i128, i128)> {
    let mut plain = String::new();
    for sign in text.strip_suffix('.').unwrap_or(text).chars() {
        match FRACTION_SIGNS.chars().zip(FRACTIONS.split(' ')).find(|&(known, _)| known == sign) {
            Some((_, fraction)) => plain.extend([" ", fraction]),
            None => plain.push(if sign == '⁄' { '/' } else { sign }),
        }
    }
    let digits = plain.strip_prefix(is_sign).unwrap_or(&plain);
    let is_negative = digits.len() < plain.len() && !plain.starts_with('+');
    let (numerator, denominator) = unsigned(digits.trim_matches(is_blank))?;
    Some((if is_negative { -numerator } else { numerator }, denominator))
}

fn unsigned(text: &str) -> Option<(i128, i128)> {
    if let Some((above, below)) = text.split_once('/') {
        let (above, denominator) = (above.trim(), whole(below.trim()).filter(|&below| below > 0)?);
        if let Some(numerator) = whole(above) {
            return Some((numerator, denominator));
        }
        let (units, numerator) = above.rsplit_once(' ')?;
        return Some((whole(units.trim())? * denominator + whole(numerator)?, denominator));
    }
    if text.matches(',').count() > 1 {
        return Some((grouped(text, ',')?, 1));
    }
    let Some((units, decimals)) = text.split_once([',', '.']) else { return Some((whole(text)?, 1)) };
    let denominator = 10_i128.checked_pow(u32::try_from(decimals.len()).ok()?)?;
    let units = if units.is_empty() { 0 } else { whole(units)? };
    let decimals = digits(decimals)?;
    Some((units * denominator + decimals, denominator))
}

fn whole(text: &str) -> Option<i128> {
    digits(text).or_else(|| grouped(text, ' '))
}

/// Digits in threes.
fn grouped(text: &str, separator: char) -> Option<i128> {
    let (first, rest) = text.split_once(separator)?;
    let is_even = (1..=3).contains(&first.len()) && rest.split(separator).all(|group| group.len() == 3);
    if is_even && !first.starts_with('0') { digits(&text.replace(separator, "")) } else { None }
}

fn digits(text: &str) -> Option<i128> {
    if text.bytes().all(|byte| byte.is_ascii_digit()) { text.parse().ok() } else { None }
}

fn greatest_divisor(first: i128, second: i128) -> i128 {
    if second == 0 { first } else { greatest_divisor(second, first % second) }
}
