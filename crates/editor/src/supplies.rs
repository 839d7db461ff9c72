//! What the editor's file carries beside the wasm: the stock theme, the widget and the starter course.

use problem::Lang;
use site::Stock;

use crate::files::{Bytes, CONTENT, TEMPLATES, Tree};

/// Names and texts, as `bundler` lists them.
pub struct Supplies(Vec<(String, String)>);

impl Supplies {
    /// Each name and each text ends with a zero byte.
    pub fn unpack(packed: &str) -> Supplies {
        let parts: Vec<&str> = packed.split('\0').collect();
        Supplies(parts.chunks_exact(2).map(|pair| (pair[0].to_owned(), pair[1].to_owned())).collect())
    }

    pub fn stock(&self) -> Stock {
        let widget = |name: &str| self.under(name).map(|(_, text)| text).collect::<String>();
        Stock {
            templates: self.under(TEMPLATES).map(|(name, text)| (name.to_owned(), text.to_owned())).collect(),
            play: widget("play.js"),
            study: widget("study.js"),
        }
    }

    pub(crate) fn starter(&self, lang: Lang) -> Tree {
        let folder = format!("starter/{}/", lang.code());
        self.under(&folder)
            .map(|(name, text)| (format!("{CONTENT}{name}"), Bytes::from(text.to_owned())))
            .collect()
    }

    fn under<'a>(&'a self, start: &'a str) -> impl Iterator<Item = (&'a str, &'a str)> {
        self.0.iter().filter_map(move |(name, text)| Some((name.strip_prefix(start)?, text.as_str())))
    }
}
