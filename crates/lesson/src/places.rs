//! Leads from the model back to the author's file, so that a fault found in any pass points at its own words.

use std::ops::Range;

use foldhash::HashMap;
use problem::Place;

/// Where each piece of a text came from, in the text that it was made of.
#[derive(Default)]
pub(crate) struct Origins {
    pieces: Vec<Piece>,
    length: usize,
}

struct Piece {
    start: usize,
    origin: Range<usize>,
}

impl Origins {
    /// The next `length` bytes came from `origin`.
    pub(crate) fn push(&mut self, length: usize, origin: Range<usize>) {
        if length > 0 {
            self.pieces.push(Piece { start: self.length, origin });
            self.length += length;
        }
    }

    pub(crate) fn clear(&mut self) {
        self.pieces.clear();
        self.length = 0;
    }

    /// Whether the text is one stretch of its origin, byte for byte.
    pub(crate) fn is_unbroken(&self) -> bool {
        let (Some(first), Some(last)) = (self.pieces.first(), self.pieces.last()) else { return true };
        let is_in_step = |piece: &Piece| piece.origin.start == first.origin.start + piece.start;
        self.pieces.iter().all(is_in_step) && last.origin.end == first.origin.start + self.length
    }

    /// What was left out just before or after `span` is no part of the answer.
    pub(crate) fn of(&self, span: Range<usize>) -> Range<usize> {
        let within = |index: usize, offset: usize| {
            let Some(Piece { start, origin }) = self.pieces.get(index) else { return 0 };
            let end = self.pieces.get(index + 1).map_or(self.length, |next| next.start);
            if offset >= end { origin.end } else { origin.end.min(origin.start + offset - start) }
        };
        let first = self.pieces.partition_point(|piece| piece.start <= span.start).saturating_sub(1);
        let last = self.pieces.partition_point(|piece| piece.start < span.end).saturating_sub(1);
        let start = within(first, span.start);
        start..start.max(within(last, span.end))
    }
}

/// The way from the text that is parsed to the author's file.
pub(crate) struct FileMap<'a> {
    /// As the author wrote it.
    pub(crate) markdown: &'a str,
    /// Its offset in the file.
    pub(crate) start: usize,
    /// One for each time that the text was rewritten, in order.
    pub(crate) rewrites: Vec<Origins>,
    /// Where `markdown` has a `%% unchecked %%`, in order.
    pub(crate) exemptions: Vec<Range<usize>>,
}

impl FileMap<'_> {
    /// The place in the file of a span of the parsed text.
    pub(crate) fn place(&self, span: Range<usize>) -> Place {
        let span = self.in_markdown(span);
        Place::from(self.start + span.start..self.start + span.end)
    }

    /// As [`FileMap::place`], up to the end of the span's first line.
    pub(crate) fn first_line(&self, span: Range<usize>) -> Place {
        let span = self.in_markdown(span);
        let line = self.markdown[span.clone()].lines().next().unwrap_or_default();
        let start = self.start + span.start;
        Place::from(start..start + line.trim_end().len())
    }

    /// Whether a span of the parsed text had a `%% unchecked %%` in it, or on the line before or after.
    pub(crate) fn is_exempt(&self, span: Range<usize>) -> bool {
        let span = self.in_markdown(span);
        let is_near = |gap: Range<usize>| {
            let signs = self.markdown.get(gap).unwrap_or_default().bytes();
            let mut signs = signs.filter(|sign| !b" \t\r>".contains(sign));
            signs.next().is_none_or(|sign| sign == b'\n') && signs.next().is_none()
        };
        let (earlier, later) =
            self.exemptions.split_at(self.exemptions.partition_point(|comment| comment.end <= span.start));
        earlier.last().is_some_and(|comment| is_near(comment.end..span.start))
            || later.first().is_some_and(|comment| is_near(span.end..comment.start))
    }

    /// The span is of whole characters, and has no white space at its end.
    pub(crate) fn in_markdown(&self, span: Range<usize>) -> Range<usize> {
        let span = self.rewrites.iter().rev().fold(span, |span, origins| origins.of(span));
        let start = self.markdown.floor_char_boundary(span.start);
        let end = self.markdown.ceil_char_boundary(span.end).max(start);
        start..start + self.markdown[start..end].trim_end().len()
    }
}

