//! Takes comments and spaces out of the project's own scripts and stylesheets: most of a minifier's gain after gzip.
//!
//! It reads a line at a time with no parser, so no comment or string may span lines, and a comment has its line to
//! itself. It is not for an author's files. A parsing minifier would much lengthen the first build, and the
//! `minifier` crate spoils `clamp()` and regular expressions.

pub fn script(source: &str) -> String {
    let is_in_word = |sign: char| sign.is_alphanumeric() || "_$".contains(sign);
    let needs_space = |before: char, after: char| before == after || is_in_word(before) && is_in_word(after);
    let mut text = String::with_capacity(source.len());
    for line in code_lines(source) {
        // Only a parser can tell where a regular expression or a template ends.
        if line.contains(['/', '`']) {
            text += line;
        } else {
            push_squeezed(&mut text, line, needs_space);
        }
        if !line.ends_with([';', ',', '{', '(']) || line.contains(" // ") {
            text.push('\n');
        }
    }
    text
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
    let is_comment = |line: &str| {
        line.starts_with("// ")
            || line.starts_with("/*") && line.find("*/").is_some_and(|end| end + 2 == line.len())
    };
    source.lines().map(str::trim).filter(move |line| !line.is_empty() && !is_comment(line))
}

/// Keeps a space only within quotes, or between two signs that need it.
fn push_squeezed(text: &mut String, line: &str, needs_space: impl Fn(char, char) -> bool) {
    let (mut quote, mut is_escaped, mut before) = (None, false, ' ');
    let mut signs = line.chars().peekable();
    while let Some(sign) = signs.next() {
        match (quote, sign) {
            (None, ' ') if !signs.peek().is_some_and(|&after| needs_space(before, after)) => continue,
            (None, '"' | '\'') => quote = Some(sign),
            (Some(opening), _) if sign == opening && !is_escaped => quote = None,
            _ => {}
        }
        (is_escaped, before) = (sign == '\\' && !is_escaped, sign);
        text.push(sign);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_script_keeps_its_strings_patterns_and_ends_of_statements() {
        for (source, compacted) in [
            ("// Why.\nif (a) {\n  const b = c - -1;\n}\n", "if(a){const b=c- -1;}\n"),
            (r#"a = "b \" , c" + ' ; \\' + d;"#, r#"a="b \" , c"+' ; \\'+d;"#),
            ("a = /[ ']/.test(b) + `c + ${d}`;", "a = /[ ']/.test(b) + `c + ${d}`;"),
            ("a = () => {}\nb(); // c,\nd", "a=()=>{}\nb(); // c,\nd\n"),
        ] {
            assert_eq!(script(source), compacted);
        }
    }

    #[test]
    fn a_stylesheet_keeps_the_spaces_that_mean_something() {
        let source = "/* Why. */\na :hover,\nb > c {\n  d: clamp(1px, 2px + 3vw, 4px) !important;\n  e: \"f, g\"\n    h;\n}\n";
        assert_eq!(styles(source), "a :hover,b>c{d:clamp(1px,2px + 3vw,4px)!important;e:\"f, g\" h}");
    }
}
