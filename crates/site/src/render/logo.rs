//! The school's logo, and the picture for a link's preview.

use std::path::Path;

use picture::Size;
use problem::kinds::Setting;
use problem::{Fault, Problem};

use super::Site;
use super::relink::destination;
use crate::plan::{Page, Plan, Target};
use crate::url::{self, media_type};

pub(crate) struct Logo {
    /// Of the picture in the output, or of its small copy.
    pub(super) path: String,
    pub(super) size: Option<Size>,
}

impl Logo {
    /// The picture named on this line of the file of `settings`.
    pub(crate) fn find(name: &str, line: usize, settings: &Path, plan: &Plan) -> Result<Logo, Problem> {
        let is_picture = |path: &String| {
            matches!(plan.sources.get(path), Some(Target::Copy(_))) && media_type(path).starts_with("image/")
        };
        let path =
            url::resolve("", &lesson::nfc(name).replace('\\', "/")).filter(is_picture).ok_or_else(|| {
                Problem::new(settings, Fault::error(line, Setting::NoLogo { name: name.to_owned() }))
            })?;
        Ok(match plan.show_picture(&path) {
            Some((shown, size)) => Logo { path: shown.to_owned(), size: Some(size) },
            None => Logo { path, size: None },
        })
    }
}

impl Site<'_> {
    /// The absolute URL of the first picture in `html`, or else of the logo.
    pub(super) fn preview_picture(&self, page: &Page, html: &str) -> Option<String> {
        let base = self.settings.base_url.as_ref()?;
        let mut paths: Vec<String> = Vec::new();
        if memchr::memmem::find(html.as_bytes(), b"<img").is_some() {
            lesson::html::attributes(html, |attribute| {
                if attribute.tag == "img" && attribute.name == "src" {
                    paths.extend(destination(&page.output, &attribute.value).map(|(path, _)| path));
                }
            });
        }
        let paths = paths.iter().chain(self.logo.map(|logo| &logo.path));
        // Few messengers show an SVG.
        paths.min_by_key(|path| media_type(path).contains("svg")).map(|path| base.join(path))
    }
}
