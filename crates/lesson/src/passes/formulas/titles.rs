//! A heading or title that has formulas, for showing elsewhere: in the contents, the map and links.

use problem::Faults;
use pulldown_cmark::Event;

use super::plain;
use crate::Typography;
use crate::html::escaped;
use crate::model::{Item, Node, Page};
use crate::read::{self, Source};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Typeset(Vec<Piece>);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Piece {
    Words(String),
    Mathml(String),
}

impl Typeset {
    /// A title from the front matter, in which nothing but formulas is markup. `None` if it has none.
    pub fn of_title(title: &str) -> Option<Typeset> {
        title.find('$')?;
        let mut pieces: Vec<Piece> = Vec::new();
        let mut done: usize = 0;
        with_formulas(title, |page, formulas| {
            for (index, mathml) in formulas {
                let span = page.file.in_markdown(page.nodes[*index].span.clone());
                pieces.push(Piece::Words(title.get(done..span.start)?.to_owned()));
                pieces.push(Piece::Mathml(inline(mathml)));
                done = span.end;
            }
            pieces.push(Piece::Words(title[done..].to_owned()));
            (done > 0).then_some(Typeset(pieces))
        })
    }

    /// The page's first heading whose [text](crate::Heading::text) this is. `None` if it has no formula.
    pub fn of_heading(markdown: &str, text: &str) -> Option<Typeset> {
        memchr::memchr(b'$', markdown.as_bytes())?;
        // Most titles have no formula, and then they stand in the page just as they read.
        if markdown
            .lines()
            .find(|line| line.starts_with('#'))
            .is_some_and(|line| line.trim_start_matches('#').trim() == text)
        {
            return None;
        }
        with_formulas(markdown, |page, formulas| {
            headings(page, formulas)
                .into_iter()
                .find(|(heading, _)| page.headings[*heading].text == text)
                .map(|(_, typeset)| typeset)
        })
    }

    pub fn html(&self, typography: &Typography) -> String {
        // The words are set as one text, so that quotation marks pair up across a formula.
        let mut words = String::new();
        for piece in &self.0 {
            match piece {
                Piece::Words(text) => words += &text.replace(FORMULA, ""),
                Piece::Mathml(_) => words.push(FORMULA),
            }
        }
        let mut formulas = self.0.iter().filter_map(|piece| match piece {
            Piece::Words(_) => None,
            Piece::Mathml(mathml) => Some(mathml.as_str()),
        });
        let words = escaped(&typography.apply(words.trim()));
        words.split(FORMULA).flat_map(|words| [words, formulas.next().unwrap_or_default()]).collect()
    }

    /// For where markup cannot go.
    pub fn plain(&self) -> String {
        let text = |piece: &Piece| match piece {
            Piece::Words(words) => words.clone(),
            Piece::Mathml(mathml) => plain::text(mathml),
        };
        self.0.iter().map(text).collect::<String>().trim().to_owned()
    }
}

/// Unicode's own stand-in for an object within a text.
const FORMULA: char = '\u{fffc}';

/// `take` gets the MathML of each formula, with its node.
fn with_formulas(
    markdown: &str,
    take: impl FnOnce(&Page, &[(usize, String)]) -> Option<Typeset>,
) -> Option<Typeset> {
    let source = Source::new(markdown, 0, &mut Faults::default()).ok()?;
    let page = read::page(&source, Default::default(), Faults::default()).ok()?;
    let converted = super::convert_all(&page.nodes).into_iter();
    let formulas: Vec<(usize, String)> =
        converted.filter_map(|(index, mathml)| Some((index, mathml.ok()?))).collect();
    take(&page, &formulas)
}

/// Each heading that has some of the `formulas`, which are in the order of their nodes.
pub(super) fn headings(page: &Page, formulas: &[(usize, String)]) -> Vec<(usize, Typeset)> {
    let (mut found, mut pieces): (Vec<(usize, Typeset)>, Option<Vec<Piece>>) = (Vec::new(), None);
    for (index, Node { item, .. }) in page.nodes.iter().enumerate() {
        match (item, &mut pieces) {
            (Item::HeadingStart(_), _) => pieces = Some(Vec::new()),
            (Item::HeadingEnd(heading), _) => {
                let has_formula =
                    |pieces: &Vec<Piece>| pieces.iter().any(|piece| matches!(piece, Piece::Mathml(_)));
                found.extend(pieces.take().filter(has_formula).map(|pieces| (*heading, Typeset(pieces))));
            }
            (Item::Markdown(Event::Text(words) | Event::Code(words)), Some(pieces)) => {
                pieces.push(Piece::Words(words.replace('\n', " ")));
            }
            (Item::Markdown(Event::InlineMath(tex) | Event::DisplayMath(tex)), Some(pieces)) => {
                pieces.push(match formulas.binary_search_by_key(&index, |(node, _)| *node) {
                    Ok(at) => Piece::Mathml(inline(&formulas[at].1)),
                    Err(_) => Piece::Words(tex.to_string()),
                });
            }
            _ => {}
        }
    }
    found
}

fn inline(mathml: &str) -> String {
    mathml.replacen("<math display=\"block\">", "<math>", 1)
}
