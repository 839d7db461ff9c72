//! How a position looks and reads: the SVG shapes and the sentences that the build and the widget share.
//!
//! It runs in the browser too, so it uses neither `std` nor `format!`.
#![no_std]

extern crate alloc;

mod canvas;
mod explanation;
mod phrase;
mod record;
mod speech;

pub use canvas::Canvas;
pub use phrase::{Phrase, Phrases, SIDE_PLACEHOLDERS};
pub use record::{Record, position_block};
pub use speech::Speech;

use alloc::string::String;

/// Appends a number in decimal.
fn push_number(out: &mut String, number: usize) {
    if number >= 10 {
        push_number(out, number / 10);
    }
    out.push(char::from(b'0' + (number % 10) as u8));
}
