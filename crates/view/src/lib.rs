//! How a position looks and reads: the SVG shapes and the sentences that the build and the widget share.
//! It also defines, once for both, the hooks and controls by which the widget works a page.
//!
//! It runs in the browser too, so it uses neither `std` nor `format!`.
#![no_std]

extern crate alloc;

mod action;
mod annotation;
mod canvas;
mod drill;
mod explanation;
mod hook;
mod narration;
mod phrase;
mod phrases;
mod record;
mod remark;
mod setting;
mod sign;
mod slip;
mod speech;
mod stroke;

pub use action::Action;
pub use canvas::Canvas;
pub use drill::Drill;
pub use hook::{Bundle, Hook};
pub use narration::Narration;
pub use phrase::{Phrase, SIDE_PLACEHOLDERS};
pub use phrases::Phrases;
pub use record::{Record, board_text, position_block};
pub use remark::Remark;
pub use setting::{Group, Opponent, Press, Radio, Setting};
pub use slip::Slip;
pub use speech::Speech;
pub use stroke::Stroke;

use alloc::string::String;

/// Appends a number in decimal.
pub fn push_number(out: &mut String, number: usize) {
    if number >= 10 {
        push_number(out, number / 10);
    }
    out.push(char::from(b'0' + (number % 10) as u8));
}

/// `str::split_once` for an ASCII byte, without the searcher that would swell the wasm.
pub fn cut(text: &str, byte: u8) -> Option<(&str, &str)> {
    let at = text.bytes().position(|other| other == byte)?;
    Some((text.get(..at)?, text.get(at + 1..)?))
}
