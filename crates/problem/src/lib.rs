//! All that the program says to an author. A problem is a value: its kind, its arguments and its place. It is
//! worded last, in the author's language.
//!
//! ```
//! use problem::kinds::Block;
//! use problem::{Fault, Lang};
//!
//! let fault = Fault::error(2, Block::RowCount { rows: 4 });
//! assert_eq!(fault.kind.cause(Lang::English), "a board has 3 rows, but this one has 4");
//! assert_eq!(fault.kind.cause(Lang::Russian), "у поля 3 строки, а здесь их 4");
//! ```

#[macro_use]
mod tables;

mod arguments;
mod count;
mod decimal;
mod excerpt;
mod fault;
mod faults;
mod game;
mod help;
pub mod kinds;
mod lang;
mod location;
mod message;
mod name;
mod place;
mod placed;
mod proof;
mod slip;
mod status;
mod system;

pub use arguments::Quoted;
pub use count::{Count, Noun};
pub use decimal::Decimal;
pub use fault::{Fault, Severity};
pub use faults::Faults;
pub use game::{AllOf, AnyOf, Counts, Explained, Unreachable};
pub use help::Help;
pub use kinds::Kind;
pub use lang::{Lang, Worded};
pub use message::{Listing, Message};
pub use name::Name;
pub use place::Place;
pub use placed::Problem;
pub use proof::{Proof, Verdict};
pub use slip::{Guess, closest};
pub use status::{Part, Status};
pub use system::SystemError;
