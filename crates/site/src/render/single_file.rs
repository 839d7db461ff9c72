//! A page as one file: all that it shows goes inside, or the author is warned.

use base64::prelude::{BASE64_STANDARD, Engine};
use lesson::html::Attribute;
use problem::kinds::{Delivery, Limit};
use problem::{Fault, Problem};

use super::relink::{destination, rewrite_attributes};
use super::{BOM, Site};
use crate::input::{File, read_bytes};
use crate::pictures::{self, Need};
use crate::plan::{Page, Target};
use crate::url::{Link, media_type};
use crate::url_lists::{in_css, in_srcset, raw_texts, replaced};

const MOST_EMBEDDED_MEGABYTES: usize = 16;
/// Stylesheets may import each other in a circle.
const DEEPEST_IMPORT: usize = 4;

struct Packer<'a> {
    site: &'a Site<'a>,
    page: &'a Page,
    /// In bytes.
    room: usize,
    depth: usize,
    problems: &'a mut Vec<Problem>,
}

impl Site<'_> {
    /// A link goes to the published site, or without a base URL becomes plain text.
    pub(super) fn make_self_contained(&self, page: &Page, html: &str, problems: &mut Vec<Problem>) -> String {
        let mut packer = Packer { site: self, page, room: MOST_EMBEDDED_MEGABYTES << 20, depth: 0, problems };
        let (theme, theme_text) = (&self.assets.styles.path, self.assets.styles.inline());
        let html = replaced(html, raw_texts(html, "style"), |css| {
            packer.css(if css.starts_with(&theme_text) { theme } else { &page.output }, css)
        });
        rewrite_attributes(&html, |attribute| packer.attribute(attribute, &html))
    }

    fn embeddable(&self, target: Target) -> Option<&File> {
        match target {
            Target::Copy(index) => Some(&self.plan.copies[index]),
            _ => Some(&self.plan.small_copies.get(&self.plan.output_of(target)?)?.source),
        }
    }
}

impl Packer<'_> {
    fn attribute(&mut self, attribute: &Attribute, html: &str) -> Option<String> {
        let (from, value) = (self.page.output.as_str(), attribute.value.as_str());
        match (attribute.tag.as_str(), attribute.name.as_str()) {
            (_, "style") => Some(self.css(from, value)),
            (_, "srcset") => Some(replaced(value, in_srcset(value), |url| self.shown_or_empty(from, url))),
            ("a" | "area", "href" | "xlink:href") => self.link(value),
            ("link", "href") if Link::internal(value).is_none() && !is_stylesheet(attribute, html) => {
                Some(value.to_owned())
            }
            ("object", "data") | (_, "href" | "xlink:href" | "src" | "poster") => self.shown(from, value),
            _ => Some(value.to_owned()),
        }
    }

    fn link(&self, written: &str) -> Option<String> {
        if Link::internal(written).is_none_or(|link| link.path.is_empty()) {
            return Some(written.to_owned());
        }
        let (path, link) = destination(&self.page.output, written)?;
        match link.fragment {
            Some(fragment) if path == self.page.output => Some(format!("#{fragment}")),
            _ => self.site.absolute(&path, link),
        }
    }

    fn css(&mut self, from: &str, css: &str) -> String {
        replaced(css, in_css(css), |url| self.shown_or_empty(from, url))
    }

    fn shown_or_empty(&mut self, from: &str, written: &str) -> String {
        self.shown(from, written).unwrap_or_else(|| "data:,".to_owned())
    }

    /// The URL for something that the file at `from` shows.
    fn shown(&mut self, from: &str, written: &str) -> Option<String> {
        let internal = Link::internal(written);
        let is_data = written.get(..5).is_some_and(|scheme| scheme.eq_ignore_ascii_case("data:"));
        if is_data || written == "about:blank" || internal.is_some_and(|link| link.path.is_empty()) {
            return Some(written.to_owned());
        }
        let (site, found) = (self.site, destination(from, written));
        if let Some((path, link)) = &found
            && let Some(file) = site.plan.find_output(path).and_then(|target| site.embeddable(target))
            && self.depth < DEEPEST_IMPORT
        {
            let fragment = link.fragment.map(|fragment| format!("#{fragment}")).unwrap_or_default();
            let embedded = self.data_url(file);
            return embedded.map(|url| url + &fragment).map_err(|problem| self.problems.push(problem)).ok();
        }
        let left_out = Delivery::NotInSingleFile { address: written.to_owned() };
        self.problems.push(Problem::new(&self.page.source.path, Fault::warning(1, left_out)));
        match internal {
            Some(_) => found.and_then(|(path, link)| site.absolute(&path, link)),
            None => Some(written.to_owned()),
        }
    }

    fn data_url(&mut self, file: &File) -> Result<String, Problem> {
        let small = self.site.plan.small_copy_of(&file.name).map(|copy| &copy.small);
        let bytes = match small {
            Some(small) => Some(
                pictures::small_copy(&file.path, small, Need::Again, || (self.site.earlier)(&small.path))?
                    .bytes,
            ),
            None => match pictures::cleaned(&file.path)? {
                Some(picture) => Some(picture.bytes),
                None => read_bytes(&file.path, self.room)?,
            },
        };
        let mut bytes = bytes.filter(|bytes| bytes.len() <= self.room).ok_or_else(|| {
            let excess = Limit::Embedded { file: file.name.clone(), megabytes: MOST_EMBEDDED_MEGABYTES };
            Problem::new(&self.page.source.path, Fault::error(1, excess))
        })?;
        self.room -= bytes.len();
        let kind = media_type(small.map_or(&file.name, |small| &small.path)).replace(' ', "");
        if let ("text/css", Ok(css)) = (kind.as_str(), str::from_utf8(&bytes)) {
            self.depth += 1;
            bytes = self.css(&file.name, css.trim_start_matches(BOM)).into();
            self.depth -= 1;
        }
        Ok(format!("data:{kind};base64,{}", BASE64_STANDARD.encode(bytes)))
    }
}

/// Other `<link>` tags only name a page, such as a translation.
fn is_stylesheet(attribute: &Attribute, html: &str) -> bool {
    let before = html[..attribute.span.start].rsplit('<').next();
    let after = html[attribute.span.end..].split('>').next();
    before.into_iter().chain(after).any(|part| part.to_ascii_lowercase().contains("stylesheet"))
}
