//! Decides which words belong to which diagram, for the layout, the lighting of cells and the check of sentences.

use std::ops::Range;

use pulldown_cmark::{Event, Tag};

use crate::model::{Fenced, Group, Item, Node, Page, Part, Role, Subject};

pub(crate) fn run(page: &mut Page) {
    // Footnotes go to the end, and part no diagram from its prose.
    let mut body: Vec<&mut Part> = page.parts.iter_mut().collect();
    body.retain(|part| part.role != Role::Note);
    for section in body.chunk_by_mut(|_, next| !matches!(next.role, Role::Heading { .. })) {
        group(section);
        tie(section, &mut page.nodes, &page.blocks);
    }
}

/// A lone diagram pairs with the prose before it, or failing that the prose after it. Several in a row are a gallery.
fn group(mut rest: &mut [&mut Part]) {
    while let [first, after @ ..] = rest {
        let figures_after = after.iter().take_while(|part| part.role == Role::Figure).count();
        first.group = match (first.role, figures_after, after.first().map(|part| part.role)) {
            (Role::Prose, 1, _) | (Role::Figure, _, Some(Role::Prose)) => Some((Group::Pair, 2)),
            (Role::Figure, 1.., _) => Some((Group::Gallery, 1 + figures_after)),
            _ => None,
        };
        let length = first.group.map_or(1, |(_, length)| length);
        rest = &mut rest[length..];
    }
}

/// Words with no diagram of their own are about the latest one or, before any, the section's first.
fn tie(section: &[&mut Part], nodes: &mut [Node], blocks: &[Fenced]) {
    let figure = |node: &Node| match node.item {
        Item::Block(block) if blocks[block].is_figure() => u32::try_from(block).ok(),
        _ => None,
    };
    let first_in = |part: &Part, nodes: &[Node]| nodes[part.nodes.clone()].iter().find_map(figure);
    let Some(mut latest) = section.iter().find_map(|part| first_in(part, nodes)) else { return };
    for (index, part) in section.iter().enumerate() {
        let is_pair = |index: usize| matches!(section[index].group, Some((Group::Pair, _)));
        let partner =
            if is_pair(index) { Some(index + 1) } else { index.checked_sub(1).filter(|&at| is_pair(at)) };
        let beside = partner.filter(|_| part.role == Role::Prose).and_then(|at| first_in(section[at], nodes));
        let outer = Subject { block: beside.unwrap_or(latest), is_beside: beside.is_some() };
        let nodes = &mut nodes[part.nodes.clone()];
        for node in nodes.iter_mut().filter(|node| holds_words(node)) {
            node.subject = Some(outer);
        }
        if let Some(last) = nodes.iter().rev().find_map(figure) {
            tie_nested(nodes, figure);
            latest = last;
        }
    }
}

/// Within the smallest list item or quotation that has diagrams, words are about the next one, or else the last.
fn tie_nested(nodes: &mut [Node], figure: impl Fn(&Node) -> Option<u32>) {
    let mut starts: Vec<usize> = Vec::new();
    let mut containers: Vec<Range<usize>> = Vec::new();
    for (index, node) in nodes.iter().enumerate() {
        match node.item {
            Item::Markdown(Event::Start(_)) | Item::Link { .. } | Item::NoteStart(_) => starts.push(index),
            Item::Markdown(Event::End(_)) => containers.extend(starts.pop().map(|start| start..index)),
            _ => {}
        }
    }
    // The outer ones first, so that the inner ones overrule them.
    for container in containers.into_iter().rev() {
        let inside = &mut nodes[container];
        let Some(mut block) = inside.iter().rev().find_map(&figure) else { continue };
        let is_beside = !matches!(inside[0].event(), Some(Event::Start(Tag::List(_))));
        for node in inside.iter_mut().rev() {
            block = figure(node).unwrap_or(block);
            if holds_words(node) {
                node.subject = Some(Subject { block, is_beside });
            }
        }
    }
}

fn holds_words(node: &Node) -> bool {
    matches!(node.event(), Some(Event::Start(Tag::Paragraph | Tag::Item | Tag::TableCell)))
}
