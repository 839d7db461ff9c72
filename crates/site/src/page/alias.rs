//! The page at a former address. It sends the reader on with no script, so it works from disk and under any policy.

use lesson::html::escaped;

use super::Site;
use crate::url;

impl Site {
    /// `path` is the former address, and `page` a place in the plan.
    pub(crate) fn render_alias(&self, path: &str, page: usize) -> String {
        let page = &self.plan.pages[page];
        let (url, title) = (url::relative(path, &page.output), escaped(&page.title));
        let language = escaped(&self.theme.languages[page.language].code);
        let canonical = escaped(&self.canonical(page).unwrap_or_else(|| url.clone()));
        format!(
            "<!doctype html>\n<html lang=\"{language}\">\n<meta charset=\"utf-8\">\n\
             <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
             <meta name=\"robots\" content=\"noindex\">\n\
             <meta http-equiv=\"refresh\" content=\"0; url={url}\">\n\
             <link rel=\"canonical\" href=\"{canonical}\">\n\
             <title>{title}</title>\n<main><h1><a href=\"{url}\">{title}</a></h1></main>\n</html>\n"
        )
    }
}
