//! Word's XML by local names, which are the same in its strict and its usual form.

use problem::kinds::Import;
use roxmltree::{Document, ParsingOptions};
use xmlparser::{ElementEnd, Token, Tokenizer};

pub(crate) type Node<'a> = roxmltree::Node<'a, 'a>;

/// Parsing and reading recurse.
const DEEPEST: usize = 128;
/// Of an element and those around it. The parser compares each with the others.
const MOST_ATTRIBUTES: usize = 300;
const MOST_NODES: u32 = 3_000_000;

pub(crate) fn parse(text: &str) -> Result<Document<'_>, Import> {
    check_shape(text)?;
    let options = ParsingOptions { nodes_limit: MOST_NODES, ..ParsingOptions::default() };
    Document::parse_with_options(text, options).map_err(|error| match error {
        roxmltree::Error::NodesLimitReached => crate::too_long(),
        _ => Import::Damaged,
    })
}

fn check_shape(text: &str) -> Result<(), Import> {
    let (mut attributes, mut outer): (usize, Vec<usize>) = (0, Vec::new());
    for token in Tokenizer::from(text) {
        match token.map_err(|_| Import::Damaged)? {
            Token::ElementStart { .. } => outer.push(attributes),
            Token::Attribute { .. } => attributes += 1,
            Token::ElementEnd { end: ElementEnd::Close(..) | ElementEnd::Empty, .. } => {
                attributes = outer.pop().unwrap_or(0);
            }
            _ => {}
        }
        if outer.len() > DEEPEST {
            return Err(Import::TooDeep { levels: DEEPEST });
        }
        if attributes > MOST_ATTRIBUTES {
            return Err(Import::Damaged);
        }
    }
    Ok(())
}

pub(crate) trait Element<'a>: Copy {
    fn name(self) -> &'a str;
    fn elements(self) -> impl Iterator<Item = Node<'a>>;
    fn get(self, attribute: &str) -> Option<&'a str>;

    fn all(self, name: &str) -> impl Iterator<Item = Node<'a>> {
        self.elements().filter(move |child| child.name() == name)
    }

    fn child(self, name: &str) -> Option<Node<'a>> {
        self.all(name).next()
    }

    /// The `val` of a child, which is how Word gives a property.
    fn value(self, name: &str) -> Option<&'a str> {
        self.child(name).get("val")
    }

    fn number(self, name: &str) -> Option<usize> {
        self.value(name)?.parse::<u32>().ok().map(|number| number as usize)
    }

    /// A property that is on unless its value says otherwise. `None` if it is not there.
    fn switch(self, name: &str) -> Option<bool> {
        Some(!matches!(self.child(name)?.get("val"), Some("0" | "false" | "off" | "none")))
    }

    fn is_set(self, attribute: &str) -> bool {
        matches!(self.get(attribute), Some("1" | "true" | "on" | "t"))
    }
}

impl<'a> Element<'a> for Node<'a> {
    fn name(self) -> &'a str {
        self.tag_name().name()
    }

    fn elements(self) -> impl Iterator<Item = Node<'a>> {
        self.children().filter(Node::is_element)
    }

    fn get(self, attribute: &str) -> Option<&'a str> {
        self.attributes().find(|found| found.name() == attribute).map(|found| found.value())
    }
}

/// Nearly every element is optional. One that is missing has nothing in it.
impl<'a> Element<'a> for Option<Node<'a>> {
    fn name(self) -> &'a str {
        self.map_or("", Element::name)
    }

    fn elements(self) -> impl Iterator<Item = Node<'a>> {
        self.into_iter().flat_map(Element::elements)
    }

    fn get(self, attribute: &str) -> Option<&'a str> {
        self?.get(attribute)
    }
}

pub(crate) fn descendant<'a>(node: Node<'a>, name: &str) -> Option<Node<'a>> {
    node.descendants().find(|inner| inner.name() == name)
}

/// The one form to read of an `AlternateContent`, which holds the same thing for newer and for older programs.
pub(crate) fn chosen(alternatives: Node<'_>) -> Option<Node<'_>> {
    let is_known =
        |choice: &Node| matches!(choice.get("Requires"), Some("wps" | "wpg" | "wpc" | "a14" | "w14"));
    let known = alternatives.all("Choice").find(is_known);
    known.or(alternatives.child("Fallback")).or(alternatives.child("Choice"))
}
