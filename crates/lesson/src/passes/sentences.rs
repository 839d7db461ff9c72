//! Has the solver check what sentences state: in blocks, beside them, and where a paragraph sets up its own position.

use std::ops::Range;

use diagram::{Block, Wordage};
use problem::kinds::Words;
use problem::{Fault, Faults, Place, Proof};
use pulldown_cmark::{Event, Tag, TagEnd};
use words::{ASIDE, BREAK, Boards, ITEM, OPTION, Section, Setting};

use crate::model::{Fenced, Item, Node, Page, Part, Role, Subject};
use crate::places::{FileMap, Runs};
use crate::{Lines, Proofs, html};

pub(crate) fn run(page: &mut Page, lists_proofs: bool) {
    let lines = lists_proofs.then(|| Lines::new(page.file.markdown, 1));
    let mut findings = Findings { proofs: Vec::new(), faults: &mut page.faults, file: page.file, lines };
    for block in &page.blocks {
        let passages = wordage(block).filter(|wordage| !wordage.is_exempt).map(|wordage| &wordage.passages);
        for passage in passages.into_iter().flatten() {
            let place = |words: Range<usize>| {
                block.place_in_file(Place::from(words).shifted(0, passage.start), page.file, &page.runs)
            };
            findings.check(&passage.text, passage.boards.clone(), Setting::Block, place);
        }
    }
    let mut prose = Prose { text: String::with_capacity(2048), starts: Vec::with_capacity(16) };
    let mut earlier = Earlier::default();
    // Whether the page has shown a board, or this section has named a cell.
    let (mut has_board, mut has_board_talk) = (false, false);
    for (index, part) in page.parts.iter().enumerate() {
        if leads_into_list(page.parts.get(index..index + 2), &page.nodes) {
            continue;
        }
        let lead =
            index.checked_sub(1).filter(|&lead| leads_into_list(page.parts.get(lead..=index), &page.nodes));
        let first = lead.unwrap_or(index);
        let nodes = &page.nodes[page.parts[first].nodes.start..part.nodes.end];
        if matches!(part.role, Role::Heading { .. }) {
            (earlier, has_board_talk) = (Earlier::default(), has_board);
        }
        let block_in = |part: &Part| block_at(&page.nodes[part.nodes.start]);
        let mut before = page.parts[..first].last().and_then(block_in);
        // The blocks that follow at once: words may introduce a diagram and the game that goes on from it.
        let following = page.parts[index + 1..].iter().map_while(block_in).take(2);
        for run in nodes.split_inclusive(|node| block_at(node).is_some()) {
            let subject = run.iter().filter_map(|node| node.subject).min_by_key(|subject| !subject.is_beside);
            let inner = run.last().and_then(block_at);
            let touching = [inner.or(following.clone().next()), before]
                .map(|block| block.filter(|_| part.role == Role::Prose));
            let later = inner.into_iter().chain(following.clone());
            if matches!(part.role, Role::Prose | Role::Note)
                && !is_exempt(run, page.file)
                && let Some((boards, setting)) = boards(&page.blocks, subject, touching, &mut earlier, later)
            {
                prose.gather(run);
                let is_sequel = boards.is_empty() && has_board_talk;
                let setting = if is_sequel { Setting::Sequel } else { setting };
                has_board_talk = has_board_talk || words::names_cell(&prose.text);
                findings.check(&prose.text, boards, setting, |words| {
                    page.file.place(prose.find(words, run, &page.runs))
                });
            }
            earlier.blocks.extend(inner);
            before = inner;
            has_board |= inner.is_some();
            has_board_talk |= has_board;
        }
    }
    findings.proofs.sort_by_key(|proof| proof.line);
    page.proofs = Proofs(findings.proofs);
}

/// Whether these are a paragraph and a list. They are read as one, since the paragraph says what the items are.
fn leads_into_list(parts: Option<&[Part]>, nodes: &[Node]) -> bool {
    let Some([lead, list]) = parts else { return false };
    let opening = |part: &Part| nodes[part.nodes.start].event().filter(|_| part.role == Role::Prose);
    matches!(opening(list), Some(Event::Start(Tag::List(_))))
        && matches!(opening(lead), Some(Event::Start(Tag::Paragraph)))
}

fn is_exempt(run: &[Node], file: &FileMap) -> bool {
    if file.exemptions.is_empty() {
        return false;
    }
    let end = run.iter().map(|node| node.span.end).max().unwrap_or_default();
    run.first().is_some_and(|first| file.is_exempt(first.span.start..end))
}

fn block_at(node: &Node) -> Option<usize> {
    let Item::Block(block) = node.item else { return None };
    Some(block)
}

fn wordage<'a>(block: &'a Fenced) -> Option<&'a Wordage> {
    block.proved.as_ref().map(Block::wordage)
}

/// The blocks of a section so far.
#[derive(Default)]
struct Earlier {
    blocks: Vec<usize>,
    /// The boards of the first `gathered` of them. Most sections never need them.
    section: Section,
    gathered: usize,
}

impl Earlier {
    /// `None` if one of the blocks is faulty.
    fn section(&mut self, blocks: &[Fenced]) -> Option<&Section> {
        for &block in &self.blocks[self.gathered..] {
            self.section.add(&wordage(&blocks[block])?.boards);
            self.gathered += 1;
        }
        Some(&self.section)
    }
}

