//! A field is an instruction, which Word does not show, and then its last result, which it does.

use problem::kinds::Loss;

use super::styles::Look;
use super::symbols::Font;
use super::{Read, Reader};
use crate::model::Link;
use crate::xml::{Element, Node};

pub(super) struct Field {
    /// `None` once its result has begun.
    instruction: Option<String>,
    /// Whether it is part of another's instruction.
    is_nested: bool,
    /// Its own, or that of a field around it.
    link: Option<Link>,
}

impl<'a> Reader<'a> {
    pub(super) fn is_in_instruction(&self) -> bool {
        self.fields.last().is_some_and(|field| field.is_nested || field.instruction.is_some())
    }

    pub(super) fn field_link(&self) -> Option<Link> {
        self.fields.last()?.link.clone()
    }

    pub(super) fn instruct(&mut self, text: &str) {
        if let Some(Field { instruction: Some(instruction), .. }) = self.fields.last_mut() {
            *instruction += text;
        }
    }

    pub(super) fn simple_field(&mut self, node: Node<'a>) -> Read {
        let depth = self.fields.len();
        self.begin_field(node.get("instr").unwrap_or_default());
        let is_hidden = self.styles.run(self.look, node.child("r").child("rPr")).is_hidden();
        self.end_instruction(self.look, is_hidden || node.child("r").is_some())?;
        self.inlines(Some(node))?;
        self.fields.truncate(depth);
        Ok(())
    }

    pub(super) fn field_sign(&mut self, node: Node, look: Look) -> Read {
        match node.get("fldCharType") {
            Some("begin") => {
                if !look.is_hidden() && !self.is_in_instruction() {
                    self.text(form_value(node.child("ffData")), look.format())?;
                }
                self.begin_field("");
            }
            Some("separate") => self.end_instruction(look, true)?,
            Some("end") => {
                self.end_instruction(look, false)?;
                self.fields.pop();
            }
            _ => {}
        }
        Ok(())
    }

    fn begin_field(&mut self, instruction: &str) {
        let (is_nested, link) = (self.is_in_instruction(), self.field_link());
        self.fields.push(Field { instruction: Some(instruction.to_owned()), is_nested, link });
    }

    fn end_instruction(&mut self, look: Look, has_result: bool) -> Read {
        let Some(field) = self.fields.last_mut() else { return Ok(()) };
        let Some(instruction) = field.instruction.take().filter(|_| !field.is_nested && !look.is_hidden())
        else {
            return Ok(());
        };
        let words = words(&instruction);
        let first = words.get(1).copied().filter(|word| !word.starts_with("\\l"));
        let after = |switch: &str| words.iter().skip_while(|word| **word != switch).nth(1).copied();
        let mut link = None;
        match &*words.first().unwrap_or(&"").to_uppercase() {
            "HYPERLINK" => link = self.link(first, after("\\l")),
            "REF" if words.contains(&"\\h") => link = self.link(None, first),
            "EQ" => self.lose(Loss::OldEquation),
            _ if has_result => {}
            // These are drawn from the instruction itself.
            "SYMBOL" => {
                let sign = first.and_then(|code| char::from_u32(code.parse().ok()?)).unwrap_or('\u{fffd}');
                self.text_in_font(&sign.to_string(), Font::named(after("\\f").unwrap_or("")), look.format())?;
            }
            "MACROBUTTON" | "GOTOBUTTON" => {
                self.text(&words.get(2..).unwrap_or(&[]).join(" "), look.format())?
            }
            "INCLUDEPICTURE" => self.lose(Loss::LinkedPicture),
            _ => {}
        }
        if let (Some(link), Some(field)) = (link, self.fields.last_mut()) {
            field.link = Some(link);
        }
        Ok(())
    }
}

/// What a form's check box or list of choices shows.
fn form_value<'a>(form: Option<Node<'a>>) -> &'a str {
    if let Some(check_box) = form.child("checkBox") {
        return if check_box.switch("checked").or(check_box.switch("default")) == Some(true) {
            "☒"
        } else {
            "☐"
        };
    }
    let list = form.child("ddList");
    list.all("listEntry").nth(list.number("result").unwrap_or(0)).get("val").unwrap_or_default()
}

/// What is in quotes is one word.
fn words(instruction: &str) -> Vec<&str> {
    let mut words = Vec::new();
    for (index, part) in instruction.split('"').enumerate() {
        if index % 2 == 1 { words.push(part) } else { words.extend(part.split_whitespace()) }
    }
    words
}
