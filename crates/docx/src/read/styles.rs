//! What styles, and properties set by hand, say of a paragraph and of a run.

use std::collections::HashMap;

use super::symbols::Font;
use crate::model::{Effect, Format, Role};
use crate::xml::{Element, Node};

/// Of styles based on each other. It also ends a loop.
const LONGEST_CHAIN: usize = 64;

/// What is said of a run at one level. `None` leaves it to the level below.
#[derive(Clone, Copy, Default)]
pub(super) struct Look {
    /// In the order of [`SWITCHES`].
    switches: [Option<bool>; SWITCHES.len()],
    shift: Option<Option<Effect>>,
    is_code: bool,
    pub(super) font: Option<Font>,
}

/// Those with no effect hide the run.
const SWITCHES: [(&str, Option<Effect>); 9] = [
    ("b", Some(Effect::Bold)),
    ("i", Some(Effect::Italic)),
    ("strike", Some(Effect::Struck)),
    ("dstrike", Some(Effect::Struck)),
    ("u", Some(Effect::Underlined)),
    ("highlight", Some(Effect::Highlighted)),
    ("vanish", None),
    ("specVanish", None),
    ("webHidden", None),
];

impl Look {
    fn read(properties: Option<Node>) -> Look {
        Look {
            switches: SWITCHES.map(|(name, _)| properties.switch(name)),
            shift: properties.value("vertAlign").map(|shift| match shift {
                "superscript" => Some(Effect::Raised),
                "subscript" => Some(Effect::Lowered),
                _ => None,
            }),
            is_code: false,
            font: properties.child("rFonts").get("ascii").map(Font::named),
        }
    }

    fn over(self, below: Look) -> Look {
        Look {
            switches: std::array::from_fn(|index| self.switches[index].or(below.switches[index])),
            shift: self.shift.or(below.shift),
            is_code: self.is_code || below.is_code,
            font: self.font.or(below.font),
        }
    }

    /// A style of one kind cannot switch off what a style of another kind has switched on.
    pub(super) fn added_to(mut self, below: Look) -> Look {
        self.switches = self.switches.map(|switch| switch.filter(|is_on| *is_on));
        self.over(below)
    }

    fn switched_on(self) -> impl Iterator<Item = Option<Effect>> {
        let on = SWITCHES.into_iter().zip(self.switches).filter(|(_, switch)| *switch == Some(true));
        on.map(|((_, effect), _)| effect)
    }

    pub(super) fn is_hidden(self) -> bool {
        self.switched_on().any(|effect| effect.is_none())
    }

    /// As the page numbers in a table of contents are.
    pub(super) fn is_only_for_print(self) -> bool {
        matches!(self.switches, [.., None | Some(false), None | Some(false), Some(true)])
    }

    pub(super) fn format(self) -> Format {
        let effects = self.switched_on().flatten().chain(self.shift.flatten());
        effects.fold(Format::default().with(Effect::Code, self.is_code), |all, effect| all.with(effect, true))
    }
}

#[derive(Clone, Copy, Default)]
pub(super) struct Style {
    pub(super) role: Option<Role>,
    pub(super) list: Option<usize>,
    pub(super) level: Option<usize>,
    /// The styles "List Bullet 2" and so on are lists of their own that only look nested.
    pub(super) indent: usize,
    pub(super) look: Look,
}

impl Style {
    fn of_paragraph(properties: Option<Node>) -> Style {
        let numbering = properties.child("numPr");
        let role_at = |level: usize| if level < 9 { Role::Heading(level + 1) } else { Role::Plain };
        Style {
            role: properties.number("outlineLvl").map(role_at),
            list: numbering.number("numId"),
            level: numbering.number("ilvl"),
            ..Style::default()
        }
    }

