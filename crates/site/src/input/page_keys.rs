//! The keys of front matter: ours, and those that pages bring from other tools.

use problem::Name;

pub(super) const TITLE: Name = Name::new("title", "заголовок");
pub(super) const DESCRIPTION: Name = Name::new("description", "описание");
pub(super) const ORDER: Name = Name::new("order", "порядок");
pub(super) const DRAFT: Name = Name::new("draft", "черновик");
pub(super) const SINGLE_FILE: Name = Name::new("single_file", "одним файлом");
pub(super) const KEYS: [Name; 5] = [TITLE, DESCRIPTION, ORDER, DRAFT, SINGLE_FILE];

pub(super) const PUBLISHED: [&str; 3] = ["published", "publish", "опубликовано"];

/// From Jekyll, Hugo, Zola, Docusaurus, Obsidian and pandoc, and what a teacher notes for herself.
const FOREIGN: &str = "abstract alias aliases author authors categories category comments cover created cssclass \
    cssclasses date excerpt extra folder id image images keywords lang language lastmod layout math menu modified \
    params permalink sidebar_label sidebar_position slug status subject subtitle summary tag tags taxonomies template \
    toc type updated url weight автор авторы дата категория класс метки предмет теги тема";

/// Whether the first release gave this key a meaning.
pub(super) fn is_first(key: &str) -> bool {
    KEYS.iter().any(|name| name.english == key)
}

pub(super) fn folded(key: &str) -> String {
    let key = key.to_lowercase();
    if key.is_ascii() { key } else { key.replace('_', " ") }
}

/// Takes a folded key. TOML joins a table's name to each of its keys.
pub(super) fn is_foreign(key: &str) -> bool {
    let top = key.split('.').next().unwrap_or(key);
    PUBLISHED.contains(&key) || FOREIGN.split(' ').any(|foreign| foreign == top)
}

pub(super) fn is_known(key: &str) -> bool {
    let key = folded(key);
    KEYS.iter().any(|name| name.english == key || name.russian == key) || is_foreign(&key)
}

/// The value with which a key leaves its page out.
pub(super) fn flag_that_hides(key: &str) -> Option<bool> {
    let key = folded(key);
    let is_draft = key == DRAFT.english || key == DRAFT.russian;
    is_draft.then_some(true).or(PUBLISHED.contains(&key.as_str()).then_some(false))
}
