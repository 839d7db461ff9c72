//! The editor with its real builder, and a stand-in for the browser.

mod desk;

mod archives;
mod arranging;
mod blocks;
mod keeping;
mod pages;
mod problems;
mod toolbar;
mod word;
