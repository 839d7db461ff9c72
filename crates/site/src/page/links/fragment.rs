//! The id that a link's fragment means: itself, that of a heading with these words, or one that is percent-encoded.

use crate::page::Site;
use crate::plan::Origin;
use crate::url;

pub(super) struct Fragment {
    pub(super) id: String,
    /// What leads to it, from the `#` on.
    pub(super) href: String,
}

impl Fragment {
    /// `page` is the place in the plan of the page that the link leads to. Raw HTML is not rewritten, so it
    /// `must_be_exact`.
    pub(super) fn find(site: &Site, page: usize, written: &str, must_be_exact: bool) -> Fragment {
        let id = url::decode(written);
        let slug = lesson::slug(&id);
        let plain = |id: String| Fragment { href: lesson::fragment(&id), id };
        // Most links give the id as it is, and then the other page need not be read.
        if slug == written || id.starts_with('^') || site.theme.templates.ids.contains(&id) {
            return plain(id);
        }
        let Origin::Written(source) = site.plan.pages[page].origin else { return plain(id) };
        let ids = site.content[source].as_page(&*site.files).anchors();
        if ids.contains(&id) {
            return plain(id);
        }
        // A browser tries the fragment as it stands before it decodes it.
        if ids.contains(written) && written.bytes().all(|byte| byte.is_ascii_graphic()) {
            return Fragment { id: written.to_owned(), href: format!("#{written}") };
        }
        if ids.contains(written) {
            return plain(if must_be_exact { id } else { written.to_owned() });
        }
        let is_top = id.eq_ignore_ascii_case("top");
        plain(if ids.contains(&slug) && !must_be_exact && !is_top { slug } else { id })
    }
}
