//! Word's parts become the model. The body and each note are read alike, by one [`Reader`].

mod blocks;
mod drawings;
mod equations;
mod fields;
mod media;
mod numbering;
pub(crate) mod pasted;
mod runs;
mod styles;
mod symbols;
mod tex;

use std::collections::{HashMap, HashSet};

use problem::kinds::{Import, Loss};

use crate::model::{Block, Document, Link, Piece, Span};
use crate::package::{Package, Relations, part_of_kind};
use crate::xml::{self, Element, Node};
use crate::{LARGEST_PAGE, Picture};
use fields::Field;
use media::Media;
use numbering::Numbering;
use styles::{Look, Styles};

type Read<T = ()> = Result<T, Import>;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Part {
    Footnotes,
    Endnotes,
}

struct Reader<'a> {
    styles: &'a Styles,
    numbering: Numbering,
    media: Media<'a>,
    /// Those of the part that is being read.
    relations: &'a Relations,
    /// What the table and the paragraph around a run say of its look.
    look: Look,
    /// Of the paragraph so far.
    spans: Vec<Span>,
    /// What the paragraph's text boxes hold.
    boxed: Vec<Block>,
    hyperlink: Option<Link>,
    fields: Vec<Field>,
    /// The notes in the order in which they are cited, and the index of each.
    cited: Vec<(Part, &'a str)>,
    note_indexes: HashMap<(Part, &'a str), usize>,
    /// Those that wait for the next paragraph that is kept.
    bookmarks: Vec<&'a str>,
    anchors: HashMap<&'a str, usize>,
    anchor_count: usize,
    linked: HashSet<String>,
    /// The bytes that the page will have at least. Links and labels repeat, so a small file can ask for many.
    length: usize,
}

pub(crate) fn document(mut package: Package, name: &str) -> Read<(Document, Vec<Picture>)> {
    let main = part_of_kind(&package.relations("")?, "officeDocument");
    let is_promised = main.is_some();
    let main = main.unwrap_or_else(|| "word/document.xml".to_owned());
    let body = package.text(&main)?.ok_or(if is_promised { Import::Damaged } else { Import::NotWord })?;
    let body = xml::parse(&body)?;
    let body = body.root_element().child("body").ok_or(Import::NotWord)?;
    let relations = package.relations(&main)?;

    // Word itself finds these parts by their relations. Some other programs only give them the usual names.
    let names = ["styles", "numbering", "footnotes", "endnotes"]
        .map(|kind| part_of_kind(&relations, kind).unwrap_or_else(|| format!("word/{kind}.xml")));
    let texts: Vec<Option<String>> = names.iter().map(|name| package.text(name)).collect::<Read<_>>()?;
    let trees: Vec<_> =
        texts.iter().map(|text| text.as_deref().map(xml::parse).transpose()).collect::<Read<_>>()?;
    let [styles, numbering, footnotes, endnotes] =
        [0, 1, 2, 3].map(|index| trees[index].as_ref().map(|tree| tree.root_element()));
    let (of_footnotes, of_endnotes) = (package.relations(&names[2])?, package.relations(&names[3])?);

    let styles = Styles::read(styles);
    let losses = margins(&mut package, &relations, &styles)?;
    let mut reader = Reader {
        styles: &styles,
        numbering: Numbering::read(numbering),
        media: Media::new(package, name),
        relations: &relations,
        look: Look::default(),
        spans: Vec::new(),
        boxed: Vec::new(),
        hyperlink: None,
        fields: Vec::new(),
        cited: Vec::new(),
        note_indexes: HashMap::new(),
        bookmarks: Vec::new(),
        anchors: HashMap::new(),
        anchor_count: 0,
        linked: HashSet::new(),
        length: 0,
    };
    let body = reader.story(Some(body))?;

    let mut written: HashMap<(Part, &str), Node> = HashMap::new();
    for (part, root) in [(Part::Footnotes, footnotes), (Part::Endnotes, endnotes)] {
        written.extend(root.elements().filter_map(|note| Some(((part, note.get("id")?), note))));
    }
    let mut notes: Vec<Vec<Block>> = Vec::new();
    while let Some(&(part, id)) = reader.cited.get(notes.len()) {
        reader.relations = if part == Part::Footnotes { &of_footnotes } else { &of_endnotes };
        notes.push(reader.story(written.get(&(part, id)).copied())?);
    }
    let anchor_of = |name: String| reader.anchors.get(name.as_str()).map(|&anchor| (name, anchor));
    let targets = reader.linked.into_iter().filter_map(anchor_of).collect();
    Ok((Document { body, notes, targets, losses }, reader.media.into_pictures()))
}

/// A page has no headers or footers, so those with words or pictures are named. A page number is no loss.
fn margins(package: &mut Package, relations: &Relations, styles: &Styles) -> Read<Vec<Loss>> {
    let margins = relations.values().filter(|relation| matches!(&*relation.kind, "header" | "footer"));
    let mut losses: Vec<Loss> = Vec::new();
    for name in margins.map(|relation| &relation.target).collect::<HashSet<_>>() {
        let Some(text) = package.text(name)? else { continue };
        let tree = xml::parse(&text)?;
        let mut words = String::new();
        for node in tree.descendants() {
            match node.name() {
                "p" | "tab" => words.push(' '),
                "r" if !styles.run(Look::default(), node.child("rPr")).is_hidden() => {
                    words.extend(node.all("t").filter_map(|text| text.text()));
                }
                _ => {}
            }
        }
        if words.split_whitespace().any(|word| !is_of_page_number(word)) {
            losses
                .push(Loss::Margin { words: words.split_whitespace().take(8).collect::<Vec<_>>().join(" ") });
        } else if xml::descendant(tree.root(), "blip").is_some() {
            losses.push(Loss::MarginPicture);
        }
    }
    losses.sort();
    losses.dedup();
    Ok(losses)
}

fn is_of_page_number(word: &str) -> bool {
    let word = word.trim_matches(|sign: char| !sign.is_alphabetic()).to_lowercase();
    word.chars().all(|sign| "ivx".contains(sign)) || ["page", "of", "страница", "стр", "из"].contains(&&*word)
}

impl Reader<'_> {
    fn lose(&mut self, loss: Loss) {
        if !matches!(self.spans.last(), Some(Span { piece: Piece::Loss(last), .. }) if *last == loss) {
            self.spans.push(Piece::Loss(loss).into());
        }
    }

    fn lengthen(&mut self, bytes: usize) -> Read {
        self.length += bytes;
        if self.length > LARGEST_PAGE { Err(crate::too_long()) } else { Ok(()) }
    }
}
