//! Why a link leads nowhere.

use problem::kinds::Link;
use problem::{Kind, closest};

use crate::paths::{NOT_FOUND, SITEMAP};
use crate::plan::{Page, Plan, Target};
use crate::url::{self, file_name, folder};

/// Bounds on "did you mean", which is costly: links to a page, names to a link, and bytes to a name.
const MOST_GUESSES: usize = 20;
pub(crate) const MOST_CANDIDATES: usize = 200;
const LONGEST_GUESSED: usize = 255;

/// Of links that name a scheme or a host, only a path on the author's computer is known to be broken.
pub(super) fn external(written: &str) -> Option<Link> {
    let (scheme, _) = written.split_once(':').filter(|_| !written.starts_with("//"))?;
    (scheme.len() == 1 || scheme.eq_ignore_ascii_case("file"))
        .then(|| Link::OwnComputer { link: url::decode(written) })
}

/// `path` is the decoded path of the link that is `written` on `page`.
pub(super) fn internal(plan: &Plan, page: &Page, written: &str, path: &str, guesses_made: usize) -> Kind {
    let link = url::decode(written);
    if path.contains('\\') {
        return Link::Backslash { link, right: path.replace('\\', "/") }.into();
    }
    let Some(name) = url::resolve(&page.source.name, path) else { return Link::Outside { link }.into() };
    let as_page = format!("{}.md", name.trim_end_matches('/'));
    if let Some(target) = plan.targets.source(&name).or_else(|| plan.targets.source(&as_page)) {
        if let Target::Withheld(index) = target {
            return plan.withheld[index].refusal(&link).into();
        }
        let right = url::relative(&page.output, &plan.output_of(target).unwrap_or_default());
        return Link::SourceInRawHtml { link, right }.into();
    }
    no_such_name(plan, page, link, path, &name, guesses_made).into()
}

/// `name` is where `path` leads within the content folder.
fn no_such_name(plan: &Plan, page: &Page, link: String, path: &str, name: &str, guesses_made: usize) -> Link {
    if [SITEMAP, NOT_FOUND].contains(&name) && plan.targets.output(name).is_none() {
        return Link::NeedsBaseUrl { link };
    }
    let as_written = |name: &str| url::decode(&url::relative(&page.source.name, name));
    if let Some(real) = plan.targets.in_other_case(name) {
        return Link::LetterCase { link, right: as_written(real) };
    }
    let beside = plan.targets.sources_beside(name, MOST_CANDIDATES).map(file_name);
    let meant = guess(file_name(name), beside, guesses_made);
    match meant {
        Some(meant) => Link::Misspelt { link, guess: as_written(&format!("{}{meant}", folder(name))) },
        None if is_mail_address(path) => Link::NoMailScheme { link },
        None if is_another_site(path) => Link::NoScheme { link },
        None => Link::NoFile { link },
    }
}

/// `logo@2x.png` is none.
fn is_mail_address(path: &str) -> bool {
    !path.contains('/') && path.split_once('@').is_some_and(|(_, host)| is_another_site(host))
}

fn is_another_site(path: &str) -> bool {
    let host = path.split('/').next().unwrap_or(path);
    host.starts_with("www.") || [".ru", ".рф", ".com", ".org", ".net"].iter().any(|zone| host.ends_with(zone))
}

pub(crate) fn guess<'a>(
    name: &str,
    candidates: impl Iterator<Item = &'a str>,
    guesses_made: usize,
) -> Option<&'a str> {
    let is_affordable = guesses_made < MOST_GUESSES && name.len() <= LONGEST_GUESSED;
    is_affordable.then(|| closest(name, candidates.filter(|other| other.len() <= LONGEST_GUESSED)))?
}