/// `None` if the words are exempt, or their diagram is faulty. Empty if they have no diagram beside them.
///
/// The layout pairs no prose with a game or a tree, so that is done here: with words that touch one.
fn boards(
    blocks: &[Fenced],
    subject: Option<Subject>,
    touching: [Option<usize>; 2],
    earlier: &mut Earlier,
    mut later: impl Iterator<Item = usize>,
) -> Option<(Boards, Setting)> {
    let checked = |block: usize| wordage(&blocks[block]).filter(|wordage| !wordage.is_exempt);
    let games = touching.map(|block| block.filter(|&block| blocks[block].kind.takes_commentary()));
    let mut games = games.into_iter().flatten();
    if games.clone().any(|game| checked(game).is_none()) {
        return None;
    }
    // Words on a branch or a game may go back to any board of the section, and others only to the last.
    let reaches_back = games.clone().next().is_some();
    let (own, setting) = match (subject, games.next()) {
        (Some(Subject { block, is_beside: true }), _) => (checked(block as usize)?, Setting::Prose),
        (_, Some(game)) => (checked(game)?, Setting::Commentary),
        (Some(subject), None) => {
            return checked(subject.block as usize).map(|_| (Boards::default(), Setting::Prose));
        }
        (None, None) => return Some((Boards::default(), Setting::Prose)),
    };
    let add = |boards: Boards, block: usize| Some(boards.or(&wordage(&blocks[block])?.boards));
    let so_far = if reaches_back {
        own.boards.clone().or_section(earlier.section(blocks)?)
    } else {
        earlier.blocks.last().into_iter().copied().try_fold(own.boards.clone(), add)?
    };
    Some((later.try_fold(so_far, add)?, setting))
}

fn opens_aside(event: &Event) -> Option<bool> {
    match event {
        Event::Start(Tag::Strikethrough | Tag::Image { .. } | Tag::CodeBlock(_)) => Some(true),
        Event::End(TagEnd::Strikethrough | TagEnd::Image | TagEnd::CodeBlock) => Some(false),
        Event::InlineHtml(tag) => html::opens(tag, &["s", "del", "strike"]),
        _ => None,
    }
}

/// Words without their markup.
struct Prose {
    text: String,
    /// Where each piece starts in `text`, and the index of its node.
    starts: Vec<(usize, usize)>,
}

impl Prose {
    fn gather(&mut self, nodes: &[Node]) {
        self.text.clear();
        self.starts.clear();
        let mut asides: usize = 0;
        for (index, node) in nodes.iter().enumerate() {
            let piece: &str = match node.event() {
                Some(event) if let Some(opens) = opens_aside(event) => {
                    asides = if opens { asides + 1 } else { asides.saturating_sub(1) };
                    if opens { ASIDE } else { continue }
                }
                Some(Event::InlineMath(_) | Event::DisplayMath(_)) => ASIDE,
                Some(Event::InlineHtml(tag)) if html::opens(tag, &["br"]).is_some() => " ",
                None if matches!(node.item, Item::HeadingEnd(_)) => BREAK,
                Some(Event::Text(text) | Event::Code(text)) if asides == 0 => text,
                Some(Event::HardBreak) => "\n",
                Some(Event::End(TagEnd::Paragraph | TagEnd::Item | TagEnd::TableCell)) => BREAK,
                Some(Event::Start(Tag::Item)) => ITEM,
                Some(Event::TaskListMarker(_)) => OPTION,
                _ => continue,
            };
            self.starts.push((self.text.len(), index));
            self.text += piece;
        }
    }

    /// Where some of the words that were gathered from `nodes` are in the parsed text.
    fn find(&self, words: Range<usize>, nodes: &[Node], runs: &Runs) -> Range<usize> {
        let find_byte = |at: usize| {
            let (start, index) = self.starts[self.starts.partition_point(|&(start, _)| start <= at) - 1];
            let Node { item, span, .. } = &nodes[index];
            match item {
                Item::Markdown(Event::Text(_)) => runs.find(span, at - start..at - start + 1),
                _ => span.clone(),
            }
        };
        let said = self.text[words.clone()].trim_end().len().max(1);
        find_byte(words.start).start..find_byte(words.start + said - 1).end
    }
}

struct Findings<'a> {
    proofs: Vec<Proof>,
    faults: &'a mut Faults,
    file: &'a FileMap<'a>,
    /// Those of the Markdown, if proofs are wanted.
    lines: Option<Lines>,
}

impl Findings<'_> {
    fn check(&mut self, text: &str, boards: Boards, setting: Setting, place: impl Fn(Range<usize>) -> Place) {
        let quote = |span: Range<usize>| text[span].trim_end().replace('\n', " ");
        for checked in words::check(text, boards, setting) {
            for finding in &checked.findings {
                let Some(why) = finding.refutation.clone() else { continue };
                let words = quote(finding.words.clone());
                let kind = match setting {
                    Setting::Block => Words::FalseInBlock { words, why },
                    _ if finding.is_of_diagram => Words::FalseOfDiagram { words, why },
                    _ => Words::FalseOfOwnPosition { words, why },
                };
                self.faults.push(Fault::error(place(finding.words.clone()), kind));
            }
            let Some(lines) = &self.lines else { continue };
            let start = place(checked.sentence.clone()).span().map_or(0, |span| span.start - self.file.start);
            let parts =
                checked.findings.into_iter().map(|part| (quote(part.words), part.refutation.is_none()));
            self.proofs.push(Proof {
                line: lines.at(start),
                sentence: quote(checked.sentence),
                parts: parts.collect(),
            });
        }
    }
}
