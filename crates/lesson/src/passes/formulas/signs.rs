//! The converter writes an operator's name unescaped, and afterwards its `<` cannot be told from a tag's.
//!
//! So a formula that names an operator is converted with stand-ins for HTML's signs. They stand in all through the
//! formula, because a name may run on past its braces.

use super::tokens::first_token;

/// All the commands that name an operator start so.
const NAMING: &str = "\\operatorname";

struct Sign {
    spellings: &'static [&'static str],
    /// That of a relation is a relation too, so that it is spaced alike.
    stand_in: char,
    html: &'static str,
}

const SIGNS: [Sign; 3] = [
    Sign { spellings: &["<", "\\lt"], stand_in: '⪦', html: "&lt;" },
    Sign { spellings: &[">", "\\gt"], stand_in: '⪧', html: "&gt;" },
    Sign { spellings: &["\\&"], stand_in: '\u{e026}', html: "&amp;" },
];

/// `None` if the formula is safe as it is.
pub(super) fn disguised(tex: &str) -> Option<String> {
    if !tex.contains(NAMING) {
        return None;
    }
    let (mut out, mut rest) = (String::new(), tex);
    while let Some(token) = first_token(rest) {
        match SIGNS.iter().find(|sign| sign.spellings.contains(&token)) {
            Some(sign) => out.push(sign.stand_in),
            None => out += token,
        }
        rest = &rest[token.len()..];
    }
    (out != tex).then_some(out)
}

/// An author's own would be taken for the sign that it stands for.
pub(super) fn has_stand_in(mathml: &str) -> bool {
    SIGNS.iter().any(|sign| mathml.contains(sign.stand_in))
}

pub(super) fn escaped(mathml: &str) -> String {
    // `\not` lays a stroke over a stand-in, where the sign itself has a character that fonts draw better.
    let mathml = mathml.replace("⪦\u{338}", "≮").replace("⪧\u{338}", "≯");
    SIGNS.iter().fold(mathml, |mathml, sign| mathml.replace(sign.stand_in, sign.html))
}
