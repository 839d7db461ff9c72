//! A page's own settings: YAML between `---` lines or TOML between `+++` lines, at the very top.

use problem::kinds::Setting;
use problem::{Fault, Faults};

use super::Fields;

const KEYS: [&str; 5] = ["title", "description", "order", "draft", "single_file"];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct FrontMatter {
    pub(crate) title: Option<String>,
    pub(crate) description: Option<String>,
    pub(crate) order: Option<i64>,
    pub(crate) is_draft: bool,
    pub(crate) wants_single_file: bool,
    /// The offset at which the Markdown starts.
    pub(crate) end: usize,
}

impl FrontMatter {
    pub(crate) fn parse(page: &str) -> (FrontMatter, Faults) {
        let (mut fields, end) = match split(page) {
            Ok(Some(found)) => found,
            Ok(None) => return (FrontMatter::default(), Faults::default()),
            Err(fault) => return (FrontMatter::default(), [fault].into_iter().collect()),
        };
        // Pages from other generators bring keys of their own.
        fields.check_keys(&KEYS, true);
        let front_matter = FrontMatter {
            title: fields.text("title").map(|text| lesson::without_comments(&text)),
            description: fields.text("description").map(|text| lesson::without_comments(&text)),
            order: fields.integer("order"),
            is_draft: fields.flag("draft"),
            wants_single_file: fields.flag("single_file"),
            end,
        };
        (front_matter, fields.faults)
    }
}

fn split(page: &str) -> Result<Option<(Fields, usize)>, Fault> {
    let mut offset = 0;
    let mut lines = (1..).zip(page.split_inclusive('\n')).map(|(number, line)| {
        offset += line.len();
        (number, line.trim_end(), offset - line.len()..offset)
    });
    let Some((opened, fence @ ("---" | "+++"), opening)) = lines.find(|(_, line, _)| !line.is_empty()) else {
        return Ok(None);
    };
    let closing = lines.find(|&(_, line, _)| line == fence || (fence, line) == ("---", "..."));
    let inside = &page[opening.end..closing.as_ref().map_or(page.len(), |(_, _, span)| span.start)];
    if fence == "---" && !has_keys(inside, closing.is_some()) {
        return Ok(None);
    }
    let Some((_, _, closing)) = closing else {
        return Err(Fault::error(opened, Setting::NeverClosed { fence: fence.to_owned() }));
    };
    let fields = if fence == "---" {
        Fields::from_yaml(inside, opened + 1)
    } else {
        Fields::from_toml(inside, opened + 1)
    };
    Ok(Some((fields, closing.end)))
}

/// A page may also begin with a rule, and then the text under it must stay.
fn has_keys(inside: &str, is_closed: bool) -> bool {
    fn name(line: &str) -> (&str, &str) {
        line.split_at(
            line.find(|sign: char| !sign.is_ascii_alphanumeric() && !"_-".contains(sign))
                .unwrap_or(line.len()),
        )
    }
    let mut lines = inside.lines().map(str::trim).filter(|line| !line.is_empty()).peekable();
    let Some((first, rest)) = lines.peek().map(|line| name(line)) else { return is_closed };
    let starts_with_key = first.starts_with(|sign: char| sign.is_ascii_lowercase())
        && rest.starts_with(':')
        && !rest.starts_with("://");
    let is_ours = |line: &str| {
        let (word, rest) = name(line);
        KEYS.contains(&word) || KEYS.contains(&word.to_ascii_lowercase().as_str()) && rest.starts_with(':')
    };
    starts_with_key || lines.take(if is_closed { usize::MAX } else { 1 }).any(is_ours)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::properties::seeded())]

        #[test]
        fn any_text_gives_a_body_and_lines_within_the_page(
            page in "(---|\\+\\+\\+)\n(title|order|draft|: | = |\n|---\n|\\+\\+\\+\n|[ \t\u{a0}\"'#&*?!|>,.\\[\\]{}-]|\\PC){0,30}",
        ) {
            let (front_matter, faults) = FrontMatter::parse(&page);
            prop_assert!(page.is_char_boundary(front_matter.end));
            for fault in faults {
                prop_assert!((1..=page.lines().count()).contains(&fault.line), "{fault:?}");
            }
        }

        #[test]
        fn yaml_and_toml_give_back_what_was_written(title in "[!-~а-яё]{1,12}( [!-~а-яё]{1,12}){0,3}", order: i64, is_draft: bool) {
            let yaml = format!("---\ntitle: {title:?}\norder: {order}\ndraft: {is_draft}\n---\n");
            let toml = format!("+++\ntitle = {title:?}\norder = {order}\ndraft = {is_draft}\n+++\n");
            for head in [yaml, toml] {
                let expected = FrontMatter { title: Some(title.clone()), order: Some(order), is_draft, end: head.len(), ..FrontMatter::default() };
                let (found, faults) = FrontMatter::parse(&(head + "Text"));
                prop_assert_eq!((found, faults.len()), (expected, 0));
            }
        }
    }
}
