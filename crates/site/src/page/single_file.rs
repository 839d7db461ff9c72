//! A page as one file: all that it shows goes inside, or the author is warned.

use std::collections::BTreeSet;

use base64::prelude::{BASE64_STANDARD, Engine};
use foldhash::HashMap;
use lesson::html::Attribute;
use problem::kinds::{Delivery, Export, Limit};
use problem::{Fault, Problem};

use super::relink::{rewrite_attributes, rewrite_styles};
use super::{Site, Uses};
use crate::copies::published;
use crate::files::read_whole;
use crate::plan::{Page, Purpose, Target};
use crate::references::{in_css, in_srcset, replaced};
use crate::text::BOM;
use crate::url::{Link, destination, media_type};

const MOST_EMBEDDED_MEGABYTES: usize = 16;
/// Stylesheets may import each other in a circle.
const DEEPEST_IMPORT: usize = 4;

struct Packer<'a> {
    site: &'a Site,
    page: &'a Page,
    /// The page's pictures, by the paths that it shows for them, which may be those of small copies.
    pictures: HashMap<&'a str, usize>,
    /// In bytes.
    room: usize,
    depth: usize,
    /// The files that went inside, and those to which an export has lost its links.
    embedded: BTreeSet<usize>,
    unlinked: BTreeSet<usize>,
    problems: &'a mut Vec<Problem>,
}

impl Site {
    /// A link goes to the published site, or without a base URL becomes plain text.
    pub(super) fn make_self_contained(
        &self,
        page: &Page,
        html: &str,
        uses: &Uses,
        problems: &mut Vec<Problem>,
    ) -> String {
        let pictures =
            uses.shown.iter().chain(&self.plan.logo).map(|&copy| (self.shown(copy).0, copy)).collect();
        let mut packer = Packer {
            site: self,
            page,
            pictures,
            room: MOST_EMBEDDED_MEGABYTES << 20,
            depth: 0,
            embedded: BTreeSet::new(),
            unlinked: BTreeSet::new(),
            problems,
        };
        let (theme, theme_text) = (&self.theme.assets.styles.path, self.theme.assets.styles.inline());
        let html = rewrite_styles(html, |css| {
            packer.css(if css.starts_with(&theme_text) { theme } else { &page.output }, css)
        });
        let html = rewrite_attributes(&html, |attribute| packer.attribute(attribute, &html));
        for &copy in packer.unlinked.difference(&packer.embedded) {
            let name = self.plan.copies[copy].file.name.clone();
            packer.problems.push(Problem::warning(&page.source.path, Export::LinkedFile { name }));
        }
        html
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

    fn link(&mut self, written: &str) -> Option<String> {
        // The editor follows a link by opening that page.
        if self.site.is_for_editor() || Link::internal(written).is_none_or(|link| link.path.is_empty()) {
            return Some(written.to_owned());
        }
        let (path, link) = destination(&self.page.output, written)?;
        if path == self.page.output
            && let Some(fragment) = link.fragment
        {
            return Some(format!("#{fragment}"));
        }
        let (plan, is_hidden) = (&self.site.plan, self.page.is_hidden_export());
        let absolute = self.site.absolute(&path, link);
        match plan.targets.output(&path).or_else(|| plan.targets.source(&path)) {
            // What is hidden has no address on the site, and its name is not for readers.
            Some(Target::Withheld(_)) => None,
            Some(Target::Page(index) | Target::SingleFile(index)) if plan.pages[index].is_hidden_export() => {
                None
            }
            // No file is published for the sake of a hidden page.
            Some(Target::Copy(copy))
                if self.page.purpose != Purpose::Site && (is_hidden || absolute.is_none()) =>
            {
                self.unlinked.insert(copy);
                None
            }
            _ => absolute,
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
            && let Some(copy) = self.embeddable(path)
            && self.depth < DEEPEST_IMPORT
        {
            let fragment = link.fragment.map(|fragment| format!("#{fragment}")).unwrap_or_default();
            self.embedded.insert(copy);
            let embedded = self.data_url(copy);
            return embedded.map(|url| url + &fragment).map_err(|problem| self.problems.push(problem)).ok();
        }
        let left_out = Delivery::NotInSingleFile { address: written.to_owned() };
        self.problems.push(Problem::new(&self.page.source.path, Fault::warning(1, left_out)));
        match internal {
            Some(_) => found.and_then(|(path, link)| site.absolute(&path, link)),
            None => Some(written.to_owned()),
        }
    }

    fn embeddable(&self, path: &str) -> Option<usize> {
        match self.site.plan.targets.output_or_index(path) {
            Some(Target::Copy(copy)) => Some(copy),
            _ => self.pictures.get(path).copied(),
        }
    }

    fn data_url(&mut self, copy: usize) -> Result<String, Problem> {
        let (files, file) = (&*self.site.files, &self.site.plan.copies[copy].file);
        let small = self.site.facts(copy).map_err(Clone::clone)?.small.as_ref();
        let bytes = match small {
            Some(small) => Some(self.site.small_copies.get(files, file, small)?.bytes),
            None => match published(files, file)?.into_bytes() {
                Some(cleaned) => Some(cleaned),
                None => read_whole(files, file, self.room)?,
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
