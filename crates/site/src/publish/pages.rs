//! Pages go to the sink in batches. A batch takes each step together, so that the step's code stays in the cache.

use std::ops::Range;

use problem::Problem;

use crate::output::{Sink, Written};
use crate::render::{Composed, Rendered, Site};
use crate::weight::Weight;

const MOST_PAGES: usize = 16;
/// A page with more text is a batch by itself.
const MOST_TEXT_BYTES: usize = 512 << 10;
/// With this much HTML in hand, a batch sends it before writing more: a short text can make a huge page.
const MOST_HELD_BYTES: usize = 2 << 20;

/// What stays in memory of a page once its files have gone to the sink.
pub(super) struct Sent {
    pub(super) rendered: Rendered,
    pub(super) results: Vec<Result<Written, Problem>>,
    pub(super) weight: Option<Weight>,
}

/// Divides the pages, whose texts have these lengths.
pub(super) fn batches(lengths: impl Iterator<Item = usize>) -> Vec<Range<usize>> {
    let (mut batches, mut bytes) = (Vec::<Range<usize>>::new(), 0);
    for (index, length) in lengths.enumerate() {
        bytes += length;
        match batches.last_mut() {
            Some(batch) if batch.len() < MOST_PAGES && bytes <= MOST_TEXT_BYTES => batch.end += 1,
            _ => {
                batches.push(index..index + 1);
                bytes = length;
            }
        }
    }
    batches
}

/// Returns the pages in their order. The one at `front` is weighed.
pub(super) fn send_batch(site: &Site, batch: Range<usize>, front: usize, sink: &dyn Sink) -> Vec<Sent> {
    let mut sent: Vec<(usize, Sent)> = Vec::with_capacity(batch.len());
    let mut send_held = |held: &mut Vec<Composed>| {
        let pages: Vec<(usize, Rendered)> =
            held.drain(..).map(|page| (page.index, site.render_page(page))).collect();
        for (index, mut rendered) in pages {
            sink.note_proofs(&site.plan.pages[index].source.path, std::mem::take(&mut rendered.proofs));
            sent.push((index, send(site, rendered, index == front, sink)));
        }
    };
    let mut held: Vec<Composed> = Vec::with_capacity(batch.len());
    site.compose(batch, |page| {
        held.push(page);
        if held.iter().map(Composed::bytes).sum::<usize>() > MOST_HELD_BYTES {
            send_held(&mut held);
        }
    });
    send_held(&mut held);
    sent.sort_by_key(|(index, _)| *index);
    sent.into_iter().map(|(_, page)| page).collect()
}

pub(super) fn send(site: &Site, mut rendered: Rendered, is_weighed: bool, sink: &dyn Sink) -> Sent {
    let files = std::mem::take(&mut rendered.files);
    let weighed = files.first().filter(|_| is_weighed);
    let weight = weighed.map(|(_, html)| site.assets.weigh(html, rendered.bundle, &rendered.sheets));
    let gives_way = |path: &str| site.plan.is_added_page(path) && sink.is_taken(path);
    let results = files
        .iter()
        .filter(|(path, _)| !gives_way(path))
        .map(|(path, bytes)| sink.write(path, bytes))
        .collect();
    Sent { rendered, results, weight }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_batch_is_bounded_in_pages_and_in_text() {
        assert_eq!(batches([1; 33].into_iter()), [0..16, 16..32, 32..33]);
        let half = MOST_TEXT_BYTES / 2;
        assert_eq!(batches([half, half, 1, 3 * half, 1, 1].into_iter()), [0..2, 2..3, 3..4, 4..6]);
    }
}
