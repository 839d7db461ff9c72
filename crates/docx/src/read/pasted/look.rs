//! What an element's tag, classes and styles make of the text within it.

use std::collections::HashMap;

use super::Attributes;
use crate::model::{Effect, Format, Link, Role};
use crate::read::symbols::Font;

const UNSEEN_TAGS: [&str; 9] =
    ["del", "script", "style", "title", "xml", "template", "noscript", "svg", "select"];
/// Word's marks of comments and tracked deletions, in lower case.
const UNSEEN_CLASSES: [&str; 6] =
    ["msodel", "msocomanchor", "msocomtxt", "msocommenttext", "msocommentreference", "sdcomment"];
const SCHEMES: [&str; 4] = ["http:", "https:", "mailto:", "tel:"];

#[derive(Clone)]
pub(super) struct Look {
    pub(super) format: Format,
    pub(super) link: Option<Link>,
    pub(super) role: Role,
    pub(super) font: Font,
    pub(super) is_hidden: bool,
    /// Word types a list's bullet or number out, in a span of its own.
    pub(super) is_marker: bool,
    /// That of a paragraph in one of Word's lists, from 0.
    pub(super) level: Option<usize>,
}

/// The declarations of the `<style>` elements, by selector in lower case.
#[derive(Default)]
pub(super) struct Sheet(HashMap<String, String>);

impl Sheet {
    pub(super) fn add(&mut self, css: &str) {
        for (selectors, declarations) in css.split('}').filter_map(|rule| rule.split_once('{')) {
            let selectors = selectors.rsplit("*/").next().unwrap_or_default().replace("<!--", "");
            for selector in selectors.split(',') {
                *self.0.entry(selector.trim().to_lowercase()).or_default() += &format!(";{declarations}");
            }
        }
    }
}

impl Look {
    pub(super) fn plain() -> Look {
        let (format, role, font) = (Format::default(), Role::Plain, Font::Text);
        Look { format, link: None, role, font, is_hidden: false, is_marker: false, level: None }
    }

    /// That of an element within this one.
    pub(super) fn within(&self, tag: &str, attributes: &Attributes, sheet: &Sheet) -> Look {
        let mut look = self.clone();
        let attribute = |name: &str| attributes.get(name).map_or("", String::as_str);
        look.is_hidden |= UNSEEN_TAGS.contains(&tag) || attributes.contains_key("hidden");
        match tag {
            "b" | "strong" => look.set(Effect::Bold, true),
            "i" | "em" => look.set(Effect::Italic, true),
            "s" | "strike" => look.set(Effect::Struck, true),
            "u" => look.set(Effect::Underlined, true),
            "mark" => look.set(Effect::Highlighted, true),
            "sup" => look.set(Effect::Raised, true),
            "sub" => look.set(Effect::Lowered, true),
            "code" => look.set(Effect::Code, true),
            "blockquote" => look.role = Role::Quote,
            "h1" | "h2" | "h3" | "h4" | "h5" | "h6" => {
                look.role = Role::Heading(tag[1..].parse().unwrap_or(1))
            }
            "a" if SCHEMES.iter().any(|scheme| attribute("href").to_lowercase().starts_with(scheme)) => {
                look.link = Some(Link::Address(attribute("href").into()));
            }
            _ => {}
        }
        for class in attribute("class").to_lowercase().split_whitespace() {
            look.is_hidden |= UNSEEN_CLASSES.contains(&class);
            match class {
                "msotitle" => look.role = Role::Title,
                "msoquote" | "msointensequote" => look.role = Role::Quote,
                _ => {}
            }
            for selector in [format!(".{class}"), format!("{tag}.{class}")] {
                look.declare(sheet.0.get(&selector).map_or("", String::as_str));
            }
        }
        look.declare(attribute("style"));
        // Word underlines a tracked insertion only to show it.
        if tag == "ins" || attribute("class") == "msoIns" {
            look.format = self.format;
        }
        look
    }

    fn declare(&mut self, declarations: &str) {
        for (property, typed) in declarations.split(';').filter_map(|one| one.split_once(':')) {
            let value = typed.to_lowercase().replace("!important", "");
            match (property.trim().to_lowercase().as_str(), value.trim()) {
                ("display", "none") | ("visibility", "hidden") | ("mso-hide", "all") => self.is_hidden = true,
                ("mso-element", "comment" | "comment-list") | ("mso-special-character", "comment") => {
                    self.is_hidden = true
                }
                ("mso-list", "ignore") => self.is_marker = true,
                ("mso-list", value) => {
                    let level = value
                        .split_whitespace()
                        .find_map(|word| word.strip_prefix("level")?.parse::<usize>().ok());
                    self.level = level.map(|level| level.clamp(1, 9) - 1);
                }
                ("font-weight", value) => {
                    self.set(
                        Effect::Bold,
                        value.starts_with("bold") || value.parse().is_ok_and(|weight: u32| weight >= 600),
                    );
                }
                ("font-style", value) => self.set(Effect::Italic, value != "normal"),
                ("text-decoration", "line-through") => self.set(Effect::Struck, true),
                ("text-decoration", "underline") => self.set(Effect::Underlined, true),
                ("vertical-align", "super") => self.set(Effect::Raised, true),
                ("vertical-align", "sub") => self.set(Effect::Lowered, true),
                ("mso-highlight", _) => self.set(Effect::Highlighted, true),
                ("font-family", _) => {
                    let first = typed.split(',').next().unwrap_or_default();
                    self.font = Font::named(first.trim().trim_matches(['"', '\'']));
                }
                _ => {}
            }
        }
    }

    fn set(&mut self, effect: Effect, is_on: bool) {
        self.format = self.format.with(effect, is_on);
    }
}
