//! Word's equations become TeX, on one line and with no sign that Markdown would take for its own.

use problem::kinds::Loss;

use super::styles::{Look, Styles};
use super::symbols::{self, Font};
use super::tex::{accent, as_text, fence, in_math, operator};
use super::{Read, Reader};
use crate::model::{Format, Piece};
use crate::xml::{self, Element, Node};

const FUNCTIONS: [&str; 21] = [
    "sin", "cos", "tan", "cot", "sec", "csc", "arcsin", "arccos", "arctan", "sinh", "cosh", "tanh", "ln",
    "lg", "log", "exp", "lim", "min", "max", "det", "gcd",
];

impl Reader<'_> {
    pub(super) fn equation(&mut self, node: Node, is_display: bool) -> Read {
        if self.is_in_instruction() {
            return Ok(());
        }
        let mut equation =
            Equation { styles: self.styles, look: self.look, losses: Vec::new(), aligns: false };
        let tex = equation.all(Some(node));
        // A formula cannot end in a space, not even in an escaped one.
        let tex = tex.trim().trim_start_matches('~').trim_end_matches('~').trim().to_owned();
        if !tex.is_empty() {
            let length = tex.len();
            self.push(Piece::Formula { tex, is_display }, Format::default(), length)?;
        }
        equation.losses.into_iter().for_each(|loss| self.lose(loss));
        Ok(())
    }
}

struct Equation<'a> {
    styles: &'a Styles,
    look: Look,
    losses: Vec<Loss>,
    /// Whether `&` marks where the rows line up.
    aligns: bool,
}

