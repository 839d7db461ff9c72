//! The numbers of lists and headings, which Word does not store but counts as it shows them.

use std::collections::{HashMap, HashSet};

use crate::model::Marker;
use crate::xml::{Element, Node};

const LEVELS: usize = 9;
/// In letters.
const LONGEST_PATTERN: usize = 100;
/// Word's own limit.
const LARGEST_START: usize = 32_767;

#[derive(Clone, Default)]
struct Level {
    start: usize,
    format: String,
    /// Such as `%1.%2)`.
    pattern: String,
    never_restarts: bool,
    /// Whether the outer levels' numbers are shown in digits, whatever their own format.
    is_legal: bool,
}

/// Lists of one definition share their counters.
struct List {
    definition: usize,
    own_levels: HashMap<usize, Level>,
    restarts: HashMap<usize, usize>,
}

#[derive(Default)]
pub(super) struct Numbering {
    definitions: HashMap<usize, HashMap<usize, Level>>,
    lists: HashMap<usize, List>,
    counters: HashMap<usize, [Option<usize>; LEVELS]>,
    /// The lists and levels that have had an item.
    begun: HashSet<(usize, usize)>,
}

fn id(node: Node, attribute: &str) -> Option<usize> {
    node.get(attribute)?.parse().ok()
}

fn level(node: Node) -> Option<(usize, Level)> {
    let short = |text: &str| -> String { text.chars().take(LONGEST_PATTERN).collect() };
    let older = node.child("AlternateContent").child("Fallback");
    let level = Level {
        start: node.number("start").unwrap_or(1).min(LARGEST_START),
        format: short(node.value("numFmt").or(older.value("numFmt")).unwrap_or("decimal")),
        pattern: short(node.value("lvlText").unwrap_or("%")),
        never_restarts: node.number("lvlRestart") == Some(0),
        is_legal: node.switch("isLgl") == Some(true),
    };
    Some((id(node, "ilvl")?, level))
}

impl Numbering {
    pub(super) fn read(root: Option<Node>) -> Numbering {
        let mut numbering = Numbering::default();
        // A definition may only name a list style, which another definition spells out.
        let (mut naming, mut spelling): (HashMap<usize, &str>, HashMap<&str, usize>) = Default::default();
        for node in root.all("abstractNum") {
            let Some(definition) = id(node, "abstractNumId") else { continue };
            numbering.definitions.insert(definition, node.all("lvl").filter_map(level).collect());
            naming.extend(node.value("numStyleLink").map(|style| (definition, style)));
            spelling.extend(node.value("styleLink").map(|style| (style, definition)));
        }
        for node in root.all("num") {
            let (Some(list), Some(named)) = (id(node, "numId"), node.number("abstractNumId")) else {
                continue;
            };
            let definition = *naming.get(&named).and_then(|style| spelling.get(style)).unwrap_or(&named);
            let own_levels = node.all("lvlOverride").filter_map(|own| level(own.child("lvl")?)).collect();
            let restart =
                |own: Node| Some((id(own, "ilvl")?, own.number("startOverride")?.min(LARGEST_START)));
            let restarts = node.all("lvlOverride").filter_map(restart).collect();
            numbering.lists.insert(list, List { definition, own_levels, restarts });
        }
        numbering
    }

    /// Counts an item. `None` if Word shows no marker for it.
    pub(super) fn next(&mut self, list_id: usize, depth: usize) -> Option<Marker> {
        let list = self.lists.get(&list_id).filter(|_| depth < LEVELS)?;
        let shared = self.definitions.get(&list.definition)?;
        let level_at = |depth: usize| list.own_levels.get(&depth).or(shared.get(&depth));
        let start_at =
            |depth: usize| list.restarts.get(&depth).copied().or(level_at(depth).map(|at| at.start));
        let level = level_at(depth)?;

        let counters = self.counters.entry(list.definition).or_default();
        if self.begun.insert((list_id, depth)) && list.restarts.contains_key(&depth) {
            counters[depth] = None;
        }
        let number = counters[depth].map(|last| last + 1).or(start_at(depth))?;
        for (other, counter) in counters.iter_mut().enumerate() {
            if other < depth {
                *counter = counter.or(start_at(other));
            } else if other == depth {
                *counter = Some(number);
            } else if !level_at(other).is_some_and(|inner| inner.never_restarts) {
                *counter = None;
            }
        }

        if level.format == "bullet" && !level.pattern.contains(['☐', '☑', '☒']) {
            return (level.pattern != " ").then_some(Marker::Bullet);
        }
        let bare = level.pattern.trim_end().trim_end_matches(['.', ')']);
        if level.format == "decimal" && (bare == "%" || bare == format!("%{}", depth + 1)) {
            return Some(Marker::Number(number));
        }
        let mut label = level.pattern.clone();
        for (outer, counter) in counters.iter().enumerate() {
            let format = level_at(outer).filter(|_| !level.is_legal).map_or("decimal", |outer| &outer.format);
            label = label.replace(&format!("%{}", outer + 1), &spelled(counter.unwrap_or(1), format));
        }
        (!label.trim().is_empty()).then(|| Marker::Label(label.trim().to_owned()))
    }
}

fn spelled(number: usize, format: &str) -> String {
    const LATIN: &str = "abcdefghijklmnopqrstuvwxyz";
    const RUSSIAN: &str = "абвгдежзиклмнопрстуфхцчшщыэюя";
    match format {
        "none" | "bullet" => String::new(),
        "decimalZero" => format!("{number:02}"),
        _ if !(1..800).contains(&number) => number.to_string(),
        "lowerLetter" => lettered(number, LATIN),
        "upperLetter" => lettered(number, LATIN).to_uppercase(),
        "russianLower" => lettered(number, RUSSIAN),
        "russianUpper" => lettered(number, RUSSIAN).to_uppercase(),
        "lowerRoman" => roman(number),
        "upperRoman" => roman(number).to_uppercase(),
        _ => number.to_string(),
    }
}

/// After `z` come `aa` and `bb`.
fn lettered(number: usize, alphabet: &str) -> String {
    let letters: Vec<char> = alphabet.chars().collect();
    letters[(number - 1) % letters.len()].to_string().repeat((number - 1) / letters.len() + 1)
}

fn roman(number: usize) -> String {
    const HUNDREDS: [&str; 8] = ["", "c", "cc", "ccc", "cd", "d", "dc", "dcc"];
    const TENS: [&str; 10] = ["", "x", "xx", "xxx", "xl", "l", "lx", "lxx", "lxxx", "xc"];
    const ONES: [&str; 10] = ["", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"];
    [HUNDREDS[number / 100], TENS[number / 10 % 10], ONES[number % 10]].concat()
}
