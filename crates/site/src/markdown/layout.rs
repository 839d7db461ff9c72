//! Sets each diagram beside the paragraph that discusses it, and footnotes at the end.

use std::ops::Range;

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

/// A page's top-level blocks as HTML, in the author's order.
pub(super) struct Pieces {
    pub(super) html: String,
    /// Each block's role, and its place in `html`.
    pub(super) list: Vec<(Role, Range<usize>)>,
}

/// A lone diagram pairs with the prose before it, or failing that the prose after it. Several in a row are a gallery.
pub(super) fn write(pieces: Pieces, document: &mut Document) {
    let (mut notes, body): (Vec<_>, Vec<_>) =
        pieces.list.into_iter().partition(|(role, _)| matches!(role, Role::Footnote(_)));
    notes.sort_by_key(|&(role, _)| role);
    let mut html = String::with_capacity(pieces.html.len() + pieces.html.len() / 16);
    let write_group = |html: &mut String, class: Option<&str>, group: &[(Role, Range<usize>)]| {
        html.extend(class.into_iter().flat_map(|class| ["<div class=\"", class, "\">\n"]));
        html.extend(group.iter().map(|(_, span)| &pieces.html[span.clone()]));
        html.extend(class.map(|_| "</div>\n"));
    };
    let mut lead_length: Option<usize> = None;
    let mut rest = body.as_slice();
    while let [(role, _), after @ ..] = rest {
        let figures_after = after.iter().take_while(|&&(role, _)| role == Role::Figure).count();
        let (class, count) = match (role, figures_after, after) {
            (Role::Prose, 1, _) | (Role::Figure, _, [(Role::Prose, _), ..]) => (Some("pair"), 2),
            (Role::Figure, 1.., _) => (Some("gallery"), 1 + figures_after),
            _ => (None, 1),
        };
        if *role == Role::Section {
            lead_length.get_or_insert(html.len());
        }
        write_group(&mut html, class, &rest[..count]);
        rest = &rest[count..];
    }
    if !notes.is_empty() {
        write_group(&mut html, Some("footnotes"), &notes);
    }
    document.lead_length = lead_length.unwrap_or(html.len());
    document.html = html;
}
