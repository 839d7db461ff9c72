//! Pages that cannot count on their neighbours: the single file, and the 404 page, which is served at any depth.

use base64::prelude::{BASE64_STANDARD, Engine};
use lesson::html::{Attribute, attributes, escaped};
use problem::kinds::Limit;
use problem::{Fault, Problem};

use super::Site;
use crate::input::{File, read_bytes};
use crate::pictures::{self, Need};
use crate::plan::{Page, Target};
use crate::url::{self, Link, media_type};

const MOST_EMBEDDED_MEGABYTES: usize = 16;

impl Site<'_> {
    pub(super) fn make_absolute(&self, page: &Page, html: &str) -> String {
        relink(page, html, |attribute, path, link| {
            if self.is_preview {
                let fragment = link.fragment.map(|fragment| format!("#{fragment}")).unwrap_or_default();
                return Some(format!("/{}{}{fragment}", url::encode(path), link.query));
            }
            self.absolute(path, link).or_else(|| Some(attribute.value.clone()))
        })
    }

    /// Images go inside. A link goes to the published site, or without a base URL becomes plain text.
    pub(super) fn make_self_contained(&self, page: &Page, html: &str, problems: &mut Vec<Problem>) -> String {
        let mut room: usize = MOST_EMBEDDED_MEGABYTES << 20;
        relink(page, html, |attribute, path, link| match self.plan.find_output(path) {
            Some(target)
                if !attribute.is_on_link()
                    && let Some(file) = self.embeddable(target) =>
            {
                self.data_url(page, file, &mut room).map_err(|problem| problems.push(problem)).ok()
            }
            _ if path == page.output && link.fragment.is_some() => {
                link.fragment.map(|fragment| format!("#{fragment}"))
            }
            _ => self.absolute(path, link),
        })
    }

    fn absolute(&self, path: &str, link: Link) -> Option<String> {
        let fragment = link.fragment.map(|fragment| format!("#{fragment}")).unwrap_or_default();
        Some(self.settings.base_url.as_ref()?.join(path) + link.query + &fragment)
    }

    fn embeddable(&self, target: Target) -> Option<&File> {
        match target {
            Target::Copy(index) => Some(&self.plan.copies[index]),
            _ => Some(&self.plan.small_copies.get(&self.plan.output_of(target)?)?.source),
        }
    }

    fn data_url(&self, page: &Page, file: &File, room: &mut usize) -> Result<String, Problem> {
        let small = self.plan.small_copy_of(&file.name).map(|copy| &copy.small);
        let bytes = match small {
            Some(small) => Some(
                pictures::small_copy(&file.path, small, Need::Again, || (self.earlier)(&small.path))?.bytes,
            ),
            None => match pictures::cleaned(&file.path)? {
                Some(picture) => Some(picture.bytes),
                None => read_bytes(&file.path, *room)?,
            },
        };
        let bytes = bytes.filter(|bytes| bytes.len() <= *room).ok_or_else(|| {
            let excess = Limit::Embedded { file: file.name.clone(), megabytes: MOST_EMBEDDED_MEGABYTES };
            Problem::new(&page.source.path, Fault::error(1, excess))
        })?;
        *room -= bytes.len();
        Ok(format!(
            "data:{};base64,{}",
            media_type(small.map_or(&file.name, |small| &small.path)).replace(' ', ""),
            BASE64_STANDARD.encode(bytes)
        ))
    }
}

/// Replaces each URL that leads to another file of the site. `None` removes the attribute.
fn relink(
    page: &Page,
    html: &str,
    mut replace: impl FnMut(&Attribute, &str, Link) -> Option<String>,
) -> String {
    let mut out = String::with_capacity(html.len());
    let mut copied = 0;
    let mut urls: Vec<Attribute> = Vec::new();
    attributes(html, |attribute| urls.extend(Some(attribute).filter(Attribute::is_url)));
    urls.sort_by_key(|attribute| attribute.span.start);
    for attribute in urls {
        let Some(link) = Link::internal(&attribute.value).filter(|link| !link.path.is_empty()) else {
            continue;
        };
        out += &html[copied..attribute.span.start];
        copied = attribute.span.end;
        let path = url::resolve(&page.output, &url::decode(link.path));
        if let Some(url) = path.and_then(|path| replace(&attribute, &path, link)) {
            out += &format!("{}=\"{}\"", attribute.name, escaped(&url));
        }
    }
    out + &html[copied..]
}
