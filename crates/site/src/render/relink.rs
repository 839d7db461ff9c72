//! Pages that cannot count on their neighbours, as they are served at any depth or sent alone.

use std::ops::Range;

use lesson::html::{Attribute, attributes, escaped};

use super::Site;
use crate::plan::Page;
use crate::url::{self, Link};
use crate::url_lists::{in_css, in_srcset, raw_texts, replaced};

impl Site<'_> {
    pub(super) fn make_absolute(&self, page: &Page, html: &str) -> String {
        if self.is_preview {
            return rebased(page, html, "/");
        }
        relink(page, html, |path, link| self.absolute(path, link))
    }

    pub(super) fn absolute(&self, path: &str, link: Link) -> Option<String> {
        Some(self.settings.base_url.as_ref()?.join(path) + &ending(link))
    }
}

/// The page with `base` before each path of the site.
pub(super) fn rebased(page: &Page, html: &str, base: &str) -> String {
    relink(page, html, |path, link| Some(format!("{base}{}{}", url::encode(path), ending(link))))
}

fn ending(link: Link) -> String {
    link.query.to_owned() + &link.fragment.map(|fragment| format!("#{fragment}")).unwrap_or_default()
}

/// The file of the site that a URL in the file at `from` names.
pub(super) fn destination<'a>(from: &str, written: &'a str) -> Option<(String, Link<'a>)> {
    let link = Link::internal(written).filter(|link| !link.path.is_empty())?;
    Some((url::resolve(from, &url::decode(link.path))?, link))
}

/// Replaces each URL that leads to another file of the site. `None` leaves it.
fn relink(page: &Page, html: &str, replace: impl Fn(&str, Link) -> Option<String>) -> String {
    let moved = |written: &str| {
        let found = destination(&page.output, written);
        found.and_then(|(path, link)| replace(&path, link)).unwrap_or_else(|| written.to_owned())
    };
    let in_styles = |css: &str| replaced(css, in_css(css), moved);
    let html = replaced(html, raw_texts(html, "style"), in_styles);
    rewrite_attributes(&html, |attribute @ Attribute { name, value, .. }| {
        Some(match name.as_str() {
            "style" => in_styles(value),
            "srcset" => replaced(value, in_srcset(value), moved),
            _ if attribute.is_url() => moved(value),
            _ => value.clone(),
        })
    })
}

/// Gives each attribute a new value. `None` removes it.
pub(super) fn rewrite_attributes(
    html: &str,
    mut rewrite: impl FnMut(&Attribute) -> Option<String>,
) -> String {
    let mut changes: Vec<(Range<usize>, String)> = Vec::new();
    attributes(html, |attribute| match rewrite(&attribute) {
        Some(value) if value == attribute.value => {}
        Some(value) => changes.push((attribute.span, format!("{}=\"{}\"", attribute.name, escaped(&value)))),
        None => changes.push((attribute.span, String::new())),
    });
    changes.sort_by_key(|(span, _)| span.start);
    let (places, texts): (Vec<Range<usize>>, Vec<String>) = changes.into_iter().unzip();
    let mut texts = texts.into_iter();
    replaced(html, places, |_| texts.next().unwrap_or_default())
}
