//! Cuts a script into words, signs and literals. Joined, they are the script again.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    /// A name, keyword or number.
    Word,
    /// A bracket or one character of an operator, `=>` or `...`.
    Sign,
    /// A string, a regular expression, or a template's text between its `${…}`.
    Literal,
    /// A space or a comment.
    Blank,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Token<'a> {
    pub(crate) kind: Kind,
    pub(crate) text: &'a str,
}

pub(crate) fn tokens(mut rest: &str) -> Vec<Token<'_>> {
    let mut tokens: Vec<Token> = Vec::new();
    // For each open brace, whether it is a template's.
    let mut braces: Vec<bool> = Vec::new();
    let mut follows_value = false;
    while let Some(first) = rest.chars().next() {
        let (kind, length) = match first {
            '"' | '\'' => (Kind::Literal, length_to(rest, &[&rest[..1]])),
            '`' => (Kind::Literal, length_to(rest, &["`", "${"])),
            '}' if braces.pop() == Some(true) => (Kind::Literal, length_to(rest, &["`", "${"])),
            '/' if rest.starts_with("//") => (Kind::Blank, rest.find('\n').unwrap_or(rest.len())),
            '/' if rest.starts_with("/*") => (Kind::Blank, length_to(rest, &["*/"])),
            '/' if !follows_value => (Kind::Literal, pattern_length(rest)),
            '.' if rest.starts_with("...") => (Kind::Sign, 3),
            '=' if rest.starts_with("=>") => (Kind::Sign, 2),
            _ if is_in_word(first) => (Kind::Word, word_length(rest)),
            _ if first.is_whitespace() => (Kind::Blank, first.len_utf8()),
            _ => (Kind::Sign, first.len_utf8()),
        };
        let text;
        (text, rest) = rest.split_at(length);
        if kind != Kind::Blank && text.ends_with('{') {
            braces.push(kind == Kind::Literal);
        }
        follows_value = match kind {
            Kind::Word => !matches!(text, "return" | "of" | "in" | "case" | "else"),
            Kind::Sign => matches!(text, ")" | "]"),
            Kind::Literal => !text.ends_with('{'),
            Kind::Blank => follows_value,
        };
        tokens.push(Token { kind, text });
    }
    tokens
}

pub(crate) fn is_in_word(sign: char) -> bool {
    sign.is_alphanumeric() || "_$".contains(sign)
}

fn word_length(text: &str) -> usize {
    text.find(|sign| !is_in_word(sign)).unwrap_or(text.len())
}

/// Through the first of the `ends` that is not escaped, and is past the opening character.
fn length_to(text: &str, ends: &[&str]) -> usize {
    let mut signs = text.char_indices().skip(1);
    while let Some((at, sign)) = signs.next() {
        if sign == '\\' {
            signs.next();
        } else if let Some(end) = ends.iter().find(|&end| text[at..].starts_with(end)) {
            return at + end.len();
        }
    }
    text.len()
}

/// With its flags. A slash in square brackets does not end it.
fn pattern_length(text: &str) -> usize {
    let mut length = length_to(text, &["/", "["]);
    while length < text.len() && text[..length].ends_with('[') {
        length += length_to(&text[length - 1..], &["]"]) - 1;
        length += length_to(&text[length - 1..], &["/", "["]) - 1;
    }
    length + word_length(&text[length..])
}
