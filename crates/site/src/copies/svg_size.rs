//! The size of a drawing, from its `<svg>` tag.

use lesson::css_pixels;
use lesson::html::{Token, scan};
use picture::Size;

/// How far the tag is looked for, in bytes.
const SEARCHED: usize = 16 << 10;
/// A drawing with no size of its own fills the column, and no column is wider than this.
const FULL_WIDTH: f64 = 1200.0;

pub(super) fn of(bytes: &[u8]) -> Option<Size> {
    let (mut tags, mut found): (usize, Vec<(String, String)>) = (0, Vec::new());
    scan(&String::from_utf8_lossy(&bytes[..bytes.len().min(SEARCHED)]), &mut |token| match token {
        Token::Start(_) => tags += 1,
        Token::Attribute(attribute) if tags == 1 => found.push((attribute.name, attribute.value)),
        _ => {}
    });
    let get = |name: &str| found.iter().find(|(key, _)| key == name).map(|(_, value)| value.as_str());
    // `None` if it is given in a unit such as `em`.
    let side = |name: &str| match get(name).filter(|length| !length.ends_with('%')) {
        Some(length) => css_pixels(length).map(|pixels| Some(f64::from(pixels))),
        None => Some(None),
    };
    let ratio = || {
        let mut sides = get("viewbox")?.split([' ', ',', '\n', '\t']).filter(|word| !word.is_empty()).skip(2);
        let mut next = || sides.next()?.parse::<f64>().ok().filter(|side| side.is_finite() && *side > 0.0);
        Some(next()? / next()?)
    };
    let (width, height) = match (side("width")?, side("height")?) {
        (Some(width), Some(height)) => (width, height),
        (None, Some(height)) => (height * ratio()?, height),
        (width, None) => (width.unwrap_or(FULL_WIDTH), width.unwrap_or(FULL_WIDTH) / ratio()?),
    };
    let whole = |side: f64| (side.round() as usize).max(1);
    Some(Size { width: whole(width), height: whole(height) })
}
