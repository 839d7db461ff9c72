//! The list of pages for search engines.

use lesson::html::escaped;

use crate::page::Site;
use crate::text::marked_as_utf_8;

pub(super) fn sitemap(site: &Site) -> String {
    let urls = site.plan.pages.iter().filter_map(|page| site.canonical(page));
    let entries: String = urls.map(|url| format!("<url><loc>{}</loc></url>\n", escaped(&url))).collect();
    marked_as_utf_8(format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<urlset xmlns=\"http://www.sitemaps.org/schemas/sitemap/0.9\">\n{entries}</urlset>\n"
    ))
}
