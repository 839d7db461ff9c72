//! The keys of front matter: ours, and those that pages bring from other tools.

use problem::Name;

pub(super) const TITLE: Name = Name::new("title", "заголовок");
pub(super) const DESCRIPTION: Name = Name::new("description", "описание");
pub(super) const ORDER: Name = Name::new("order", "порядок");
pub(super) const DRAFT: Name = Name::new("draft", "черновик");
pub(super) const SINGLE_FILE: Name = Name::new("single_file", "одним файлом");
pub(super) const KEYS: [Name; 5] = [TITLE, DESCRIPTION, ORDER, DRAFT, SINGLE_FILE];

/// The keys that say nothing of hiding.
pub(super) const SETTINGS: [Name; 4] = [TITLE, DESCRIPTION, ORDER, SINGLE_FILE];
/// With what Obsidian once called it. Other tools read these too, so no value of theirs is an error.
pub(super) const ALIASES: [&str; 3] = ["aliases", "псевдонимы", "alias"];
/// What Hugo and Zola call `order`.
pub(super) const WEIGHT: &str = "weight";

/// From Jekyll, Hugo, Zola, Docusaurus, Obsidian and pandoc, and what a teacher notes for herself.
const FOREIGN: &str = "abstract author authors categories category comments cover created cssclass \
    cssclasses date excerpt extra folder id image images keywords lang language lastmod layout math menu modified \
    params permalink sidebar_label sidebar_position slug status subject subtitle summary tag tags taxonomies template \
    toc type updated url weight автор авторы дата категория класс метки предмет теги тема";

pub(super) fn folded(key: &str) -> String {
    let key = key.to_lowercase();
    if key.is_ascii() { key } else { key.replace('_', " ") }
}

/// Takes a folded key. TOML joins a table's name to each of its keys.
pub(super) fn is_foreign(key: &str) -> bool {
    let top = key.split('.').next().unwrap_or(key);
    FOREIGN.split(' ').any(|foreign| foreign == top)
}

/// Takes a folded key.
pub(super) fn is_setting(key: &str) -> bool {
    SETTINGS.iter().any(|name| name.english == key || name.russian == key)
}
