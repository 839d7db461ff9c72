//! Takes comments, spaces and long local names out of the project's own scripts and stylesheets: most of a minifier's
//! gain after gzip.
//!
//! It reads a line at a time with no parser, so no string may span lines, and a comment has its lines to
//! itself. One of several lines stands between a line `/**` and a line `*/`. It is not for an author's files. A parsing minifier would much lengthen the first build, and the
//! `minifier` crate spoils `clamp()` and regular expressions.

mod names;
mod tokens;
mod uses;

use tokens::is_in_word;

pub fn script(source: &str) -> String {
    names::shortened(&squeezed_script(source))
}

fn squeezed_script(source: &str) -> String {
    let needs_space = |before: char, after: char| before == after || is_in_word(before) && is_in_word(after);
    let mut text = String::with_capacity(source.len());
    let mut has_comment = false;
    for line in code_lines(source) {
        // A closing brace ends the statement before it.
        if line.starts_with('}') && (text.ends_with(';') || text.ends_with("}\n") && !has_comment) {
            text.pop();
        }
        has_comment = line.contains(" // ");
        let (squeezable, rest) = line.split_at(end_of_plain_code(line));
        push_squeezed(&mut text, &with_let(squeezable), needs_space);
        text += rest;
        if !line.ends_with([';', ',', '{', '(']) || has_comment {
            text.push('\n');
        }
    }
    text
}

/// One keyword gzips better than two. Only a word before the line's first string is surely a keyword.
fn with_let(code: &str) -> String {
    let (start, rest) = code.split_at(code.find(['"', '\'', '`']).unwrap_or(code.len()));
    let start = start.replace("(const ", "(let ");
    match start.strip_prefix("const ") {
        Some(declared) => format!("let {declared}{rest}"),
        None => start + rest,
    }
}

/// Only a parser can tell where a regular expression ends, or a template that holds another.
fn end_of_plain_code(line: &str) -> usize {
    let may_nest = line.matches('`').count() > 2;
    let mut quotes = Quotes::default();
    for (at, sign) in line.char_indices() {
        if !quotes.is_open() && (sign == '/' || sign == '`' && may_nest) {
            return line[..at].trim_end().len();
        }
        quotes.read(sign);
    }
    line.len()
}

pub fn styles(source: &str) -> String {
    let needs_space = |before: char, after: char| !":,>".contains(before) && !"{>!".contains(after);
    let mut text = String::with_capacity(source.len());
    for line in code_lines(source) {
        if line == "}" && text.ends_with(';') {
            text.pop();
        }
        push_squeezed(&mut text, line, needs_space);
        if !line.ends_with([';', ':', ',', '{', '}']) {
            text.push(' ');
        }
    }
    text
}

fn code_lines(source: &str) -> impl Iterator<Item = &str> {
    let mut is_in_doc = false;
    let mut is_comment = move |line: &str| {
        let was_in_doc = is_in_doc;
        is_in_doc = line == "/**" || was_in_doc && line != "*/";
        was_in_doc
            || is_in_doc
            || line.starts_with("// ")
            || line.starts_with("/*") && line.find("*/").is_some_and(|end| end + 2 == line.len())
    };
    source.lines().map(str::trim).filter(move |line| !line.is_empty() && !is_comment(line))
}

/// Keeps a space only within quotes, or between two signs that need it.
fn push_squeezed(text: &mut String, line: &str, needs_space: impl Fn(char, char) -> bool) {
    let (mut quotes, mut before) = (Quotes::default(), ' ');
    let mut signs = line.chars().peekable();
    while let Some(sign) = signs.next() {
        if sign == ' ' && !quotes.is_open() && !signs.peek().is_some_and(|&after| needs_space(before, after))
        {
            continue;
        }
        quotes.read(sign);
        before = sign;
        text.push(sign);
    }
}

/// Follows a line in and out of its strings.
#[derive(Default)]
struct Quotes {
    opening: Option<char>,
    is_escaped: bool,
}

impl Quotes {
    fn is_open(&self) -> bool {
        self.opening.is_some()
    }

    fn read(&mut self, sign: char) {
        match self.opening {
            None if matches!(sign, '"' | '\'' | '`') => self.opening = Some(sign),
            Some(opening) if sign == opening && !self.is_escaped => self.opening = None,
            _ => {}
        }
        self.is_escaped = sign == '\\' && !self.is_escaped;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_script_keeps_its_strings_patterns_and_ends_of_statements() {
        for (source, compacted) in [
            ("// Why.\nif (a) {\n  const b = c - -1;\n}\n", "if(a){let b=c- -1}\n"),
            (
                "for (const a of '(const b') {\n  if (a) {} // {}\n}",
                "for(let a of'(const b'){if(a){} // {}\n}\n",
            ),
            (r#"a = "b \" , c" + ' ; \\' + d;"#, r#"a="b \" , c"+' ; \\'+d;"#),
            ("a = /[ ']/.test(b) + `c + ${d}`;", "a= /[ ']/.test(b) + `c + ${d}`;"),
            ("/**\n * Why it's so.\n */\nf(\n  a,\n);", "f(a,);"),
            ("a = `b / ${c}` + f(\"/ \", g);", "a=`b / ${c}`+f(\"/ \",g);"),
            ("a = `b ${`c + d`}`;", "a= `b ${`c + d`}`;"),
            ("a = () => {}\nb(); // c,\nd", "a=()=>{}\nb(); // c,\nd\n"),
        ] {
            assert_eq!(squeezed_script(source), compacted);
        }
    }

    #[test]
    fn a_stylesheet_keeps_the_spaces_that_mean_something() {
        let source = "/* Why. */\na :hover,\nb > c {\n  d: clamp(1px, 2px + 3vw, 4px) !important;\n  e: \"f, g\"\n    h;\n}\n";
        assert_eq!(styles(source), "a :hover,b>c{d:clamp(1px,2px + 3vw,4px)!important;e:\"f, g\" h}");
    }
}
