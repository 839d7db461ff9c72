//! The last stage: what can be known only from all the pages. It checks anchors and worksheets' keys, finds the
//! files that are used, and sends the site out with its search index, sitemap and worker.

mod anchors;
mod budget;
mod check;
mod editing;
mod fates;
mod keys;
mod one_output;
mod outputs;
mod records;
mod search;
mod sitemap;
mod used;
mod worker;

pub(crate) use check::{Checked, located, of_page_alone};
pub use editing::{PageEntry, Preview};
pub(crate) use editing::{outline, preview};
pub use fates::Fate;
pub(crate) use fates::fates;
pub use one_output::Output;
pub(crate) use one_output::{SearchFiles, output_at};
pub use outputs::Sink;
pub(crate) use outputs::{send_pages, send_rest};
pub(crate) use records::Records;
