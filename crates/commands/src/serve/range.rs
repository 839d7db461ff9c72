//! The part of a file that a `Range` header asks for, as a player does when it seeks.

use std::ops::Range;

/// `None` if the header is to be ignored, as one with several ranges may be. An empty range cannot be satisfied.
pub(super) fn asked(header: &str, length: u64) -> Option<Range<u64>> {
    match header.trim().strip_prefix("bytes=")?.split_once('-')? {
        ("", count) => Some(length.saturating_sub(count.parse().ok()?)..length),
        (first, "") => Some(first.parse().ok()?..length),
        (first, last) => {
            let (first, last): (u64, u64) = (first.parse().ok()?, last.parse().ok()?);
            (first <= last).then_some(first..last.saturating_add(1).min(length))
        }
    }
}