    fn read(node: Node) -> Style {
        let name = node.value("name").unwrap_or_default().to_lowercase();
        let mut style = Style::of_paragraph(node.child("pPr"));
        style.role = role_named(&name).or(node.get("styleId").and_then(role_named)).or(style.role);
        style.look = Look::read(node.child("rPr"));
        style.look.is_code = matches!(&*name, "verbatim char" | "html code" | "source text");
        // A table's style may hide only some rows or columns. Hiding all is safe, and the author is told.
        let mut of_parts = node.all("tblStylePr").map(|part| Look::read(part.child("rPr")));
        if let Some(hiding) = of_parts.find(|look| look.is_hidden()) {
            style.look = hiding;
        }
        if let Some(number) = name.strip_prefix("list bullet ").or(name.strip_prefix("list number ")) {
            style.indent = number.parse::<usize>().map_or(0, |number| number.clamp(1, 9) - 1);
        }
        style
    }

    fn over(self, below: Style) -> Style {
        Style {
            role: self.role.or(below.role),
            list: self.list.or(below.list),
            level: self.level.or(below.level),
            indent: self.indent.max(below.indent),
            look: self.look.over(below.look),
        }
    }
}

fn role_named(name: &str) -> Option<Role> {
    let name = name.to_lowercase().replace([' ', '_'], "");
    let level = name.strip_prefix("heading").or(name.strip_prefix("заголовок"));
    if let Some(level @ 1..=9) = level.and_then(|level| level.parse().ok()) {
        return Some(Role::Heading(level));
    }
    match &*name {
        "title" | "название" | "заголовок" => Some(Role::Title),
        "subtitle" | "подзаголовок" | "author" | "date" => Some(Role::Plain),
        "quote" | "intensequote" | "blocktext" | "quotations" | "blockquotation" | "цитата" => {
            Some(Role::Quote)
        }
        "sourcecode" | "htmlpreformatted" | "preformattedtext" => Some(Role::Code),
        _ => None,
    }
}

pub(super) struct Styles {
    by_id: HashMap<String, Style>,
    /// Of a paragraph that names none.
    usual: Style,
    defaults: Look,
}

impl Styles {
    pub(super) fn read(root: Option<Node>) -> Styles {
        let mut own: HashMap<&str, (Style, Option<&str>)> = HashMap::new();
        let mut usual: &str = "";
        for node in root.all("style") {
            let id = node.get("styleId").unwrap_or_default();
            own.insert(id, (Style::read(node), node.value("basedOn")));
            if node.is_set("default") && node.get("type") == Some("paragraph") {
                usual = id;
            }
        }
        let mut by_id: HashMap<String, Style> = HashMap::new();
        for (id, first) in &own {
            let chain = std::iter::successors(Some(first), |(_, base)| own.get((*base)?)).take(LONGEST_CHAIN);
            by_id
                .insert((*id).to_owned(), chain.fold(Style::default(), |style, (base, _)| style.over(*base)));
        }
        let defaults = Look::read(root.child("docDefaults").child("rPrDefault").child("rPr"));
        Styles { usual: by_id.get(usual).copied().unwrap_or_default(), by_id, defaults }
    }

    pub(super) fn paragraph(&self, properties: Option<Node>) -> Style {
        let unlisted = |id: &str| Style { role: role_named(id), ..self.usual };
        let named = |id: &str| self.by_id.get(id).copied().unwrap_or_else(|| unlisted(id));
        let style = properties.value("pStyle").map_or(self.usual, named);
        let mut own = Style::of_paragraph(properties);
        // Word does not let a heading's outline level be changed by hand.
        own.role = own.role.filter(|_| matches!(style.role, None | Some(Role::Plain)));
        own.over(style)
    }

    /// Of a table's or a run's style.
    pub(super) fn look(&self, id: Option<&str>) -> Look {
        id.and_then(|id| self.by_id.get(id)).map(|style| style.look).unwrap_or_default()
    }

    pub(super) fn run(&self, around: Look, properties: Option<Node>) -> Look {
        let styled = self.look(properties.value("rStyle")).added_to(around);
        Look::read(properties).over(styled).over(self.defaults)
    }
}
