//! What `url()`, `image-set()` and `@import` name.

use cssparser::{ParseError, Parser, Token};

use super::Reference;

/// Blocks within more than this many are passed over, as each takes some of the stack.
const DEEPEST: usize = 32;

/// The spans leave out quotes and brackets.
pub(crate) fn in_css(css: &str) -> Vec<Reference> {
    let mut found: Vec<Reference> = Vec::new();
    read_block(&mut Parser::new(css), false, 0, &mut found);
    found
}

fn read_block(parser: &mut Parser, strings_are_urls: bool, depth: usize, found: &mut Vec<Reference>) {
    let mut is_import = false;
    loop {
        parser.skip_whitespace();
        let start = parser.position();
        let Ok(token) = parser.next().cloned() else { return };
        let written = parser.slice_from(start);
        let mut add = |url: &str, inside: &str| {
            let start = start.byte_index() + (inside.as_ptr().addr() - written.as_ptr().addr());
            found.push(Reference { url: url.to_owned(), span: start..start + inside.len() });
        };
        match &token {
            Token::UnquotedUrl(url) => {
                let inside = written.split_once('(').map_or(written, |(_, inside)| inside);
                add(url, inside.strip_suffix(')').unwrap_or(inside).trim_ascii());
            }
            Token::QuotedString(url) if strings_are_urls || is_import => {
                let (quote, inside) = written.split_at(1);
                add(url, inside.strip_suffix(quote).unwrap_or(inside));
            }
            Token::Function(_)
            | Token::ParenthesisBlock
            | Token::SquareBracketBlock
            | Token::CurlyBracketBlock
                if depth < DEEPEST =>
            {
                let takes_urls = matches!(&token, Token::Function(name) if takes_urls(name));
                let read_inside = |inside: &mut Parser| read_block(inside, takes_urls, depth + 1, found);
                nested(parser, read_inside);
            }
            _ => {}
        }
        is_import = matches!(&token, Token::AtKeyword(name) if name.eq_ignore_ascii_case("import"));
    }
}

fn nested(parser: &mut Parser, read: impl FnOnce(&mut Parser)) {
    let read_all = parser.parse_nested_block(|inside| {
        read(inside);
        Ok::<(), ParseError<()>>(())
    });
    read_all.ok();
}

fn takes_urls(function: &str) -> bool {
    ["url", "src", "image-set", "-webkit-image-set"].iter().any(|name| function.eq_ignore_ascii_case(name))
}
