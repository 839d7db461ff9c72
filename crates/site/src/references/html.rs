//! What a page names in its attributes, styles and scripts.

use lesson::html::{Attribute, attributes, raw_texts};

use super::{Reference, in_css, in_script};
use crate::url::{Link, folder};

/// Besides these, any `data-` attribute may hold an address for a script.
const ADDRESSES: [&str; 10] =
    ["href", "xlink:href", "src", "poster", "data", "action", "formaction", "background", "cite", "longdesc"];

pub(crate) fn in_html(html: &str) -> Vec<Reference> {
    let mut found: Vec<Reference> = Vec::new();
    let mut base: Option<String> = None;
    attributes(html, |attribute| {
        if (attribute.tag.as_str(), attribute.name.as_str()) == ("base", "href") {
            base.get_or_insert(attribute.value);
            return;
        }
        let urls = in_attribute(&attribute).into_iter();
        found.extend(urls.map(|url| Reference { url, span: attribute.span.clone() }));
    });
    for (tag, span) in raw_texts(html) {
        let inside = match tag.as_str() {
            "style" => in_css(&html[span.clone()]),
            "script" => in_script(&html[span.clone()]),
            _ => continue,
        };
        for Reference { url, span: within } in inside {
            found.push(Reference { url, span: span.start + within.start..span.start + within.end });
        }
    }
    for Reference { url, .. } in &mut found {
        // Browsers read a path pasted from Windows too.
        *url = url.replace('\\', "/");
        if let Some(base) = &base
            && Link::internal(url).is_some_and(|link| !link.path.starts_with('/'))
        {
            url.insert_str(0, folder(base));
        }
    }
    found
}

fn in_attribute(Attribute { tag, name, value, .. }: &Attribute) -> Vec<String> {
    let references = match (tag.as_str(), name.as_str()) {
        (_, "style") => in_css(value),
        // A picture for link previews, or `0; url=next.html`.
        ("meta", "content") | ("param", "value") => {
            let after_key = value.to_ascii_lowercase().find("url=").map_or(0, |key| key + "url=".len());
            return vec![value[after_key..].trim_matches([' ', '\'', '"']).to_owned()];
        }
        (_, name) if name.ends_with("srcset") => in_srcset(value),
        (_, name) if name.starts_with("on") => in_script(value),
        (_, name) if ADDRESSES.contains(&name) || name.starts_with("data-") => return vec![value.clone()],
        _ => Vec::new(),
    };
    references.into_iter().map(|reference| reference.url).collect()
}

/// A URL may hold commas; one at its end, or in the width that follows it, ends the candidate.
pub(crate) fn in_srcset(srcset: &str) -> Vec<Reference> {
    let (mut found, mut at): (Vec<Reference>, usize) = (Vec::new(), 0);
    let next = |from: usize, is_wanted: fn(char) -> bool| srcset[from..].find(is_wanted).map(|at| from + at);
    while let Some(start) = next(at, |sign| sign != ',' && !sign.is_ascii_whitespace()) {
        let word = &srcset[start..next(start, |sign| sign.is_ascii_whitespace()).unwrap_or(srcset.len())];
        let url = word.trim_end_matches(',');
        found.push(Reference { url: url.to_owned(), span: start..start + url.len() });
        at = next(start + url.len(), |sign| sign == ',').unwrap_or(srcset.len());
    }
    found
}
