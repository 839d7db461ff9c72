//! How TeX writes the signs of an equation.

pub(super) fn as_text(text: &str) -> String {
    let is_plain = |sign: char| sign.is_alphanumeric() || " .,:;!?()-–—«»+=/\u{fffd}".contains(sign);
    let signs: Vec<char> = text.chars().collect();
    let part = |chunk: &[char]| match is_plain(chunk[0]) {
        true => format!("\\text{{{}}}", String::from_iter(chunk)),
        false => chunk.iter().copied().map(in_math).collect(),
    };
    signs.chunk_by(|a, b| is_plain(*a) == is_plain(*b)).map(part).collect()
}

pub(super) fn in_math(sign: char) -> String {
    let tex = match sign {
        '{' | '}' | '%' | '#' | '&' | '_' | '$' => return format!("\\{sign}"),
        '\\' => "\\backslash ",
        '^' => "\\hat{}",
        '~' => "\\sim ",
        '|' => "\\vert ",
        '<' => "\\lt ",
        '>' => "\\gt ",
        // A bracket after a row's end would be read as its spacing.
        '[' => "\\lbrack ",
        ']' => "\\rbrack ",
        '`' | '\'' | '’' => "′",
        '"' => "″",
        '\u{2061}'..='\u{2064}' => "",
        _ if sign.is_whitespace() => "~",
        _ => return sign.to_string(),
    };
    tex.to_owned()
}

/// `None` for a sign that cannot stretch.
pub(super) fn fence(sign: Option<char>) -> Option<&'static str> {
    let Some(sign) = sign else { return Some(".") };
    Some(match sign {
        '(' => "(",
        ')' => ")",
        '[' => "[",
        ']' => "]",
        '{' => "\\{",
        '}' => "\\}",
        '|' => "\\vert ",
        '‖' => "\\Vert ",
        '⟨' | '\u{2329}' | '\u{3008}' => "\\langle ",
        '⟩' | '\u{232a}' | '\u{3009}' => "\\rangle ",
        '⌊' => "\\lfloor ",
        '⌋' => "\\rfloor ",
        '⌈' => "\\lceil ",
        '⌉' => "\\rceil ",
        _ => return None,
    })
}

pub(super) fn operator(sign: char) -> String {
    let name = match sign {
        '∑' => "sum",
        '∏' => "prod",
        '∐' => "coprod",
        '∫' => "int",
        '∬' => "iint",
        '∭' => "iiint",
        '∮' => "oint",
        '⋃' => "bigcup",
        '⋂' => "bigcap",
        '⋁' => "bigvee",
        '⋀' => "bigwedge",
        _ => return in_math(sign),
    };
    format!("\\{name}")
}

pub(super) fn accent(sign: char) -> String {
    let name = match sign {
        '\u{300}' => "grave",
        '\u{301}' => "acute",
        '\u{302}' | '^' => "hat",
        '\u{303}' | '~' => "tilde",
        '\u{304}' | '\u{305}' | '¯' => "overline",
        '\u{306}' => "breve",
        '\u{307}' | '˙' => "dot",
        '\u{308}' | '¨' => "ddot",
        '\u{30c}' => "check",
        '\u{20d7}' | '→' => "vec",
        _ => return format!("\\overset{{{}}}", as_text(&sign.to_string())),
    };
    format!("\\{name}")
}
