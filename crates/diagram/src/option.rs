//! A line of a task list, however people type it.

use crate::grid::{is_blank, is_variation_selector};
use crate::names::reads_as;

/// Whether the line is ticked, and its words. `None` if it is no item of a task list.
pub(crate) fn read(line: &str) -> Option<(bool, &str)> {
    // A word processor makes a dash or a bullet of the hyphen, and the list may be numbered.
    let is_bullet = |sign: char| sign.is_ascii_digit() || is_blank(sign) || "-*+–—−•·.)".contains(sign);
    let item = line.trim_start_matches(is_bullet);
    let (is_ticked, words) = if let Some(words) = item.strip_prefix('☐') {
        (false, words)
    } else if let Some(words) = item.strip_prefix(['☑', '☒', '✅']) {
        (true, words)
    } else {
        let (sign, words) = item.strip_prefix('[')?.split_once(']')?;
        let is_ticked = ["x", "v", "+", "*", "✓", "✔"].iter().any(|tick| reads_as(sign, tick));
        if !is_ticked && !reads_as(sign, "") {
            return None;
        }
        (is_ticked, words)
    };
    Some((is_ticked, words.trim_start_matches(|sign: char| is_blank(sign) || is_variation_selector(sign))))
}
