//! Words within a formula.

use super::converter::reads;
use super::rewrite::{Writer, Written};
use super::tokens::{Refusal, Token};
use super::tree::{Tex, spelled};

pub(super) const TEXT_STYLES: [&str; 8] =
    ["\\text", "\\textbf", "\\textit", "\\textrm", "\\textsf", "\\texttt", "\\textsc", "\\emph"];

impl Writer<'_> {
    /// TeX would drop their spaces, and a screen reader spell them.
    pub(super) fn russian_words(&mut self, before: &[Tex], rest: &mut &[Tex]) -> bool {
        let is_russian = |tex: &Tex| tex.text().starts_with(|sign| matches!(sign, 'А'..='я' | 'Ё' | 'ё'));
        let is_operand =
            |tex: &Tex| tex.text().starts_with(|sign: char| sign.is_alphanumeric() || sign == ')');
        let letters = rest.iter().take_while(|tex| is_russian(tex)).count();
        if letters > 1 {
            self.tex.extend(["\\text{", &spelled(&rest[..letters]), "}"]);
            *rest = &rest[letters..];
            return true;
        }
        let (Some(last), [space, next, ..]) = (before.last(), &**rest) else { return false };
        let follows_command = before.len() > 1 && before[before.len() - 2].text().starts_with('\\');
        let is_between = is_russian(last) && !follows_command && (is_operand(next) || next.text() == "(")
            || is_russian(next) && is_operand(last);
        if space.text() == " " && is_between {
            self.tex += "\\ ";
            *rest = &rest[1..];
        }
        space.text() == " " && is_between
    }

    /// The converter has no formulas within text, nor most commands, so the text is cut around them.
    pub(super) fn text(&mut self, style: &str, inside: &[Tex]) -> Written {
        let is_cut = inside.iter().any(|tex| tex.text() == "$" || is_symbol(tex));
        self.tex += if is_cut { "{" } else { "" };
        for (index, piece) in inside.split(|tex| tex.text() == "$").enumerate() {
            if index % 2 == 1 {
                self.group("", piece)?;
                continue;
            }
            self.tex.extend([style, "{"]);
            for tex in piece {
                if is_symbol(tex) {
                    self.tex += "}";
                    self.row(std::slice::from_ref(tex))?;
                    self.tex.extend([style, "{"]);
                } else {
                    self.words(tex)?;
                }
            }
            self.tex += "}";
        }
        self.tex += if is_cut { "}" } else { "" };
        Ok(())
    }

    fn words(&mut self, tex: &Tex) -> Written {
        match tex {
            Tex::Token(token) => {
                let text = match token.text {
                    "_" => "\\_",
                    "&" | "\\And" => "\\&",
                    "\\lt" => "<",
                    "\\gt" => ">",
                    "#" => "\\#",
                    "^" => "\\textasciicircum",
                    "\\\\" => " ",
                    "\\ldots" => "\\dots",
                    text => text,
                };
                self.token(Token { text, ..*token });
            }
            Tex::Group(inside) => {
                self.tex += "{";
                inside.iter().try_for_each(|tex| self.words(tex))?;
                self.tex += "}";
            }
            _ => return Err(Refusal::Unreadable(self.origin(self.tex.len()))),
        }
        Ok(())
    }
}

/// A command that stands alone in a formula, but not in text.
fn is_symbol(tex: &Tex) -> bool {
    let Tex::Token(token) = tex else { return false };
    token.is_word()
        && !matches!(token.text, "\\lt" | "\\gt" | "\\And" | "\\ldots")
        && !TEXT_STYLES.contains(&token.text)
        && reads(token.text)
        && !reads(&format!("\\text{{{}}}", token.text))
}
