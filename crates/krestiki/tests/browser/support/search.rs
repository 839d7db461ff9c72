//! The search field.

use browser::{Page, Tab};

use super::Site;

pub(crate) const FIELD: &str = "input[type=search]";
pub(crate) const RESULTS: &str = "[data-search-results] a";

/// A built site with search on. The pages are named from the content folder.
pub(crate) fn searchable(pages: &[(impl AsRef<str>, impl AsRef<str>)]) -> Site {
    let site = Site::with(&[("content/site.toml", "search = true")]);
    pages.iter().for_each(|(name, text)| site.write(&format!("content/{}", name.as_ref()), text.as_ref()));
    site.build(&[]);
    site
}

/// Types a query over the last one, and gives each result's file and fragment.
#[track_caller]
pub(crate) fn search(page: &Page, query: &str) -> Vec<String> {
    page.click(FIELD);
    page.wait_for_element("[data-search-results]");
    page.ask(FIELD, "element.select()");
    page.type_text(query);
    page.wait_for_element("[data-search-results][aria-busy=false]");
    page.collect(RESULTS, "decodeURI(element.href.split('/').pop())")
}
