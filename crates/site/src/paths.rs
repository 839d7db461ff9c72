//! The paths in the output that the generator gives a meaning to.

/// The page that stands for its folder.
pub(crate) const INDEX: &str = "index.html";
pub(crate) const NOT_FOUND: &str = "404.html";
pub(crate) const SITEMAP: &str = "sitemap.xml";
pub(crate) const WORKER: &str = "sw.js";
/// Keeps GitHub Pages from running its own generator.
pub(crate) const NO_JEKYLL: &str = ".nojekyll";
pub(crate) const ASSETS_FOLDER: &str = "assets/";
