//! What the site promises its readers, checked in real browsers with real input.

#[path = "../shared/stored.rs"]
mod stored;
mod support;

mod access;
mod addresses;
mod analysis;
mod appearance;
mod blocks;
mod computer;
mod copied_theme;
mod course_map;
mod delivery;
mod exercise;
mod firefox;
mod formulas;
mod game;
mod homework;
mod homework_class;
mod hosts;
mod keyboard;
mod layout;
mod offline;
mod phones;
mod play_out;
mod practice;
mod preview;
mod print;
mod progress;
mod projector;
mod projector_overflow;
mod questions;
mod reading;
mod release;
mod replay;
mod school;
mod scorm;
mod search;
mod search_index;
mod search_results;
mod single_file;
mod stand_ins;
mod weight;
