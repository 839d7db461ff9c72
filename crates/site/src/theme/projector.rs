//! The projector's script and stylesheet, which a page fetches only when its button is pressed.

use std::collections::BTreeMap;

use super::{Asset, Language, ThemeFiles};
use crate::url;

/// The files of `present/`. They share one scope, and the last one starts the work.
const SCRIPTS: [&str; 8] = ["dom", "screens", "split", "wall", "bar", "keys", "show", "start"];
const STYLES: [&str; 3] = ["wall", "blocks", "bar"];

pub(super) struct Projector {
    pub(super) script: Asset,
    pub(super) styles: Asset,
}

impl Projector {
    pub(super) fn new(theme: &ThemeFiles, languages: &[Language]) -> Projector {
        let styles = STYLES.map(|name| theme.published(&format!("present/{name}.css"))).concat();
        let styles = Asset::new("present", "css", styles);
        let code = SCRIPTS.map(|name| theme.published(&format!("present/{name}.js"))).join(";");
        // The labels travel with the script, so that a page which is only read does not pay for them.
        let labels: BTreeMap<&str, BTreeMap<&str, &str>> =
            languages.iter().map(|language| (language.code.as_str(), labels_in(language))).collect();
        let build = serde_json::json!({ "styles": url::file_name(&styles.path), "labels": labels });
        // So that no label reads as markup, wherever the script is put.
        let build = build.to_string().replace('<', "\\u003c");
        Projector { script: Asset::new("present", "js", format!("(BUILD=>{{{code}}})({build})\n")), styles }
    }

    /// For a page that can fetch nothing.
    pub(super) fn inline_tags(&self) -> String {
        format!("\n<style>{}</style>\n<script>{}</script>", self.styles.inline(), self.script.inline())
    }
}

fn labels_in(language: &Language) -> BTreeMap<&str, &str> {
    let strings = language.strings.iter();
    strings.filter_map(|(key, text)| Some((key.strip_prefix("present.")?, text.as_str()))).collect()
}
