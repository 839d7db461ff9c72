//! What a paragraph holds.

use problem::kinds::Loss;

use super::styles::Look;
use super::symbols::{self, Font};
use super::{Part, Read, Reader};
use crate::model::{Format, Link, Piece, Span};
use crate::xml::{self, Element, Node};

impl<'a> Reader<'a> {
    pub(super) fn inline(&mut self, node: Node<'a>) -> Read {
        match node.name() {
            "r" => self.run(node)?,
            "del" | "moveFrom" => self.lose(Loss::Deleted),
            "hyperlink" => {
                let address = node.get("id").and_then(|id| self.relations.get(id));
                let link = self.link(address.map(|relation| &*relation.target), node.get("anchor"));
                let outer = std::mem::replace(&mut self.hyperlink, link);
                self.inlines(Some(node))?;
                self.hyperlink = outer;
            }
            "fldSimple" => self.simple_field(node)?,
            "bookmarkStart" => self.bookmarks.extend(node.get("name")),
            "oMath" => self.equation(node, false)?,
            "oMathPara" => {
                for inner in node.elements() {
                    if inner.name() == "oMath" { self.equation(inner, true)? } else { self.inline(inner)? }
                }
            }
            "AlternateContent" => self.inlines(xml::chosen(node))?,
            "altChunk" | "subDoc" => self.lose(Loss::Object),
            properties if properties.ends_with("Pr") => {}
            // Content controls, insertions, smart tags and whatever else only wraps runs.
            _ => self.inlines(Some(node))?,
        }
        Ok(())
    }

    pub(super) fn inlines(&mut self, parent: Option<Node<'a>>) -> Read {
        parent.elements().try_for_each(|node| self.inline(node))
    }

    fn run(&mut self, run: Node<'a>) -> Read {
        let properties = run.child("rPr");
        if properties.child("del").or(properties.child("moveFrom")).is_some() {
            self.lose(Loss::Deleted);
            return Ok(());
        }
        let look = self.styles.run(self.look, properties);
        run.elements().try_for_each(|node| self.run_part(node, look))
    }

    fn run_part(&mut self, node: Node<'a>, look: Look) -> Read {
        let (format, text) = (look.format(), node.text().unwrap_or_default());
        match node.name() {
            "fldChar" => self.field_sign(node, look)?,
            "instrText" => self.instruct(text),
            "commentReference" => self.lose(Loss::Comments),
            "t" if self.is_in_instruction() => self.instruct(text),
            _ if self.is_in_instruction() => {}
            "t" | "sym" | "drawing" | "pict" | "object" | "AlternateContent" | "footnoteReference"
            | "endnoteReference"
                if look.is_hidden() && !look.is_only_for_print() =>
            {
                self.lose(Loss::Hidden);
            }
            _ if look.is_hidden() => {}
            "t" => self.text_in_font(text, look.font.unwrap_or(Font::Text), format)?,
            "sym" => {
                let (sign, font) = symbols::inserted(node);
                self.text_in_font(&sign, font, format)?;
            }
            "tab" | "ptab" => self.text("\t", format)?,
            "noBreakHyphen" => self.text("\u{2011}", format)?,
            "br" | "cr" => self.spans.push(Piece::Break.into()),
            "footnoteReference" => self.cite(Part::Footnotes, node),
            "endnoteReference" => self.cite(Part::Endnotes, node),
            "drawing" => self.drawing(node)?,
            "pict" | "object" => self.old_drawing(node)?,
            "contentPart" => self.lose(Loss::Drawing),
            "AlternateContent" => {
                xml::chosen(node).elements().try_for_each(|inner| self.run_part(inner, look))?
            }
            "ruby" => {
                self.inlines(node.child("rubyBase"))?;
                self.text("(", format)?;
                self.inlines(node.child("rt"))?;
                self.text(")", format)?;
            }
            _ => {}
        }
        Ok(())
    }

    pub(super) fn text_in_font(&mut self, text: &str, font: Font, format: Format) -> Read {
        let text = font.decode(text);
        self.text(&text, format)?;
        if text.contains(symbols::UNKNOWN) {
            self.lose(Loss::Symbol);
        }
        Ok(())
    }

    pub(super) fn text(&mut self, text: &str, format: Format) -> Read {
        self.push(Piece::Text(text.to_owned()), format, text.len())
    }

    /// Within the link that is open, if any.
    pub(super) fn push(&mut self, piece: Piece, format: Format, length: usize) -> Read {
        let link = self.hyperlink.clone().or_else(|| self.field_link());
        let address = match &link {
            Some(Link::Address(address) | Link::Bookmark(address)) => address.len(),
            None => 0,
        };
        // Only text that goes on as it was shares its address with the span before.
        let goes_on = |last: &Span| {
            matches!((&last.piece, &piece), (Piece::Text(_), Piece::Text(_)))
                && last.format == format
                && last.link == link
        };
        let address = if self.spans.last().is_some_and(goes_on) { 0 } else { address };
        self.spans.push(Span { piece, format, link });
        self.lengthen(length + address)
    }

    /// `None` if it leads where a reader cannot go, such as to a file on the author's disk.
    pub(super) fn link(&mut self, address: Option<&str>, bookmark: Option<&str>) -> Option<Link> {
        const SCHEMES: [&str; 5] = ["http", "https", "mailto", "tel", "ftp"];
        const LONGEST: usize = 8_000;
        /// Word allows 40 letters.
        const LONGEST_BOOKMARK: usize = 300;
        let bookmark = bookmark.filter(|name| !name.is_empty());
        let address = address.map(str::trim).filter(|address| !address.is_empty());
        let Some(address) = address.filter(|address| !address.starts_with('#')) else {
            let name = bookmark.or(address.map(|address| &address[1..]))?;
            let name = &name[..name.floor_char_boundary(LONGEST_BOOKMARK)];
            self.linked.insert(name.to_owned());
            return Some(Link::Bookmark(name.into()));
        };
        let start: String = address.chars().take(200).collect();
        let scheme = start.split_once(':').map(|(scheme, _)| scheme.to_lowercase());
        if address.len() > LONGEST || !scheme.is_some_and(|scheme| SCHEMES.contains(&&*scheme)) {
            self.lose(Loss::Link { address: start });
            return None;
        }
        Some(Link::Address(bookmark.map_or(address.into(), |name| format!("{address}#{name}").into())))
    }

    fn cite(&mut self, part: Part, reference: Node<'a>) {
        let note = (part, reference.get("id").unwrap_or_default());
        let index = *self.note_indexes.entry(note).or_insert_with(|| {
            self.cited.push(note);
            self.cited.len() - 1
        });
        self.spans.push(Piece::Note(index).into());
    }
}
