//! Sets each diagram beside the paragraph that discusses it, and footnotes at the end.

use pulldown_cmark::Event;
use pulldown_cmark::html::push_html;

use super::Document;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Role {
    #[default]
    Other,
    /// A paragraph, list or quotation.
    Prose,
    /// A heading below the title.
    Section,
    /// A diagram or an exercise.
    Figure,
    Footnote(usize),
}

/// A top-level block.
#[derive(Default)]
pub(super) struct Piece<'a> {
    pub(super) role: Role,
    pub(super) events: Vec<Event<'a>>,
}

/// A lone diagram pairs with the prose before it, or failing that the prose after it. Several in a row are a gallery.
pub(super) fn write(pieces: Vec<Piece>, document: &mut Document) {
    let (mut notes, pieces): (Vec<Piece>, Vec<Piece>) =
        pieces.into_iter().partition(|piece| matches!(piece.role, Role::Footnote(_)));
    notes.sort_by_key(|note| note.role);
    let roles: Vec<Role> = pieces.iter().map(|piece| piece.role).collect();
    let mut pieces = pieces.into_iter();
    let mut lead_length: Option<usize> = None;
    let html = &mut document.html;
    loop {
        let rest = &roles[roles.len() - pieces.len()..];
        let figures = |from: usize| rest.iter().skip(from).take_while(|&&role| role == Role::Figure).count();
        let (class, count) = match rest {
            [] => break,
            [Role::Prose, ..] if figures(1) == 1 => (Some("pair"), 2),
            [Role::Figure, Role::Prose, ..] => (Some("pair"), 2),
            [Role::Figure, Role::Figure, ..] => (Some("gallery"), figures(0)),
            [Role::Section, ..] => {
                lead_length.get_or_insert(html.len());
                (None, 1)
            }
            _ => (None, 1),
        };
        write_group(html, class, pieces.by_ref().take(count));
    }
    if !notes.is_empty() {
        write_group(html, Some("footnotes"), notes.into_iter());
    }
    document.lead_length = lead_length.unwrap_or(html.len());
}

fn write_group<'a>(html: &mut String, class: Option<&str>, pieces: impl Iterator<Item = Piece<'a>>) {
    if let Some(class) = class {
        html.extend(["<div class=\"", class, "\">\n"]);
    }
    pieces.for_each(|piece| push_html(html, piece.events.into_iter()));
    if class.is_some() {
        *html += "</div>\n";
    }
}
