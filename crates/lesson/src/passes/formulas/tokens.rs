//! TeX as a row of commands and characters.

#[derive(Clone, Copy, Debug)]
pub(super) struct Token<'a> {
    /// A character, or a command with its backslash. All white space is one space.
    pub(super) text: &'a str,
    /// Its offset in the formula, or that of the macro that it came from.
    pub(super) at: usize,
}

/// Why a formula stays as typed.
#[derive(Debug)]
pub(super) enum Refusal {
    /// From this offset on.
    Unreadable(usize),
    Unknown(String),
    Huge,
}

impl Token<'_> {
    pub(super) fn is_command(&self) -> bool {
        self.text.starts_with('\\')
    }

    /// A command made of letters, which ends at a space.
    pub(super) fn is_word(&self) -> bool {
        self.is_command() && self.text[1..].starts_with(char::is_alphabetic)
    }
}

pub(super) fn tokens(tex: &str) -> Vec<Token<'_>> {
    let (mut tokens, mut at): (Vec<Token>, usize) = (Vec::new(), 0);
    while let Some(text) = first_token(&tex[at..]) {
        if text.strip_prefix('\\').is_some_and(|rest| rest.trim().is_empty()) {
            tokens.push(Token { text: "\\ ", at });
        } else if !text.trim_ascii().is_empty() {
            tokens.push(Token { text, at });
        } else if !tokens.last().is_some_and(|last| last.text == " " || last.is_word()) {
            tokens.push(Token { text: " ", at });
        }
        at += text.len();
    }
    tokens
}

/// A character or a command.
pub(super) fn first_token(tex: &str) -> Option<&str> {
    let Some(name) = tex.strip_prefix('\\') else { return Some(&tex[..tex.chars().next()?.len_utf8()]) };
    let letters = name.bytes().take_while(u8::is_ascii_alphabetic).count();
    let length = if letters > 0 { letters } else { name.chars().next().map_or(0, char::len_utf8) };
    Some(&tex[..1 + length])
}
