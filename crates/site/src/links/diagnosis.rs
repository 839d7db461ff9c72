//! Why a link leads nowhere.

use problem::closest;
use problem::kinds::Link;

use crate::paths::{NOT_FOUND, SITEMAP};
use crate::plan::{Page, Plan};
use crate::url::{self, file_name, folder};

/// Bounds on "did you mean", which is costly: links to a page, names to a link, and bytes to a name.
const MOST_GUESSES: usize = 20;
pub(super) const MOST_CANDIDATES: usize = 200;
const LONGEST_GUESSED: usize = 255;

/// Of links that name a scheme or a host, only a path on the author's computer is known to be broken.
pub(super) fn external(written: &str) -> Option<Link> {
    let (scheme, _) = written.split_once(':').filter(|_| !written.starts_with("//"))?;
    (scheme.len() == 1 || scheme.eq_ignore_ascii_case("file"))
        .then(|| Link::OwnComputer { link: url::decode(written) })
}

/// `path` is the decoded path of the link that is `written` on `page`.
pub(super) fn internal(plan: &Plan, page: &Page, written: &str, path: &str, guesses_made: usize) -> Link {
    let link = url::decode(written);
    if path.contains('\\') {
        return Link::Backslash { link, right: path.replace('\\', "/") };
    }
    let Some(name) = url::resolve(&page.source.name, path) else { return Link::Outside { link } };
    if let Some(&target) = plan.sources.get(&name) {
        return match plan.output_of(target) {
            None => Link::Draft { link },
            Some(output) => Link::SourceInRawHtml { link, right: url::relative(&page.output, &output) },
        };
    }
    if [SITEMAP, NOT_FOUND].contains(&name.as_str()) && !plan.outputs.contains_key(&name) {
        return Link::NeedsBaseUrl { link };
    }
    let as_written = |name: &str| url::decode(&url::relative(&page.source.name, name));
    if let Some(real) = plan.in_other_case(&name) {
        return Link::LetterCase { link, right: as_written(real) };
    }
    let nearby = plan.sources.range(folder(&name).to_owned()..).map(|(other, _)| other.as_str());
    let siblings = nearby.take(MOST_CANDIDATES).filter(|other| folder(other) == folder(&name)).map(file_name);
    let meant = match plan.sources.get_key_value(&format!("{name}.md")) {
        Some((page, _)) => Some(file_name(page)),
        None => guess(file_name(&name), siblings, guesses_made),
    };
    match meant {
        Some(meant) => Link::Misspelt { link, guess: as_written(&format!("{}{meant}", folder(&name))) },
        None if is_another_site(path) => Link::NoScheme { link },
        None => Link::NoFile { link },
    }
}

fn is_another_site(path: &str) -> bool {
    let host = path.split('/').next().unwrap_or(path);
    host.starts_with("www.") || [".ru", ".рф", ".com", ".org", ".net"].iter().any(|zone| host.ends_with(zone))
}

pub(super) fn guess<'a>(
    name: &str,
    candidates: impl Iterator<Item = &'a str>,
    guesses_made: usize,
) -> Option<&'a str> {
    let is_affordable = guesses_made < MOST_GUESSES && name.len() <= LONGEST_GUESSED;
    is_affordable.then(|| closest(name, candidates.filter(|other| other.len() <= LONGEST_GUESSED)))?
}