/// A run is the text of one node. It may have lost the margins of a list or quotation, or a backslash or an entity.
#[derive(Default)]
pub(crate) struct Runs {
    /// Those that did, by their start in the parsed text.
    pub(crate) broken: HashMap<usize, Origins>,
}

impl Runs {
    /// Where some bytes of the run at `run` are in the parsed text.
    pub(crate) fn find(&self, run: &Range<usize>, bytes: Range<usize>) -> Range<usize> {
        match self.broken.get(&run.start) {
            Some(origins) => origins.of(bytes),
            None => run.end.min(run.start + bytes.start)..run.end.min(run.start + bytes.end),
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::properties::render_after;

    const BOARD: &str = "```position\nX..\n...\n...\n```\n\n";

    /// The words of each fault, and then of each link.
    #[track_caller]
    fn check(markdown: &str, expected: &[&str]) {
        let file = format!("---\ntitle: Я\n---\n%% a\nb %% $5/$10\n\n***\n\n{markdown}");
        let page = render_after(&file, "---\ntitle: Я\n---\n".len());
        let faults = page.faults.iter().map(|fault| fault.place);
        let places = faults.chain(page.links.iter().map(|(_, place)| *place));
        let words: Vec<&str> = places.map(|place| &file[place.span().unwrap()]).collect();
        assert_eq!(words, expected);
    }

    #[test]
    fn a_link_has_its_own_span() {
        check("я %% a %%[b](c.md)%% d %% ![e](f.png)", &["[b](c.md)", "![e](f.png)"]);
        check("я [[a|b]], ![[a.png]] www.a.org.", &["[[a|b]]", "![[a.png]]", "www.a.org"]);
        check("> - <div>\n>   я\n>   <a href='b'>", &["href='b'"]);
        check("> <div>\n> ==я\n> <a href='b'>", &["href='b'"]);
    }

    #[test]
    fn false_words_are_found_through_markup_and_margins() {
        check(&format!("{BOARD}> Look &amp; \\*see.\n> Well. X is on C3. So."), &["X is on C3"]);
        check(&format!("{BOARD}Look --- so. X %% a %% is\non **C3**."), &["X %% a %% is\non **C3"]);
        check(&format!("{BOARD}- Крестик стоит на `C3`."), &["Крестик стоит на `C3`"]);
    }

    #[test]
    fn a_fault_in_a_block_is_at_its_word_or_at_the_name() {
        for (markdown, words) in [
            (
                "> - ```позиция\n>   X..\n>   ...\n>   ...\n>   ход: B2\n>   утверждение: %% а %% вилка",
                "вилка",
            ),
            ("```position\nX..\n...\n...\ncaption: Look. X is on C3.\n```", "X is on C3"),
            ("~~~ листок\n~~~", "листок"),
            ("```game level: easy\n```", "level: easy"),
            ("```{game}\n```", "{game}"),
            ("```\nX..\n...\n...\nresult: X\n```", "```"),
        ] {
            check(markdown, &[words]);
        }
    }

    #[test]
    fn a_mistyped_mark_has_its_own_span() {
        for (markdown, words) in [
            ("a $\\nosuch$ b", "$\\nosuch$"),
            ("a $ \\nosuch $ b", "$ \\nosuch $"),
            ("> $$\n> a\n> =\n> \\nosuch\n> $$", "$$\n> a\n> =\n> \\nosuch\n> $$"),
            ("a $x^{2$ b", "$x^{2$"),
            ("a \\(x^2\\) b", "\\(x^2\\)"),
            ("a [b][name] c", "[b][name]"),
            ("a[^b] c", "[^b]"),
            ("a^[b] c", "^[b]"),
            ("[a](b c.md) d", "b c.md"),
            ("![](b c.png) d", "b c.png"),
            ("##Ход", "##Х"),
            ("a **Note: **b", "**Note: **"),
            ("a {{< b >}} c", "{{< b >}}"),
            ("[^a]: b", "[^a]"),
            ("9*8*7", "*8*"),
            ("```mermaid\na\n```", "```mermaid"),
            ("# a\n## b {#a}", "{#a}"),
            ("[^a]\n\n[^a]: b\n\n[^a]: c", "[^a]"),
            ("> <div>\n> ```position\n> a", "```position"),
        ] {
            check(markdown, &[words]);
        }
    }
}
