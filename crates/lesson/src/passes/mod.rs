//! Each pass reads the model, and changes or checks one thing in it.

pub(crate) mod callouts;
pub(crate) mod footnotes;
pub(crate) mod formulas;
pub(crate) mod ids;
pub(crate) mod links;
pub(crate) mod pairing;
pub(crate) mod pictures;
pub(crate) mod proving;
pub(crate) mod raw_pictures;
pub(crate) mod sections;
pub(crate) mod sentences;
pub(crate) mod wiki;
