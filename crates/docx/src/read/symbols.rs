//! Fonts that draw other signs in place of letters.

use crate::xml::{Element, Node};

/// Stands for a sign whose meaning is not known.
pub(super) const UNKNOWN: char = '\u{fffd}';

/// The Symbol font from code 0x20 to 0x7e, and from 0xa1 to 0xf2.
const SYMBOL_LOW: &str =
    " !∀#∃%&∋()∗+,−./0123456789:;<=>?≅ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ[∴]⊥_‾αβχδεφγηιϕκλμνοπθρστυϖωξψζ{|}∼";
const SYMBOL_HIGH: &str =
    "ϒ′≤⁄∞ƒ♣♦♥♠↔←↑→↓°±″≥×∝∂•÷≠≡≈…⏐⎯↵ℵℑℜ℘⊗⊕∅∩∪⊃⊇⊄⊂⊆∈∉∠∇®©™∏√⋅¬∧∨⇔⇐⇑⇒⇓◊⟨®©™∑⎛⎜⎝⎡⎢⎣⎧⎨⎩⎪\u{fffd}⟩∫";

/// Each is a code, and the signs from it on.
const WINGDINGS: [(u32, &str); 11] = [
    (0x20, " ✏✂"),
    (0x45, "☜☞☝☟✋☺😐☹"),
    (0x6c, "●❍■□□❑❒⬧⧫◆❖"),
    (0x80, "⓪①②③④⑤⑥⑦⑧⑨⑩⓿❶❷❸❹❺❻❼❽❾❿·•▪○○○◉◎○▪◻"),
    (0xab, "★"),
    (0xd8, "➢"),
    (0xdf, "←→↑↓↖↗↙↘←→↑↓↖↗↙↘⇦⇨⇧⇩⬄⇳"),
    (0xfb, "✗✓☒☑"),
    (0x3f, "✍"),
    (0x28, "☎"),
    (0x2a, "✉"),
];
const WINGDINGS_2: [(u32, &str); 4] = [(0x20, " "), (0x4f, "✗✓☒☑"), (0x98, "●○○○"), (0xcd, "✕✕✕✕✖✖✖")];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Font {
    Text,
    Symbol,
    Wingdings,
    Wingdings2,
    OtherSigns,
}

impl Font {
    pub(super) fn named(name: &str) -> Font {
        match name {
            "Symbol" => Font::Symbol,
            "Wingdings" => Font::Wingdings,
            "Wingdings 2" => Font::Wingdings2,
            "Wingdings 3" | "Webdings" | "MT Extra" => Font::OtherSigns,
            _ => Font::Text,
        }
    }

    /// The text as it looks. Line ends in it are spaces, as they are to Word.
    pub(super) fn decode(self, text: &str) -> String {
        let kept = text.chars().filter(|sign| !matches!(sign, '\u{ad}' | '\u{feff}' | '\u{200b}'));
        kept.map(|sign| self.sign(sign)).collect()
    }

    fn sign(self, sign: char) -> char {
        let code = match sign as u32 {
            0x09 => return sign,
            0x00..0x20 | 0x2028 | 0x2029 => return ' ',
            // Word keeps such a font's signs in this private range.
            code @ 0xf020..=0xf0ff => code - 0xf000,
            code @ 0x20..=0xff if self != Font::Text => code,
            _ => return sign,
        };
        let ranges: &[(u32, &str)] = match self {
            Font::Symbol => &[(0x20, SYMBOL_LOW), (0xa0, " "), (0xa1, SYMBOL_HIGH)],
            Font::Wingdings => &WINGDINGS,
            Font::Wingdings2 => &WINGDINGS_2,
            Font::Text | Font::OtherSigns => &[(0x20, " ")],
        };
        let in_range = |(start, signs): &(u32, &str)| signs.chars().nth(code.checked_sub(*start)? as usize);
        ranges.iter().find_map(in_range).unwrap_or(UNKNOWN)
    }
}

/// What Insert Symbol has left.
pub(super) fn inserted(node: Node) -> (String, Font) {
    let code = node.get("char").and_then(|code| u32::from_str_radix(code, 16).ok());
    let sign = code.and_then(char::from_u32).unwrap_or(UNKNOWN);
    (sign.to_string(), Font::named(node.get("font").unwrap_or_default()))
}
