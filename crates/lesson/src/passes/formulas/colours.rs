//! An author's colours, kept readable on both the light page and the dark one.

use super::converter::reads;

/// The converter has no boxes, so a box is asked for as a colour that no one would choose.
pub(super) const BOXED: &str = "\\color[RGB]{1,2,3}";
const BOXED_VALUE: &str = "#010203";

/// The greatest luminance that is read well on the light page. Pure red just has it.
const LIGHTEST: f32 = 0.22;

/// `\color` as the converter has it. It lacks `#rgb`, and the web's names.
pub(super) fn switch(model: Option<&str>, name: &str) -> String {
    let lower_case = name.to_lowercase();
    let hex = match lower_case.as_str() {
        _ if model.is_none() && reads(&format!("\\color{{{name}}}x")) => "",
        "grey" => "808080",
        "silver" | "lightgrey" => "c0c0c0",
        "darkred" | "maroon" => "8b0000",
        "crimson" => "dc143c",
        "coral" | "tomato" | "salmon" => "ff6347",
        "darkorange" => "ff8c00",
        "gold" => "ffd700",
        "darkgreen" => "006400",
        "lightgreen" => "90ee90",
        "aqua" | "turquoise" => "00ffff",
        "lightblue" | "skyblue" => "87ceeb",
        "royalblue" => "4169e1",
        "navy" | "darkblue" => "000080",
        "indigo" => "4b0082",
        "fuchsia" => "ff00ff",
        other if other.ends_with("red") => "cd0000",
        other if other.ends_with("green") => "2e8b57",
        other if other.ends_with("blue") => "1e70ff",
        other if other.ends_with("violet") || other.ends_with("purple") => "9400d3",
        other if other.ends_with("pink") => "ff1493",
        other if other.ends_with("gray") || other.ends_with("grey") => "708090",
        _ => name.trim_start_matches(['\\', '#']),
    };
    match (channels(hex).filter(|_| matches!(model, None | Some("HTML"))), model) {
        (Some([red, green, blue]), _) => format!("\\color[RGB]{{{red},{green},{blue}}}"),
        (None, Some(model)) => format!("\\color[{model}]{{{name}}}"),
        (None, None) => format!("\\color{{{name}}}"),
    }
}

fn channels(hex: &str) -> Option<[u8; 3]> {
    let digits: Vec<u8> = hex.chars().map(|digit| Some(digit.to_digit(16)? as u8)).collect::<Option<_>>()?;
    match digits[..] {
        [red, green, blue] => Some([red, green, blue].map(|digit| digit * 17)),
        [_, _, _, _, _, _] => Some([0, 2, 4].map(|at| digits[at] * 16 + digits[at + 1])),
        _ => None,
    }
}

/// The class that gives the colour by night, and the colour by day. Black and white are both the page's ink.
pub(super) fn shown(value: &str) -> (&'static str, Option<String>) {
    let Some(rgb) = channels(value.trim_start_matches('#')).filter(|_| value != BOXED_VALUE) else {
        return ("boxed", None);
    };
    let [red, green, blue] = rgb.map(|channel| f32::from(channel) / 255.0);
    let (most, least) = (red.max(green).max(blue), red.min(green).min(blue));
    let is_strong = |channel: f32| channel - least > (most - least) * 0.4;
    let class = match [red, green, blue].map(is_strong) {
        _ if most < 0.15 || least > 0.95 => return ("ink", None),
        _ if most - least < 0.1 => "grey",
        [true, false, false] => "red",
        [true, true, _] => "amber",
        [false, true, false] => "green",
        [false, true, true] => "teal",
        [true, false, true] => "violet",
        [false, false, _] => "blue",
    };
    let luminance = 0.2126 * red * red + 0.7152 * green * green + 0.0722 * blue * blue;
    let dimming = (LIGHTEST / luminance).sqrt().min(1.0);
    let [red, green, blue] = rgb.map(|channel| (f32::from(channel) * dimming) as u8);
    (class, Some(format!("#{red:02X}{green:02X}{blue:02X}")))
}
