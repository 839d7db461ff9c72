//! What the preview's frame needs to show an edit at once. `page/patch.js` compares the two bodies there.

/// A page's body before and after an edit, without the bytes of the pictures that both have.
#[derive(Debug, PartialEq, Eq)]
pub struct Patch {
    pub before: String,
    pub after: String,
}

/// `None` if the styles differ, as they do with a new kind of block: a patch changes only the body.
pub fn patch(old: &str, new: &str) -> Option<Patch> {
    let [old, new]: [Vec<&str>; 2] = [old, new].map(|html| html.split('"').collect());
    let in_new = embedded_files(&new);
    let mut shared = embedded_files(&old);
    shared.retain(|file| in_new.contains(file));
    let [old, new] = [old, new].map(|pieces| with_numbers_for(&shared, &pieces));
    styles(&old).eq(styles(&new)).then(|| Patch { before: body(&old), after: body(&new) })
}

/// `pieces` are what stands between a page's quotation marks.
fn embedded_files<'a>(pieces: &[&'a str]) -> Vec<&'a str> {
    pieces.iter().copied().filter(|piece| piece.starts_with("data:") && !piece.contains('<')).collect()
}

/// A photo is many times the rest of its page, and would take most of the time.
fn with_numbers_for(files: &[&str], pieces: &[&str]) -> String {
    let mut html = String::new();
    for piece in pieces {
        match files.iter().position(|file| file == piece) {
            Some(number) => html += &format!("data:,{number}"),
            None => html += piece,
        }
        html.push('"');
    }
    html.pop();
    html
}

fn styles(html: &str) -> impl Iterator<Item = &str> {
    html.split("<style").skip(1).filter_map(|rest| rest.split("</style>").next())
}

fn body(html: &str) -> String {
    html[html.find("</head>").unwrap_or(0)..].trim_start_matches('\u{feff}').to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn page(style: &str, body: &str) -> String {
        format!("<head><style>{style}</style></head>{body}")
    }

    #[test]
    fn only_a_new_picture_travels() {
        let old = page("a", r#"<img src="data:,old" alt="я">"#);
        let new = page("a", r#"<img src="data:,new"><img src="data:,old" alt="ты">"#);
        let before = r#"</head><img src="data:,0" alt="я">"#.to_owned();
        let after = r#"</head><img src="data:,new"><img src="data:,0" alt="ты">"#.to_owned();
        assert_eq!(patch(&old, &new), Some(Patch { before, after }));
    }

    #[test]
    fn other_styles_need_a_load() {
        assert_eq!(patch(&page("a", "я"), &page("b", "я")), None);
    }
}
