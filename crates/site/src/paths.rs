//! The paths in the output that the generator gives a meaning to.

/// The page that stands for its folder.
pub(crate) const INDEX: &str = "index.html";
pub(crate) const NOT_FOUND: &str = "404.html";
pub(crate) const SITEMAP: &str = "sitemap.xml";
pub const WORKER: &str = "sw.js";
/// Keeps GitHub Pages from running its own generator.
pub const NO_JEKYLL: &str = ".nojekyll";
pub(crate) const ASSETS_FOLDER: &str = "assets/";

const HASH_DIGITS: usize = 10;

/// The path of an asset that is named after its content, and so never meets another edition of itself.
pub(crate) fn hashed(name: &str, hash: u64, ending: &str) -> String {
    let top = hash >> (u64::BITS as usize - 4 * HASH_DIGITS);
    format!("{ASSETS_FOLDER}{name}.{top:0HASH_DIGITS$x}.{ending}")
}

/// The hash in the name of an asset; `None` for any other path.
pub fn hash_in(path: &str) -> Option<&str> {
    let hash = path.strip_prefix(ASSETS_FOLDER)?.split('.').nth(1)?;
    (hash.len() == HASH_DIGITS && hash.bytes().all(|byte| byte.is_ascii_hexdigit())).then_some(hash)
}

/// The name without its Markdown ending; `None` for a file that is no page.
pub fn page_stem(name: &str) -> Option<&str> {
    let (stem, ending) = name.rsplit_once('.')?;
    (ending.eq_ignore_ascii_case("md") || ending.eq_ignore_ascii_case("markdown")).then_some(stem)
}
