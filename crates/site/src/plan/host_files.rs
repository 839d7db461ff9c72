//! The files that hosts, browsers and search engines ask for by name, so that no link need lead to them.

use crate::url::file_name;

/// A host serves these for their folder's address.
pub(super) const INDEXES: [&str; 3] = ["index.html", "index.htm", "index.php"];
const IN_ANY_FOLDER: [&str; 2] = ["404.html", ".htaccess"];
const AT_THE_TOP: [&str; 12] = [
    "sitemap.xml",
    "cname",
    "robots.txt",
    "favicon.ico",
    "apple-touch-icon.png",
    "_headers",
    "_redirects",
    "serve.json",
    "vercel.json",
    "web.config",
    "bingsiteauth.xml",
    "livesearchsiteauth.xml",
];
/// A file that proves to a search engine who owns the site is named with one of these, and a hexadecimal code.
const VERIFICATIONS: [&str; 5] = ["google", "yandex_", "mailru-verification", "wmail_", "naver"];
const SHORTEST_CODE: usize = 6;
/// After these the code may have any letters.
const OTHER_VERIFICATIONS: [&str; 2] = ["mailru-domain", "baidu_verify_"];

pub(super) fn is_known_by_name(name: &str) -> bool {
    let name = name.to_ascii_lowercase();
    if name.starts_with(".well-known/") {
        return true;
    }
    if name.split('/').any(|part| part.starts_with('_')) && name.contains('/') {
        return false;
    }
    INDEXES.contains(&file_name(&name))
        || IN_ANY_FOLDER.contains(&file_name(&name))
        || AT_THE_TOP.contains(&name.as_str())
        || is_verification(&name)
}

/// `google-form.html` and `yandex_tasks.html` are not.
fn is_verification(name: &str) -> bool {
    let Some(stem) = name.strip_suffix(".html").or_else(|| name.strip_suffix(".txt")) else { return false };
    let is_code =
        |code: &str| code.len() >= SHORTEST_CODE && code.bytes().all(|byte| byte.is_ascii_hexdigit());
    VERIFICATIONS.iter().filter_map(|prefix| stem.strip_prefix(prefix)).any(is_code)
        || !stem.contains('/') && OTHER_VERIFICATIONS.iter().any(|prefix| stem.starts_with(prefix))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_that_only_begins_like_a_verification_is_none() {
        let known = "google1a2b3c4d5e6f7a8b.html yandex_1a2b3c.html BingSiteAuth.xml CNAME _headers a/index.html \
                     .well-known/a/b.txt a/.htaccess en/404.html";
        let unknown = "google-form.html yandex_tasks.html googleclassroom2024.txt a/robots.txt a/google1a2b3c4d.html \
                       _old/index.html google1a2b3c4d.xlsx";
        assert!(known.split(' ').all(is_known_by_name));
        assert!(!unknown.split(' ').any(is_known_by_name));
    }
}
