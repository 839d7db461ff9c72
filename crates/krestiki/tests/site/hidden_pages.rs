//! The many spellings are tried in `site`. Here a few of each kind go through the program.

use crate::helper::Site;

fn beside_index(top: &str) -> Site {
    Site::new(&[("index.md", ""), ("a.md", &format!("{top}\n\nОтветы"))])
}

#[test]
fn other_words_hide_a_page_quietly() {
    for head in ["скрыть: да", "unlisted: true", "status: draft", "draft: false\nprivate: true"] {
        beside_index(&format!("---\n{head}\n---")).builds().holds(&["index.html"]);
    }
}

#[test]
fn a_doubtful_sign_stops_the_build_and_says_what_to_write() {
    for (top, line, words) in [
        ("---\nчерновик: ага\n---", 2, "true or false"),
        ("---\nчернавик: да\n---", 2, "did you mean `черновик`?"),
        ("---\npassword: 1234\n---", 2, "write `draft: true`"),
        ("---\npublishDate: 2099-01-01\n---", 2, "build again on the day"),
        ("+++\n[extra]\ndraft = true\n+++", 3, "inside another key or a table"),
        ("—\nЧерновик: да\n—", 2, "three plain hyphens"),
        ("# Урок\n\n---\ndraft: true\n---", 4, "not in the front matter"),
    ] {
        beside_index(top).fails(&[(&format!("a.md:{line}"), words)]);
    }
}

#[test]
fn a_slip_beside_a_clear_sign_is_a_warning_and_the_page_stays_hidden() {
    for (head, line, words) in [
        ("заголовок: Урок 1: вилки\nчерновик: да\n---", 2, "not valid YAML"),
        ("Тема: Урок 1: вилки\npublished: false # пока\n---", 2, "not valid YAML"),
        ("Черновик:да\n---", 2, "`key: value`"),
        ("автор: Иван\nопубликовано: нет", 1, "never closed"),
        ("автор: Иван\nDraft: true", 1, "never closed"),
    ] {
        beside_index(&format!("---\n{head}"))
            .warns(&[(&format!("a.md:{line}"), words)])
            .holds(&["index.html"]);
    }
}

#[test]
fn prose_and_a_head_shown_as_code_are_published() {
    for top in ["Черновик: запишите ходы", "```\n---\nчерновик: да\n---\n```"] {
        beside_index(top).builds().has("dist/a.html", &["ерновик:", "Ответы"]);
    }
}
