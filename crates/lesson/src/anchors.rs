//! A page's ids, for the links that name a place in it otherwise than by its very id.

use std::collections::BTreeSet;

use problem::Faults;

use crate::read::{self, Source};
use crate::{Habits, passes};

/// Those of its headings and its raw HTML, as they are if the theme reserves none. What is wrong with the page is
/// reported when it is rendered.
pub fn anchors(markdown: &str) -> BTreeSet<String> {
    let Ok(source) = Source::new(markdown, 0, &mut Faults::default()) else { return BTreeSet::new() };
    let Ok(mut page) = read::page(&source, Habits::default(), Faults::default()) else {
        return BTreeSet::new();
    };
    passes::ids::run(&mut page, &|_| false);
    passes::footnotes::run(&mut page, &|_| false);
    page.ids.into_iter().collect()
}
