//! The search index: each language's words and text, in files small enough that a query needs only a few.
//!
//! A page becomes an `entry` as it is rendered. The `index` sends entries' text on at once, and keeps only which
//! `words` each has. `templates/search/search.js` reads all that is written here.

mod answers;
mod entry;
mod index;
mod numbers;
mod words;

pub(crate) use answers::AnswerNames;
pub(crate) use entry::{Entry, entries};
pub(crate) use index::Index;
