//! Most keys change one paragraph. The preview can show that at once, while loading a page takes a tenth of a second.

use crate::source::difference;

const MARK: &str = " data-from=\"";
const PROSE_TAGS: [&str; 4] = ["p", "ul", "ol", "blockquote"];

#[derive(Debug, PartialEq, Eq)]
pub struct Patch {
    /// Among the elements that have `data-from`.
    pub part: usize,
    pub inner_html: String,
}

/// `None` unless the two previews differ only within one part of prose.
pub fn patch(old: &str, new: &str) -> Option<Patch> {
    let ((old, _), (new, marks)) = (without_marks(old), without_marks(new));
    let (replaced, length) = difference(&old, &new);
    let part = marks.partition_point(|&mark| mark < replaced.start).checked_sub(1)?;
    let opening = &new[new[..marks[part]].rfind('<')? + 1..marks[part]];
    let tag = opening.split(' ').next().filter(|tag| PROSE_TAGS.contains(tag))?;
    let start = marks[part] + new[marks[part]..].find('>')? + 1;
    let closing = format!("</{tag}>");
    let end = start + new[start..].find(&closing)?;
    let inner_html = &new[start..end];

    let is_within = start <= replaced.start && replaced.start + length <= end;
    let joins_parts =
        old.as_bytes()[replaced].windows(closing.len()).any(|signs| signs == closing.as_bytes());
    let is_nested =
        [format!("<{tag}>"), format!("<{tag} ")].iter().any(|opening| inner_html.contains(opening));
    (is_within && !joins_parts && !is_nested).then(|| Patch { part, inner_html: inner_html.to_owned() })
}

/// The HTML without the marks, whose numbers move with every key, and where in it each one stood.
fn without_marks(html: &str) -> (String, Vec<usize>) {
    let mut pieces = html.split(MARK);
    let (mut plain, mut marks) = (pieces.next().unwrap_or_default().to_owned(), Vec::new());
    for piece in pieces {
        marks.push(plain.len());
        plain += piece.split_once('"').map_or(piece, |(_, rest)| rest);
    }
    (plain, marks)
}

#[cfg(test)]
mod tests {
    use super::*;

    const PAGE: &str = r#"<h1 data-from="0">Я</h1><p data-from="4">раз</p><ul data-from="9"><li>два</li></ul><p data-from="20">три</p>"#;

    fn after(from: &str, to: &str) -> Option<(usize, String)> {
        let edited = PAGE.replace(from, to).replace("\"20\"", "\"100\"");
        patch(PAGE, &edited).map(|patch| (patch.part, patch.inner_html))
    }

    #[test]
    fn an_edit_within_prose_is_a_patch() {
        assert_eq!(after("раз", "рай"), Some((1, "рай".into())));
        assert_eq!(after("раз", "<em>раз</em>!"), Some((1, "<em>раз</em>!".into())));
        assert_eq!(after("два", "дв"), Some((2, "<li>дв</li>".into())));
    }

    #[test]
    fn any_other_edit_is_none() {
        for (from, to) in [
            ("Я", "Ты"),
            ("а", "о"),
            ("раз", r#"р</p><p data-from="6">аз"#),
            (r#"</p><ul data-from="9"><li>два</li></ul><p data-from="20">"#, " "),
            (r#"<p data-from="4">"#, r#"<p data-about="1" data-from="4">"#),
            ("два", "два<ul><li>ещё</li></ul>"),
        ] {
            assert_eq!(after(from, to), None, "{to}");
        }
    }
}
