//! The assets that few pages need, and that take long to shorten.

use std::sync::{Arc, LazyLock};

use super::{Asset, Sheet, ThemeFiles};

/// The keys work a question's board as they do the widget's.
const BOARD_KEYS: &str = include_str!("../../../../widget/js/cells.js");

/// The files of `homework/`, each after those that it uses as it loads. They share one scope.
const HOMEWORK_SCRIPTS: [&str; 14] = [
    "dom", "store", "results", "digits", "tasks", "message", "chat", "pupils", "hand-in", "table", "hardest",
    "csv", "class", "start",
];

/// Made when a page first needs it.
pub(super) type OnDemand<T> = LazyLock<T, Box<dyn FnOnce() -> T + Send>>;

pub(super) fn on_demand<T>(
    theme: &Arc<ThemeFiles>,
    make: impl FnOnce(&ThemeFiles) -> T + Send + 'static,
) -> OnDemand<T> {
    let theme = Arc::clone(theme);
    LazyLock::new(Box::new(move || make(&theme)))
}

pub(super) fn sheet_asset(theme: &ThemeFiles, sheet: Sheet) -> Option<Asset> {
    Some(Asset::new(sheet.name(), "css", theme.sheet(sheet)?))
}

pub(super) fn homework_script(theme: &ThemeFiles) -> Asset {
    let code = HOMEWORK_SCRIPTS.map(|name| theme.published(&format!("homework/{name}.js"))).join(";");
    Asset::new("homework", "js", format!("(()=>{{{code}}})()\n"))
}

pub(super) fn question_script(theme: &ThemeFiles) -> Asset {
    let (keys, code) = (compact::script(BOARD_KEYS), theme.published("question.js"));
    Asset::new("question", "js", format!("(()=>{{{keys};{code}}})()\n"))
}
