//! What a stylesheet sets, and for which colour scheme. It is only looked into, never rewritten.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Scheme {
    /// It names none, and so holds in both.
    Any,
    Light,
    Dark,
    Paper,
    /// The reader's system puts its own colours in place of the page's.
    Forced,
}

#[derive(Debug, PartialEq, Eq)]
pub(super) struct Declaration {
    pub(super) scheme: Scheme,
    pub(super) selector: String,
    pub(super) name: String,
    /// In lower case.
    pub(super) value: String,
}

pub(super) fn declarations(css: &str) -> Vec<Declaration> {
    let mut found: Vec<Declaration> = Vec::new();
    // What stands before each block that is open.
    let mut blocks: Vec<(String, Scheme)> = Vec::new();
    let (mut text, mut rest) = (String::new(), css);
    while let Some(at) = rest.find(['{', '}', ';', '"', '\'', '/']) {
        let (sign, after) = rest[at..].split_at(1);
        text += &rest[..at];
        rest = after;
        match sign {
            "/" if let Some(comment) = rest.strip_prefix('*') => {
                rest = comment.split_once("*/").map_or("", |(_, rest)| rest)
            }
            "/" => text += sign,
            "\"" | "'" => {
                let length = rest.find([sign.as_bytes()[0].into(), '\n']).map_or(0, |end| end + 1);
                text.extend([sign, &rest[..length]]);
                rest = &rest[length..];
            }
            "{" => {
                let outer = blocks.last().map_or(Scheme::Any, |(_, scheme)| *scheme);
                blocks.push((text.trim().to_owned(), scheme_of(&text).unwrap_or(outer)));
                text.clear();
            }
            _ => {
                if let (Some((selector, scheme)), Some((name, value))) = (blocks.last(), text.split_once(':'))
                {
                    let (name, value) = (name.trim().to_owned(), value.trim().to_lowercase());
                    found.push(Declaration { scheme: *scheme, selector: selector.clone(), name, value });
                }
                blocks.truncate(blocks.len().saturating_sub((sign == "}").into()));
                text.clear();
            }
        }
    }
    found
}

fn scheme_of(rule: &str) -> Option<Scheme> {
    let rule: String = rule.to_lowercase().split_whitespace().collect();
    let query = rule.strip_prefix("@media")?;
    match query.split_once("prefers-color-scheme:") {
        Some((_, wanted)) if wanted.starts_with("dark") => Some(Scheme::Dark),
        Some(_) => Some(Scheme::Light),
        None if query.contains("forced-colors:active") => Some(Scheme::Forced),
        None => (query == "print").then_some(Scheme::Paper),
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn comments_and_strings_hide_their_signs() {
        let css = "/* a { b: c } */ p { content: '};' } @media (prefers-color-scheme : DARK) { :root { --x: #FFF; } } i{a:1/2}";
        let found: Vec<String> = declarations(css)
            .iter()
            .map(|set| format!("{:?} {} {} {}", set.scheme, set.selector, set.name, set.value))
            .collect();
        assert_eq!(found, ["Any p content '};'", "Dark :root --x #fff", "Any i a 1/2"]);
    }

    proptest! {
        #![proptest_config(crate::properties::seeded())]

        #[test]
        fn any_text_gives_no_more_declarations_than_colons(css in "[{};:'\"/*\\nя@a ]{0,40}") {
            prop_assert!(declarations(&css).len() <= css.matches(':').count());
        }
    }
}
