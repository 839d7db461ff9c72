//! A strict content policy refuses `style` attributes, so what matters in them becomes classes of `formulas.css`.

use super::colours;

/// The start of a declaration, without spaces.
const CLASSES: [(&str, &str); 10] = [
    ("border-top:0.05emsolid", "rule-above"),
    ("border-top:0.05emdashed", "dashes-above"),
    ("border-left:0.05emsolid", "rule-before"),
    ("border-left:0.05emdashed", "dashes-before"),
    ("border-right:0.05emsolid", "rule-after"),
    ("border-right:0.05emdashed", "dashes-after"),
    ("padding-left:0;", "tight-before"),
    ("padding-right:0;", "tight-after"),
    ("padding-top:0;", "tight-rows"),
    ("font-variant-caps:", "small-caps"),
];

/// Every angle bracket here is a tag's, as those of the author's text are escaped.
pub(super) fn as_classes(mathml: &str) -> String {
    let mut plain = String::with_capacity(mathml.len());
    for piece in mathml.split_inclusive('>') {
        let (text, tag) = piece.split_at(piece.rfind('<').unwrap_or(piece.len()));
        plain += text;
        // Chromium does not draw `<menclose>`, and the others would draw a second stroke over ours.
        if let Some(strokes) = tag.strip_prefix("<menclose notation=") {
            plain.extend(["<mrow class=", strokes]);
        } else if tag == "</menclose>" {
            plain += "</mrow>";
        } else if tag.starts_with("<mrow class=\"menclose-") {
            plain += "<mrow>";
        } else if let Some((start, rest)) = tag.rsplit_once(" style=\"")
            && let Some((style, end)) = rest.split_once('"')
        {
            plain.extend([start, &attributes(&style.replace(' ', "")), end]);
        } else {
            plain += tag;
        }
    }
    plain
}

fn attributes(style: &str) -> String {
    let value = |name: &str| style.split(';').find_map(|rule| rule.strip_prefix(name));
    let mut classes: Vec<&str> =
        CLASSES.iter().filter(|(start, _)| style.contains(start)).map(|&(_, class)| class).collect();
    let mut attributes = String::new();
    attributes.extend(value("text-align:").map(|side| format!(" columnalign=\"{side}\"")));
    if let Some((class, by_day)) = value("color:").map(colours::shown) {
        classes.push(class);
        attributes.extend(by_day.map(|colour| format!(" mathcolor=\"{colour}\"")));
    }
    if !classes.is_empty() {
        attributes.extend([" class=\"", &classes.join(" "), "\""]);
    }
    attributes
}