impl Equation<'_> {
    fn all(&mut self, parent: Option<Node>) -> String {
        parent.elements().map(|node| self.one(node)).collect()
    }

    fn group(&mut self, node: Node, part: &str) -> String {
        format!("{{{}}}", self.all(node.child(part)))
    }

    fn joined(&mut self, node: Node, part: &str, separator: &str) -> String {
        node.all(part).map(|one| self.all(Some(one))).collect::<Vec<_>>().join(separator)
    }

    /// What scripts are put on. In braces an operator would lose its limits, and a letter its kerning.
    fn base(&mut self, node: Node) -> String {
        let base = self.all(node.child("e"));
        let is_one = base.chars().count() == 1 && base.chars().all(char::is_alphanumeric)
            || base.strip_prefix('\\').is_some_and(|name| FUNCTIONS.contains(&name.trim_end()));
        if is_one { base } else { format!("{{{base}}}") }
    }

    fn one(&mut self, node: Node) -> String {
        let name = node.name();
        let properties = node.child(&format!("{name}Pr"));
        let control = properties.child("ctrlPr");
        let is_gone =
            control.child("del").is_some() || self.styles.run(self.look, control.child("rPr")).is_hidden();
        let sign = |property: &str, usual: char| {
            properties.value(property).map_or(Some(usual), |sign| sign.chars().next())
        };
        match name {
            "r" => self.run(node),
            "del" | "moveFrom" => self.left_out(Loss::Deleted),
            _ if name.ends_with("Pr") => String::new(),
            _ if is_gone => self.all(Some(node)),
            "AlternateContent" => self.all(xml::chosen(node)),
            "f" => {
                let (above, below) = (self.group(node, "num"), self.group(node, "den"));
                match properties.value("type") {
                    Some("lin" | "skw") => format!("{above}/{below}"),
                    Some("noBar") => format!("\\genfrac{{}}{{}}{{0pt}}{{}}{above}{below}"),
                    _ => format!("\\frac{above}{below}"),
                }
            }
            "sSup" => format!("{}^{}", self.base(node), self.group(node, "sup")),
            "sSub" => format!("{}_{}", self.base(node), self.group(node, "sub")),
            "sSubSup" => {
                format!("{}_{}^{}", self.base(node), self.group(node, "sub"), self.group(node, "sup"))
            }
            "sPre" => {
                format!("{{}}_{}^{}{}", self.group(node, "sub"), self.group(node, "sup"), self.base(node))
            }
            "rad" => match self.group(node, "deg") {
                degree if degree == "{}" || properties.switch("degHide") == Some(true) => {
                    format!("\\sqrt{}", self.group(node, "e"))
                }
                degree => format!("\\sqrt[{degree}]{}", self.group(node, "e")),
            },
            "nary" => {
                let mut tex = operator(sign("chr", '∫').unwrap_or('∫'));
                for (part, hiding, script) in [("sub", "subHide", '_'), ("sup", "supHide", '^')] {
                    let limit = self.group(node, part);
                    if limit != "{}" && properties.switch(hiding) != Some(true) {
                        tex += &format!("{script}{limit}");
                    }
                }
                tex + &self.group(node, "e")
            }
            "d" => {
                let inside = self.joined(node, "e", &sign("sepChr", '|').map(in_math).unwrap_or_default());
                let (opening, closing) = (sign("begChr", '('), sign("endChr", ')'));
                match (fence(opening), fence(closing)) {
                    (Some(opening), Some(closing)) => format!("\\left{opening}{inside}\\right{closing}"),
                    _ => [opening.map(in_math), Some(inside), closing.map(in_math)]
                        .into_iter()
                        .flatten()
                        .collect(),
                }
            }
            "m" => {
                let rows: Vec<String> = node.all("mr").map(|row| self.joined(row, "e", "&")).collect();
                format!("\\begin{{matrix}}{}\\end{{matrix}}", rows.join("\\\\ "))
            }
            "eqArr" => {
                let outer = std::mem::replace(&mut self.aligns, true);
                let rows = self.joined(node, "e", "\\\\ ");
                self.aligns = outer;
                let rows =
                    if rows.contains('&') { rows } else { format!("&{}", rows.replace("\\\\ ", "\\\\ &")) };
                format!("\\begin{{aligned}}{rows}\\end{{aligned}}")
            }
            "func" => {
                let name = self.all(node.child("fName"));
                let is_word = name.len() > 1 && name.chars().all(|sign| sign.is_ascii_alphabetic());
                let name = if is_word { format!("\\operatorname{{{name}}}") } else { name };
                name + &self.group(node, "e")
            }
            "limLow" => format!("\\underset{}{}", self.group(node, "lim"), self.group(node, "e")),
            "limUpp" => format!("\\overset{}{}", self.group(node, "lim"), self.group(node, "e")),
            "acc" => accent(sign("chr", '\u{302}').unwrap_or('\u{302}')) + &self.group(node, "e"),
            "bar" if properties.value("pos") == Some("top") => format!("\\overline{}", self.group(node, "e")),
            "bar" => format!("\\underline{}", self.group(node, "e")),
            "groupChr" => {
                let command = match sign("chr", '⏟').unwrap_or('⏟') {
                    '⏟' => "\\underbrace".to_owned(),
                    '⏞' => "\\overbrace".to_owned(),
                    other if properties.value("pos") == Some("top") => {
                        format!("\\overset{{{}}}", in_math(other))
                    }
                    other => format!("\\underset{{{}}}", in_math(other)),
                };
                command + &self.group(node, "e")
            }
            "borderBox" => format!("\\boxed{}", self.group(node, "e")),
            "phant" if properties.switch("show") == Some(false) => self.left_out(Loss::Hidden),
            _ => self.all(Some(node)),
        }
    }

    fn left_out(&mut self, loss: Loss) -> String {
        self.losses.push(loss);
        String::new()
    }

    /// It has two sets of properties: the equation's and the text's. Tracked changes may be inside it.
    fn run(&mut self, run: Node) -> String {
        let properties =
            || run.descendants().filter(|node| node.name() == "rPr" && node.parent().name() != "rPrChange");
        if run.descendants().any(|node| matches!(node.name(), "del" | "moveFrom")) {
            return self.left_out(Loss::Deleted);
        }
        let of_text = properties().next_back();
        if self.styles.run(self.look, of_text).is_hidden()
            || properties().any(|own| own.switch("vanish") == Some(true))
        {
            return self.left_out(Loss::Hidden);
        }
        let mut text = String::new();
        for node in run.descendants() {
            match node.name() {
                "t" => text += &Font::Text.decode(node.text().unwrap_or_default()),
                "sym" => {
                    let (sign, font) = symbols::inserted(node);
                    text += &font.decode(&sign);
                }
                "drawing" | "pict" | "object" | "footnoteReference" | "endnoteReference" => {
                    self.losses.push(Loss::InEquation);
                }
                _ => {}
            }
        }
        if text.contains(symbols::UNKNOWN) {
            self.losses.push(Loss::Symbol);
        }
        let own = run.child("rPr");
        if FUNCTIONS.contains(&&*text) {
            return format!("\\{text} ");
        }
        if own.switch("nor") == Some(true) {
            return as_text(&text);
        }
        let tex = self.signs(&text);
        let is_word = !text.is_empty() && text.chars().all(|sign| sign.is_ascii_alphabetic());
        let font = match (own.value("scr"), own.value("sty")) {
            (Some("double-struck"), _) => "mathbb",
            (Some("script"), _) => "mathcal",
            (Some("fraktur"), _) => "mathfrak",
            (_, Some("b")) if is_word => "mathbf",
            (_, Some("bi")) if is_word => "boldsymbol",
            (_, Some("p")) if is_word => "mathrm",
            _ => return tex,
        };
        if tex.contains('&') { tex } else { format!("\\{font}{{{tex}}}") }
    }

    /// Russian words are set as text.
    fn signs(&self, text: &str) -> String {
        let is_russian = |sign: char| ('Ѐ'..='ӿ').contains(&sign) || sign == symbols::UNKNOWN;
        let signs: Vec<char> = text.chars().collect();
        let mut tex = String::new();
        for chunk in signs.chunk_by(|a, b| is_russian(*a) == is_russian(*b)) {
            if is_russian(chunk[0]) {
                tex += &as_text(&String::from_iter(chunk));
            } else {
                tex.extend(
                    chunk
                        .iter()
                        .map(|&sign| if sign == '&' && self.aligns { "&".into() } else { in_math(sign) }),
                );
            }
        }
        tex
    }
}
