//! A formula as one line of plain text, for where markup cannot go: `x²`, `(a + b)/2`, `√2`.

use html5gum::{Token, Tokenizer};

const PLAIN: &str = "0123456789+−=()ni";
const RAISED: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾ⁿⁱ";
const LOWERED: &str = "₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎ₙᵢ";

pub(super) fn text(mathml: &str) -> String {
    // The children of each open element.
    let mut open: Vec<Vec<String>> = vec![Vec::new()];
    for Ok(token) in Tokenizer::new(mathml) {
        let child = match token {
            Token::StartTag(tag) if tag.self_closing => {
                if tag.attributes.is_empty() {
                    String::new()
                } else {
                    " ".to_owned()
                }
            }
            Token::StartTag(_) => {
                open.push(Vec::new());
                continue;
            }
            Token::EndTag(tag) => element(&tag.name, &open.pop().unwrap_or_default()),
            Token::String(text) => String::from_utf8_lossy(&text).replace(['\u{2061}', '\u{fe00}'], ""),
            _ => continue,
        };
        if let Some(parent) = open.last_mut() {
            parent.push(child);
        }
    }
    let text = open.concat().concat();
    text.split_whitespace().collect::<Vec<&str>>().join(" ").replace("( ", "(")
}

fn element(name: &[u8], children: &[String]) -> String {
    let joined = children.concat();
    match (name, children) {
        (b"mfrac", [above, below]) => format!("{}/{}", operand(above), operand(below)),
        (b"msqrt", _) => format!("√{}", operand(&joined)),
        (b"mroot", [base, index]) => format!("{}√{}", script(index, '^'), operand(base)),
        (b"mover" | b"munder", [base, accent]) if !accent.contains(char::is_alphanumeric) => base.clone(),
        (b"msup" | b"mover", [base, above]) => base.trim_end().to_owned() + &script(above, '^'),
        (b"msub" | b"munder", [base, below]) => base.trim_end().to_owned() + &script(below, '_'),
        (b"msubsup" | b"munderover", [base, below, above]) => {
            base.trim_end().to_owned() + &script(below, '_') + &script(above, '^')
        }
        (b"mtable", _) => children.join("; "),
        (b"mtr", _) => children.join(" "),
        (b"mphantom", _) => String::new(),
        (b"mo", _) if joined == "," => ", ".to_owned(),
        (b"mo", _) if joined.len() > 1 && joined.is_ascii() || "=<>≤≥≠≈→⇒⇔∈+×".contains(&joined) =>
        {
            format!(" {joined} ")
        }
        _ => joined,
    }
}

fn operand(text: &str) -> String {
    let text = text.trim();
    let is_whole = text.chars().all(|sign| sign.is_alphanumeric() || "!.".contains(sign));
    if is_whole || text.chars().count() == 1 { text.to_owned() } else { format!("({text})") }
}

/// `sign` is `^` or `_`, and is written if the script has no small letters of its own.
fn script(text: &str, sign: char) -> String {
    let small = if sign == '^' { RAISED } else { LOWERED };
    let shrunk = |letter: char| match letter {
        '′' | '″' | '∗' => Some(letter),
        '∘' => Some('°'),
        _ => small.chars().nth(PLAIN.chars().position(|plain| plain == letter)?),
    };
    let letters = text.chars().filter(|&letter| letter != ' ');
    letters.map(shrunk).collect::<Option<String>>().unwrap_or_else(|| format!("{sign}{}", operand(text)))
}
