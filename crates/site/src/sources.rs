//! Where a site comes from.

use std::path::PathBuf;

use crate::url::BaseUrl;

#[derive(Clone, Debug)]
pub struct Sources {
    pub content: PathBuf,
    /// Its files override the stock ones by name. It need not exist.
    pub templates: PathBuf,
    /// Overrides the one in `site.toml`.
    pub base_url: Option<BaseUrl>,
}
