//! What each name leads to: a source's, an output's, or that in a wiki link.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use foldhash::HashMap;

use super::{Copy, Generated, Page, Withheld};
use crate::paths::{INDEX, page_stem};
use crate::url::{ancestors, file_name, folder};

/// What a link can lead to. The numbers are indexes into the plan's lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Target {
    Page(usize),
    SingleFile(usize),
    Copy(usize),
    Generated(usize),
    Withheld(usize),
}

impl Target {
    pub(crate) fn is_withheld(self) -> bool {
        matches!(self, Target::Withheld(_))
    }
}

pub(crate) struct Targets {
    sources: BTreeMap<String, Target>,
    outputs: HashMap<String, Target>,
    /// Needed only once a link is broken.
    by_lower_case: OnceLock<HashMap<String, String>>,
    /// Needed only for wiki links.
    by_ending: OnceLock<HashMap<String, Vec<String>>>,
    /// By an alias in lower case, the sources of the pages that have it. A hidden page has none.
    by_alias: HashMap<String, Vec<String>>,
}

impl Targets {
    pub(super) fn new(
        pages: &[Page],
        copies: &[Copy],
        withheld: &[Withheld],
        generated: &[(String, Generated)],
    ) -> Targets {
        let mut sources: BTreeMap<String, Target> = BTreeMap::new();
        let mut outputs: HashMap<String, Target> = HashMap::default();
        // The first to ask for a path has it, so an unused file never stands in for a page.
        let mut claim = |path: String, target: Target| {
            outputs.entry(path).or_insert(target);
        };
        for (index, page) in pages.iter().enumerate() {
            if page.is_written() {
                sources.insert(page.source.name.clone(), Target::Page(index));
            }
            for (path, is_single_file) in page.outputs() {
                claim(path, if is_single_file { Target::SingleFile(index) } else { Target::Page(index) });
            }
        }
        for (index, (path, _)) in
            generated.iter().enumerate().filter(|(_, (_, file))| *file != Generated::Asset)
        {
            claim(path.clone(), Target::Generated(index));
        }
        for (index, copy) in copies.iter().enumerate() {
            sources.insert(copy.file.name.clone(), Target::Copy(index));
            claim(copy.file.name.clone(), Target::Copy(index));
        }
        for (index, entry) in withheld.iter().enumerate() {
            sources.insert(entry.file.name.clone(), Target::Withheld(index));
            match &entry.page {
                Some(page) => page.outputs().for_each(|(path, _)| claim(path, Target::Withheld(index))),
                None => claim(entry.file.name.clone(), Target::Withheld(index)),
            }
        }
        Targets {
            sources,
            outputs,
            by_alias: by_alias(pages),
            by_lower_case: OnceLock::new(),
            by_ending: OnceLock::new(),
        }
    }

    pub(crate) fn source(&self, name: &str) -> Option<Target> {
        self.sources.get(name).copied()
    }

    pub(crate) fn output(&self, path: &str) -> Option<Target> {
        self.outputs.get(path).copied()
    }

    /// A folder stands for its index page, which must be named for a link to work from disk.
    pub(crate) fn output_or_index(&self, path: &str) -> Option<Target> {
        self.output(path)
            .or_else(|| self.output(format!("{path}/{INDEX}").replace("//", "/").trim_start_matches('/')))
    }

    /// The sources in the same folder as this name, among the first `most` from there on.
    pub(crate) fn sources_beside<'a>(&'a self, name: &'a str, most: usize) -> impl Iterator<Item = &'a str> {
        let nearby = self.sources.range(folder(name).to_owned()..).take(most);
        nearby.map(|(other, _)| other.as_str()).filter(move |other| folder(other) == folder(name))
    }

    /// The sources whose path, in lower case, is this or ends with it after a `/`. A page's ending is optional, and
    /// a leading `/` asks for the whole path. Those that are withheld come last.
    pub(crate) fn sources_ending_with(&self, ending: &str) -> &[String] {
        let by_ending = self.by_ending.get_or_init(|| {
            let mut all: HashMap<String, Vec<String>> = HashMap::default();
            let mut sources: Vec<(&String, &Target)> = self.sources.iter().collect();
            sources.sort_by_key(|(_, target)| target.is_withheld());
            for (source, _) in sources {
                let whole = format!("/{}", source.to_lowercase());
                for path in [Some(whole.as_str()), page_stem(&whole)].into_iter().flatten() {
                    for ending in ancestors(path).map(|above| &path[above.len() + 1..]).chain([path]) {
                        all.entry(ending.to_owned()).or_default().push(source.clone());
                    }
                }
            }
            all
        });
        by_ending.get(ending).map_or(&[], Vec::as_slice)
    }

    /// Takes a name in lower case.
    pub(crate) fn sources_with_alias(&self, name: &str) -> &[String] {
        self.by_alias.get(alias_key(name)).map_or(&[], Vec::as_slice)
    }

    /// The source or output whose name differs from this one only in letter case.
    pub(crate) fn in_other_case(&self, name: &str) -> Option<&str> {
        let by_lower_case = self.by_lower_case.get_or_init(|| {
            let mut names: Vec<&String> = self.outputs.keys().collect();
            names.sort();
            names
                .into_iter()
                .chain(self.sources.keys())
                .map(|name| (name.to_lowercase(), name.clone()))
                .collect()
        });
        by_lower_case.get(&name.to_lowercase()).map(String::as_str).filter(|&other| other != name)
    }
}

fn by_alias(pages: &[Page]) -> HashMap<String, Vec<String>> {
    let mut all: HashMap<String, Vec<String>> = HashMap::default();
    for page in pages {
        for alias in &page.summary.aliases {
            let name = alias.name.to_lowercase();
            // As a file is found by its name alone, so is a former one.
            for key in [alias_key(&name), alias_key(file_name(&name))] {
                let is_wanted = key == alias_key(&name) || page_stem(&name).is_some();
                let sources = all.entry(key.to_owned()).or_default();
                if is_wanted && sources.last() != Some(&page.source.name) {
                    sources.push(page.source.name.clone());
                }
            }
        }
    }
    all
}

fn alias_key(name: &str) -> &str {
    page_stem(name).unwrap_or(name).trim_matches('/')
}
