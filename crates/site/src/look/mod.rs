//! A school's colours, joined to the theme's so that the page can be read by day and by night.
//!
//! What an author adds without a word about the dark scheme was chosen for the light one.

mod colour;
mod declarations;

use std::collections::{BTreeMap, BTreeSet};

use declarations::{Declaration, Scheme, declarations};

pub(crate) use colour::Colour;

const ACCENT: &str = "--accent";
/// The variables that the accent is read against.
const GROUNDS: [&str; 3] = ["--page", "--sheet", "--wash"];

/// The value of each variable.
type Palette<'a> = BTreeMap<&'a str, &'a str>;

/// `added` is the stylesheets of the author's that replace none of the `theme`'s. They come after it, and so win.
pub(crate) fn stylesheet(theme: &str, added: &str, accent: Option<Colour>) -> String {
    if added.is_empty() && accent.is_none() {
        return theme.to_owned();
    }
    let (base, own) = (declarations(theme), declarations(added));
    let [day, mut night] = [Scheme::Any, Scheme::Dark].map(|scheme| palette(&base, &[scheme]));
    let shade = |base: &Palette, schemes: &[Scheme]| {
        let own = palette(&own, schemes);
        let ground = |name: &str| Colour::parse(own.get(name).or(base.get(name))?);
        let grounds: Vec<Colour> = GROUNDS.into_iter().filter_map(ground).collect();
        accent.map(|accent| accent.readable_on(&grounds).to_string())
    };
    let (day_accent, night_accent) =
        (shade(&day, &[Scheme::Any, Scheme::Light]), shade(&night, &[Scheme::Dark]));
    let mut css = theme.to_owned();
    css.extend(day_accent.map(|shade| format!(":root {{ {ACCENT}: {shade}; }}\n")));

    let knows_night = own.iter().any(|set| matches!(set.scheme, Scheme::Light | Scheme::Dark));
    if night.is_empty() {
        css + added
    } else if !knows_night && own.iter().any(|set| is_fixed_colour(set, &day)) {
        // There is no telling what such a colour should be at night, so night never comes.
        let restored = |palette: &Palette| -> String {
            night.keys().filter_map(|name| Some(format!("{name}: {}; ", palette.get(name)?))).collect()
        };
        let (by_day, forced) = (restored(&day), restored(&palette(&base, &[Scheme::Forced])));
        css += &at_night(":root", &format!("{by_day}color-scheme: only light"));
        css + &format!("@media (forced-colors: active) {{ :root {{ {forced}}} }}\n") + added
    } else {
        css.extend(night_accent.iter().map(|shade| at_night(":root", &format!("{ACCENT}: {shade}"))));
        night.insert(ACCENT, night_accent.as_deref().unwrap_or("var(--x)"));
        css + added + &undo_at_night(&own, &night)
    }
}

fn palette<'a>(sheet: &'a [Declaration], schemes: &[Scheme]) -> Palette<'a> {
    let is_global = |set: &&Declaration| set.selector == ":root" && set.name.starts_with("--");
    let variables = sheet.iter().filter(is_global).filter(|set| schemes.contains(&set.scheme));
    variables.map(|set| (set.name.as_str(), set.value.as_str())).collect()
}

/// Whether the value is the same by day and by night, unlike one made of the theme's variables.
fn is_fixed(set: &Declaration, variables: &Palette) -> bool {
    let follows = |word: &str| word == "light-dark" || variables.contains_key(word);
    set.scheme == Scheme::Any && !set.value.split(['(', ')', ',', ' ']).any(follows)
}

fn is_fixed_colour(set: &Declaration, variables: &Palette) -> bool {
    let is_no_colour = ["none", "transparent", "inherit", "unset", "currentcolor"]
        .iter()
        .any(|word| set.value.starts_with(word));
    ["color", "background", "background-color"].iter().any(|name| set.name.eq_ignore_ascii_case(name))
        && !is_no_colour
        && is_fixed(set, variables)
}

/// Gives its value at night back to each variable that the author set for the day alone.
fn undo_at_night(own: &[Declaration], night: &Palette) -> String {
    let has_night: BTreeSet<&str> =
        own.iter().filter(|set| set.scheme == Scheme::Dark).map(|set| set.name.as_str()).collect();
    let undo = |set: &Declaration| {
        let value = night.get(set.name.as_str())?;
        Some(at_night(&set.selector, &format!("{}: {value}", set.name)))
    };
    own.iter()
        .filter(|set| is_fixed(set, night) && !has_night.contains(set.name.as_str()))
        .filter_map(undo)
        .collect()
}

fn at_night(selector: &str, declarations: &str) -> String {
    format!("@media screen and (prefers-color-scheme: dark) {{ {selector} {{ {declarations}; }} }}\n")
}
