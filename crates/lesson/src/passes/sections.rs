//! A heading within an element of raw HTML starts no section, as the template would cut the element in two.

use std::collections::HashMap;

use crate::html::{self, Token};
use crate::model::{Page, Role};

pub(crate) fn run(page: &mut Page) {
    // By name, the parts in which elements were opened and not yet closed. One that never is encloses nothing.
    let mut open: HashMap<String, Vec<usize>> = HashMap::new();
    // For each part, the last one in which an element opened there is closed.
    let mut reach: Vec<usize> = vec![0; page.parts.len()];
    for (index, part) in page.parts.iter().enumerate() {
        for raw in page.nodes[part.nodes.clone()].iter().filter_map(|node| node.raw_html()) {
            html::scan(raw, &mut |token| match token {
                Token::Start(name) => open.entry(name).or_default().push(index),
                Token::End(name) => {
                    if let Some(opened) = open.get_mut(&name).and_then(Vec::pop) {
                        reach[opened] = index;
                    }
                }
                Token::Attribute(_) => {}
            });
        }
    }
    let mut enclosed_until: usize = 0;
    for (index, (part, reach)) in page.parts.iter_mut().zip(reach).enumerate() {
        if let Role::Heading { starts_section } = &mut part.role {
            *starts_section &= index >= enclosed_until;
        }
        enclosed_until = enclosed_until.max(reach);
    }
}
