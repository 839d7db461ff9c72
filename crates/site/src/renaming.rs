//! Keeps a page's links sound when a file gets another name in its folder, or is deleted.

use lesson::{LinkSyntax, LinkWording, TypedLink, nfc, typed_links};

use crate::paths::{INDEX, page_stem};
use crate::source::body_start;
use crate::url::{self, Link};

/// A file within the content folder.
#[derive(Clone, Copy, Debug)]
pub struct Named<'a> {
    pub name: &'a str,
    /// Its path in the site.
    pub output: &'a str,
}

pub struct Renaming<'a> {
    pub old: Named<'a>,
    pub new: Named<'a>,
    /// The names of all files, as they were.
    pub names: &'a [&'a str],
}

impl Renaming<'_> {
    /// `page` is as it was named before. `None` if its text needs no change.
    pub fn follow(&self, page: Named, text: &str) -> Option<String> {
        let start = body_start(text);
        let (mut followed, mut copied) = (String::new(), 0);
        for link in typed_links(&text[start..]) {
            let span = start + link.span.start..start + link.span.end;
            let address = match link.syntax {
                LinkSyntax::Wiki => self.wiki_name(page, &link.address),
                _ => self.address(page, &link, &text[span.clone()]),
            };
            if let Some(address) = address.filter(|_| span.start >= copied) {
                followed.extend([&text[copied..span.start], &address]);
                copied = span.end;
            }
        }
        (copied > 0).then(|| followed + &text[copied..])
    }

    /// Only the last part of the path changes, so the link keeps its folders, query and fragment as typed.
    fn address(&self, page: Named, link: &TypedLink, typed: &str) -> Option<String> {
        let path = path_of(link)?;
        let (typed_path, rest) = typed.split_at(typed.find(['#', '?']).unwrap_or(typed.len()));
        let with_name =
            |folder: &str, path: &str| Some(format!("{folder}{}{rest}", in_link(url::file_name(path))));
        let from_source = url::resolve(page.name, &path).filter(|_| link.syntax == LinkSyntax::Markdown);
        if from_source.as_deref() == Some(self.old.name) {
            return with_name(url::folder(typed_path), self.new.name);
        }
        for found in [url::resolve(page.output, &path), from_source].into_iter().flatten() {
            if found == self.old.output {
                return with_name(url::folder(typed_path), self.new.output);
            }
            if page_stem(self.old.name) == Some(found.trim_end_matches('/')) {
                let stem = page_stem(self.new.name).unwrap_or(self.new.name);
                return with_name(url::folder(typed_path.trim_end_matches('/')), stem);
            }
            if self
                .old
                .output
                .strip_suffix(INDEX)
                .is_some_and(|folder| folder.trim_end_matches('/') == found.trim_end_matches('/'))
            {
                return with_name(&format!("{}/", typed_path.trim_end_matches('/')), self.new.output);
            }
        }
        None
    }

    /// A link to another file changes too, if the new name would take it over.
    fn wiki_name(&self, page: Named, typed: &str) -> Option<String> {
        let stem = |name: &str| url::file_name(page_stem(name).unwrap_or(name)).to_lowercase();
        if ![stem(self.old.name), stem(self.new.name)].contains(&stem(&nfc(typed))) {
            return None;
        }
        let renamed = |name| if name == self.old.name { self.new.name } else { name };
        let meant = renamed(find_by_wiki_name(self.names, page.name, typed)?);
        let names: Vec<&str> = self.names.iter().copied().map(renamed).collect();
        let leads_there = |name: &str| find_by_wiki_name(&names, page.name, name) == Some(meant);
        if leads_there(typed) {
            return None;
        }
        let whole = page_stem(meant).filter(|_| page_stem(typed).is_none()).unwrap_or(meant);
        let short = format!("{}{}", url::folder(typed), url::file_name(whole));
        [short, whole.to_owned(), format!("/{whole}")].into_iter().find(|name| leads_there(name))
    }
}

/// The text with each link to a deleted page turned into its words. `None` if it has none. `names` are as they were.
pub fn without_links_to(deleted: Named, names: &[&str], page: Named, text: &str) -> Option<String> {
    let leads_there = |link: &TypedLink| {
        if link.syntax == LinkSyntax::Wiki {
            return find_by_wiki_name(names, page.name, &link.address) == Some(deleted.name);
        }
        let Some(path) = path_of(link) else { return false };
        let is_its_name = |found: String| {
            found == deleted.name || page_stem(deleted.name) == Some(found.trim_end_matches('/'))
        };
        url::resolve(page.name, &path).is_some_and(is_its_name)
            || url::resolve(page.output, &path).is_some_and(|found| found == deleted.output)
    };
    let (head, body) = text.split_at(body_start(text));
    let (mut unlinked, mut copied) = (head.to_owned(), 0);
    for link in typed_links(body).into_iter().filter(leads_there) {
        if let Some(LinkWording { whole, words }) =
            link.wording.filter(|wording| wording.whole.start >= copied)
        {
            unlinked.extend([&body[copied..whole.start], &body[words]]);
            copied = whole.end;
        }
    }
    (copied > 0).then(|| unlinked + &body[copied..])
}

/// Decoded. `None` for a link to another site, or within its own page.
fn path_of(link: &TypedLink) -> Option<String> {
    Some(url::decode(Link::internal(&link.address).filter(|link| !link.path.is_empty())?.path))
}

/// As a build finds it: a whole path from the page's folder, then one from the top, then the only one that ends so.
fn find_by_wiki_name<'a>(names: &[&'a str], page: &str, typed: &str) -> Option<&'a str> {
    let wanted = nfc(typed).to_lowercase();
    let matching = |fits: &dyn Fn(&str) -> bool| -> Vec<&'a str> {
        let fits_name = |name: String| fits(&name) || page_stem(&name).is_some_and(fits);
        names.iter().copied().filter(|name| fits_name(name.to_lowercase())).collect()
    };
    for from in [page.to_lowercase().as_str(), ""] {
        let whole = url::resolve(from, &wanted);
        if let Some(name) = matching(&|name| Some(name) == whole.as_deref()).first() {
            return Some(name);
        }
    }
    let ending = format!("/{wanted}");
    match matching(&|name| name.ends_with(&ending))[..] {
        [only] => Some(only),
        _ => None,
    }
}

/// A path as it is typed in a link of Markdown or HTML. Letters stay readable.
pub fn in_link(path: &str) -> String {
    let mut typed = String::new();
    for sign in path.chars() {
        if sign.is_ascii() && !sign.is_ascii_alphanumeric() && !"/.-_".contains(sign) {
            typed += &format!("%{:02X}", u32::from(sign));
        } else {
            typed.push(sign);
        }
    }
    typed
}
