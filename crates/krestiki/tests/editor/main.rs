//! What the editor promises an author, checked in real browsers. Its logic is tested natively, in its own crate.

mod support;

mod access;
mod authoring;
mod downloads;
mod firefox;
mod keeping;
mod writing;
