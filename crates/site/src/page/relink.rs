//! Pages that cannot count on their neighbours, as they are served at any depth or sent alone.

use std::ops::Range;

use lesson::html::{Attribute, attributes, escaped, raw_texts};

use super::Site;
use crate::options::Audience;
use crate::plan::Page;
use crate::references::{edited, in_css, in_srcset, replaced};
use crate::url::{self, Link, destination};

impl Site {
    pub(super) fn make_absolute(&self, page: &Page, html: &str) -> String {
        if self.options.audience == Audience::Author {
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

/// Replaces each URL that leads to another file of the site. `None` leaves it.
fn relink(page: &Page, html: &str, replace: impl Fn(&str, Link) -> Option<String>) -> String {
    let moved = |written: &str| {
        let found = destination(&page.output, written);
        found.and_then(|(path, link)| replace(&path, link)).unwrap_or_else(|| written.to_owned())
    };
    let in_styles = |css: &str| replaced(css, in_css(css), moved);
    let html = rewrite_styles(html, in_styles);
    rewrite_attributes(&html, |attribute @ Attribute { name, value, .. }| {
        Some(match name.as_str() {
            "style" => in_styles(value),
            "srcset" => replaced(value, in_srcset(value), moved),
            _ if attribute.is_url() => moved(value),
            _ => value.clone(),
        })
    })
}

/// Gives each `<style>` element a new text.
pub(super) fn rewrite_styles(html: &str, mut rewrite: impl FnMut(&str) -> String) -> String {
    let styles = raw_texts(html).into_iter().filter(|(tag, _)| tag == "style");
    edited(html, styles.map(|(_, span)| (span.clone(), rewrite(&html[span]))).collect())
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
    edited(html, changes)
}
