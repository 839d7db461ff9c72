//! Keeps back the files that only drafts and `%%` comments link to.
//!
//! Leaving out a file that is needed would break a site, so this looks further than the check of links does: into
//! `srcset`, styles and scripts, copied pages, the theme and `site.toml`.

use std::collections::BTreeSet;
use std::path::Path;

use foldhash::HashSet;
use lesson::Comments;
use lesson::html::attributes;
use problem::Severity;
use rayon::prelude::*;

use crate::input::{Settings, read_bytes};
use crate::language::Language;
use crate::links::Linker;
use crate::output::LARGEST_HELD;
use crate::paths::{ASSETS_FOLDER, INDEX, NOT_FOUND, SITEMAP};
use crate::plan::{Plan, Target};
use crate::url::{self, Link, file_name, media_type};
use crate::url_lists::{in_srcset, raw_texts};

/// Indexes into the plan's copies.
type Files = BTreeSet<usize>;

struct Tracer<'a> {
    plan: &'a Plan,
    settings: &'a Settings,
    languages: &'a [Language],
    template_ids: &'a HashSet<String>,
}

/// `site_wide` is the text of the theme's files and of the settings.
pub(crate) fn withhold<'a>(
    plan: &mut Plan,
    settings: &Settings,
    languages: &[Language],
    template_ids: &HashSet<String>,
    site_wide: impl Iterator<Item = &'a str>,
) {
    let has_comments = plan.pages.iter().any(|page| page.may_have_comments);
    if plan.drafts.is_empty() && !has_comments || plan.copies.is_empty() {
        return;
    }
    // For this search alone the drafts stand among the pages, so that their links are followed as any page's are.
    let published = plan.pages.len();
    plan.pages.append(&mut plan.drafts);
    let private = Tracer { plan, settings, languages, template_ids }.private(published, site_wide);
    plan.drafts = plan.pages.split_off(published);
    plan.remove_copies(&private);
}

impl Tracer<'_> {
    fn private<'a>(&self, published: usize, site_wide: impl Iterator<Item = &'a str>) -> Files {
        let Plan { pages, copies, .. } = self.plan;
        let unpublished_links = |index: usize| {
            let all = || self.in_page(index, Comments::Kept, |_| true);
            match (index < published, pages[index].may_have_comments) {
                (false, _) => all(),
                (true, true) => &all() - &self.in_page(index, Comments::Cut, |_| true),
                (true, false) => Files::new(),
            }
        };
        let mut private = self
            .with_their_links((0..pages.len()).into_par_iter().flat_map_iter(unpublished_links).collect());
        private.retain(|&file| !is_found_by_name(&copies[file].name));
        if private.is_empty() {
            return private;
        }
        // Only a page that has one of their endings is worth rendering. Wiki links ignore letter case.
        let endings: HashSet<String> = private
            .iter()
            .map(|&file| {
                copies[file].name.rsplit_once('.').map_or("", |(_, ending)| ending).to_ascii_lowercase()
            })
            .collect();
        let may_link = |text: &str| {
            let text = text.to_ascii_lowercase();
            endings.iter().any(|ending| !ending.is_ascii() || text.contains(ending))
        };
        let mut needed: Files = (0..published)
            .into_par_iter()
            .flat_map_iter(|index| self.in_page(index, Comments::Cut, may_link))
            .collect();
        needed.extend(site_wide.flat_map(|text| self.in_code(ASSETS_FOLDER, text)));
        needed.extend(self.settings.logo_path().and_then(|path| self.copy(&path)));
        needed.extend((0..copies.len()).filter(|file| !private.contains(file)));
        &private - &self.with_their_links(needed)
    }

    fn in_page(&self, index: usize, comments: Comments, may_link: impl Fn(&str) -> bool) -> Files {
        let page = &self.plan.pages[index];
        let mut linker = Linker::new(self.plan, index, self.template_ids, Severity::Warning);
        let Some(text) = page.text().ok().filter(|text| may_link(text)) else { return Files::new() };
        let language = self.languages[page.language].for_lesson();
        let mut files = match lesson::skim(&text[page.front_matter.end..], comments, language, &mut linker) {
            Some(html) => self.in_html(&page.output, &html),
            // A draft past a limit stops no build, so its links must be guessed at.
            None => self.in_code(&page.source.name, &text),
        };
        files.extend(linker.rivals.iter().filter_map(|name| self.copy(name)));
        files
    }

    /// These files, and all that can be reached from them.
    fn with_their_links(&self, mut files: Files) -> Files {
        let mut unread: Vec<usize> = files.iter().copied().collect();
        while let Some(index) = unread.pop() {
            let file = &self.plan.copies[index];
            let is = |kinds: &[&str]| kinds.iter().any(|kind| media_type(&file.name).contains(kind));
            let linked = if is(&["html", "svg"]) {
                self.in_html(&file.name, &any_text(&file.path))
            } else if is(&["css", "javascript", "json"]) {
                self.in_code(&file.name, &any_text(&file.path))
            } else {
                continue;
            };
            unread.extend(linked.into_iter().filter(|&linked| files.insert(linked)));
        }
        files
    }

    fn in_html(&self, from: &str, html: &str) -> Files {
        let mut files = Files::new();
        attributes(html, |attribute| match attribute.name.as_str() {
            "alt" | "title" | "id" | "class" => {}
            "srcset" => {
                let urls = in_srcset(&attribute.value).into_iter().map(|place| &attribute.value[place]);
                files.extend(urls.filter_map(|url| self.file(from, url)))
            }
            name if name == "style" || name.starts_with("on") => {
                files.extend(self.in_code(from, &attribute.value))
            }
            _ => files.extend(self.file(from, &attribute.value)),
        });
        for code in ["script", "style"].into_iter().flat_map(|name| raw_texts(html, name)) {
            files.extend(self.in_code(from, &html[code]));
        }
        files
    }

    /// Whatever stands in quotes or brackets may be an address, from this file or from the site's root.
    fn in_code(&self, from: &str, code: &str) -> Files {
        let quoted = code.split(['"', '\'', '`', '}']).chain(code.split(['(', ')']));
        quoted.flat_map(|url| [self.file(from, url.trim()), self.file("", url.trim())]).flatten().collect()
    }

    fn file(&self, from: &str, written: &str) -> Option<usize> {
        let base = self.settings.base_url.as_ref().map(|base| base.join(""));
        let (from, written) =
            base.and_then(|base| written.strip_prefix(&base)).map_or((from, written), |rest| ("", rest));
        self.copy(&url::resolve(from, &url::decode(Link::internal(written)?.path))?)
    }

    fn copy(&self, path: &str) -> Option<usize> {
        let Some(&Target::Copy(index)) = self.plan.outputs.get(path) else { return None };
        Some(index)
    }
}

/// Hosts and browsers ask for these with no link.
fn is_found_by_name(path: &str) -> bool {
    file_name(path) == INDEX
        || path.starts_with('.')
        || [NOT_FOUND, SITEMAP, "robots.txt", "favicon.ico", "CNAME"].contains(&path)
}

/// A file that cannot be read is reported when it is copied.
fn any_text(path: &Path) -> String {
    String::from_utf8_lossy(&read_bytes(path, 16 * LARGEST_HELD).ok().flatten().unwrap_or_default())
        .into_owned()
}
