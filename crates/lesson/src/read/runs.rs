//! Neighbouring events of text, or of raw HTML, make one run.

use std::ops::Range;

use pulldown_cmark::Event;

use crate::places::{Origins, Runs};

/// The later events of a run wait here until it ends.
#[derive(Default)]
pub(super) struct Joiner {
    /// The whole run, once it has a second event.
    text: String,
    origins: Origins,
}

impl Joiner {
    /// Whether `next` has become part of the run that `last` starts.
    pub(super) fn joins(
        &mut self,
        last: &mut Event,
        last_span: &mut Range<usize>,
        next: (&Event, &Range<usize>),
        runs: &mut Runs,
    ) -> bool {
        match (last, next) {
            (Event::Text(first), (Event::Text(more), span))
            | (Event::Html(first), (Event::Html(more), span)) => {
                if self.text.is_empty() {
                    self.add(first, last_span);
                }
                self.add(more, span);
                last_span.end = last_span.end.max(span.end);
                return true;
            }
            (Event::Text(run) | Event::Html(run), _) if !self.text.is_empty() => {
                *run = self.text.clone().into();
                self.text.clear();
                if self.origins.is_unbroken() && run.len() == last_span.len() {
                    self.origins.clear();
                } else {
                    runs.broken.insert(last_span.start, std::mem::take(&mut self.origins));
                }
            }
            _ => {}
        }
        false
    }

    fn add(&mut self, text: &str, span: &Range<usize>) {
        self.text += text;
        self.origins.push(text.len(), span.clone());
    }
}
