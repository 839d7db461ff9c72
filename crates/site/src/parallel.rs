//! Work that is shared between cores with the feature `threads`, and done in turn without it.

#[cfg(feature = "threads")]
pub(crate) use rayon::join;

/// The results are in the order of the items.
#[cfg(feature = "threads")]
pub(crate) fn map<I: Send, T: Send>(
    items: impl IntoIterator<Item = I>,
    work: impl Fn(I) -> T + Sync + Send,
) -> Vec<T> {
    use rayon::prelude::*;

    // Left to itself rayon deals long runs of items, and a core that ends first cannot help with another's.
    Vec::from_iter(items).into_par_iter().with_max_len(1).map(work).collect()
}

#[cfg(not(feature = "threads"))]
pub(crate) fn map<I, T>(items: impl IntoIterator<Item = I>, work: impl Fn(I) -> T) -> Vec<T> {
    items.into_iter().map(work).collect()
}

#[cfg(not(feature = "threads"))]
pub(crate) fn join<A, B>(first: impl FnOnce() -> A, second: impl FnOnce() -> B) -> (A, B) {
    (first(), second())
}
