//! The signs that explain a move on a board. A canvas notes each that it draws, so its key can miss none.

use crate::Phrase;

#[derive(Clone, Copy)]
pub(crate) enum Sign {
    Mistake,
    Order,
    Stripe,
    Dotted,
}

impl Sign {
    /// In the order of a key.
    pub(crate) const MEANINGS: &[(Sign, Phrase)] = &[
        (Sign::Mistake, Phrase::MistakeKey),
        (Sign::Order, Phrase::OrderKey),
        (Sign::Stripe, Phrase::ThreatKey),
        (Sign::Dotted, Phrase::DottedKey),
    ];

    pub(crate) fn bit(self) -> u8 {
        1 << self as u8
    }
}
