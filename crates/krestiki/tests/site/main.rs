//! The program as an author meets it: files in, a command, files and messages out.

mod assets;
mod base_url;
mod command_line;
mod comments;
mod course_map;
mod dialects;
mod escaping;
mod export;
mod formulas;
mod front_matter;
mod guides;
mod helper;
mod hidden_pages;
mod homework;
mod import;
mod indexes;
mod languages;
mod limits;
mod link_forms;
mod links;
mod markdown;
mod media;
mod navigation;
mod notes;
mod nothing_lost;
mod pages;
mod pictures;
mod private;
mod problems;
mod questions;
mod release;
mod saved_files;
mod school;
mod search;
mod sentences;
mod serve;
mod single_file;
mod slips;
mod strings;
// Windows lets few users make a symbolic link, and Wine none.
#[cfg(unix)]
mod symlinks;
mod templates;
mod tidiness;
#[cfg(windows)]
mod windows;
