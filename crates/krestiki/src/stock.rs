//! The templates and the widget, as the build script left them inside this program.

use site::Stock;

const TEMPLATES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/templates.rs"));

pub(crate) fn stock() -> Stock {
    Stock {
        templates: TEMPLATES.iter().map(|&(name, text)| (name.to_owned(), text.to_owned())).collect(),
        play: include_str!(concat!(env!("OUT_DIR"), "/play.js")).to_owned(),
        study: include_str!(concat!(env!("OUT_DIR"), "/study.js")).to_owned(),
    }
}
