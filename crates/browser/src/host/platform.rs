//! The habits of the hosts that people use: what each makes of an address.

/// The host to imitate.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Platform {
    /// Serves files by their names, and adds the last slash to a folder.
    #[default]
    Nginx,
    /// Also serves `a.html` as `a`, and lets browsers keep everything for ten minutes.
    GitHubPages,
    /// Redirects `a.html` to `a`, adds a script to pages, and with no `404.html` sends the front page with status 200.
    CloudflarePages,
    /// `npx serve` and Vercel: redirects `a.html` to `a`, and `en/index.html` to `en` with no slash.
    CleanUrls,
    /// Finds a file in any letter case, and redirects `/Part/Lesson1.html` to `/part/lesson1`.
    Netlify,
    /// Serves files by their names and nothing else, but for `index.html` at `/`.
    ObjectStorage,
    /// nginx with basic authentication, for the user `pupil` with the password `chalk`.
    Password,
}

pub(super) enum Route {
    File(String),
    Redirect(String),
    Missing,
}

impl Platform {
    pub(super) fn route(self, path: &str, exists: impl Fn(&str) -> bool) -> Route {
        match self {
            Platform::Netlify => return netlify_route(path, exists),
            Platform::ObjectStorage if path == "/" => return Route::File("/index.html".into()),
            Platform::ObjectStorage if !exists(path) => return Route::Missing,
            _ => {}
        }
        let cleans = matches!(self, Platform::CloudflarePages | Platform::CleanUrls);
        let stem = path.strip_suffix(".html");
        let clean = match self {
            Platform::CleanUrls if path == "/index" => Some("/"),
            Platform::CleanUrls => stem.or(path.strip_suffix("/index")),
            Platform::CloudflarePages if exists(path) && path.ends_with("/index.html") => {
                path.strip_suffix("index.html")
            }
            Platform::CloudflarePages if exists(path) => stem,
            _ => None,
        };
        if let Some(clean) = clean {
            return Route::Redirect(clean.into());
        }
        let index = format!("{}/index.html", path.trim_end_matches('/'));
        let page = format!("{path}.html");
        if exists(path) {
            Route::File(path.into())
        } else if (cleans || self == Platform::GitHubPages) && exists(&page) {
            Route::File(page)
        } else if !exists(&index) {
            Route::Missing
        } else if path.ends_with('/') || self == Platform::CleanUrls {
            Route::File(index)
        } else {
            Route::Redirect(format!("{path}/"))
        }
    }

    /// Whole lines.
    pub(super) fn headers(self) -> &'static str {
        match self {
            Platform::GitHubPages => "Cache-Control: max-age=600\r\n",
            Platform::CloudflarePages | Platform::Netlify => {
                "Cache-Control: public, max-age=0, must-revalidate\r\n"
            }
            Platform::Password => "WWW-Authenticate: Basic realm=\"school\"\r\n",
            Platform::Nginx | Platform::CleanUrls | Platform::ObjectStorage => "",
        }
    }
}

fn netlify_route(path: &str, exists: impl Fn(&str) -> bool) -> Route {
    let bare = path.trim_end_matches('/');
    let spellings = [path.to_owned(), format!("{bare}.html"), format!("{bare}/index.html")];
    let Some(file) = spellings.into_iter().find(|file| exists(file)) else { return Route::Missing };
    let lower = file.to_lowercase();
    let folder = lower.strip_suffix("index.html").filter(|folder| folder.ends_with('/'));
    match folder.or(lower.strip_suffix(".html")) {
        Some(address) if address != path => Route::Redirect(address.into()),
        _ => Route::File(file),
    }
}
