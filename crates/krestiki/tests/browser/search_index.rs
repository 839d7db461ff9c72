//! The index and its reader, over many words and many pages.

#[path = "../../../../xtask/src/bench/prose.rs"]
mod prose;

use std::collections::BTreeSet;

use browser::{Host, Page, Tab};
use serde_json::json;

use crate::support::{FIELD, RESULTS, search, searchable};
use crate::weight::gzipped_size;
use prose::Prose;

/// Gives those of the queries that find nothing.
const UNANSWERED: &str = "async (field, queries) => {
    const list = document.querySelector('[data-search-results]');
    const unanswered = [];
    for (const query of queries) {
        field.value = query;
        field.dispatchEvent(new Event('input'));
        await new Promise((done) => new MutationObserver((_, observer) => {
            if (list.ariaBusy === 'false') done(observer.disconnect());
        }).observe(list, { attributes: true }));
        if (!list.children.length) unanswered.push(query);
    }
    return unanswered;
}";

#[test]
fn the_browser_finds_each_real_word_whole_and_while_it_is_typed() {
    let text = [
        include_str!("../../../../content/index.md"),
        include_str!("../../../../content/index.en.md"),
        include_str!("../../../../docs/authoring.md"),
        include_str!("../../../../docs/text.md"),
        include_str!("../../../../docs/blocks.md"),
        include_str!("../../../../docs/commands.md"),
        include_str!("../../../../templates/strings/ru.toml"),
        "ви\u{301}лка вилкои\u{306} Äpfel ΟΔΟΣ İzmir їжак 井字棋 𝑥𝑦𝑧 x² А1 Б2 С3",
    ];
    let words = text.iter().flat_map(|text| {
        text.split(|sign: char| !sign.is_alphanumeric() && !('\u{300}'..'\u{370}').contains(&sign))
    });
    let words: Vec<&str> =
        words.filter(|word| !word.is_empty()).collect::<BTreeSet<&str>>().into_iter().collect();
    assert!(words.len() > 2000, "{}", words.len());
    // Neighbours in the alphabet go to different pages, and each query names its page, so no word answers for another.
    let count = words.len() / 20;
    let on_page = |page: usize| words.iter().copied().skip(page).step_by(count);
    let source = |page: usize| format!("# p{page}q\n\n{}", on_page(page).collect::<Vec<&str>>().join(" "));
    let site = searchable(&(0..count).map(|page| (format!("{page}.md"), source(page))).collect::<Vec<_>>());
    let page = Page::open(&site.url().replace("index.html", "0.html"));
    search(&page, "p0q");
    for number in 0..count {
        let mut queries: Vec<String> = Vec::new();
        for word in on_page(number) {
            queries.push(format!("p{number}q {word} "));
            let is_plain = word.chars().all(char::is_alphabetic);
            let beginnings = word.char_indices().skip(3).filter(|_| is_plain && number % 4 == 0);
            queries.extend(beginnings.map(|(end, _)| format!("p{number}q {}", &word[..end])));
        }
        let absent = format!("p{number}q щщщ");
        queries.push(absent.clone());
        assert_eq!(page.ask(FIELD, &format!("({UNANSWERED})(element, {})", json!(queries))), json!([absent]));
    }
}

#[test]
fn on_a_thousand_varied_pages_no_query_downloads_100_kb() {
    let source = |number: u64| {
        let mut prose = Prose(number);
        let mut text = format!("# {}\n", prose.phrase(3));
        for section in 1..=9 {
            text += &format!("\n## {}\n\n", prose.phrase(3));
            while text.len() < 15_000 * section / 9 {
                text += &(prose.sentence() + "\n");
            }
        }
        (format!("{}/{number}.md", number / 50), text)
    };
    let mut pages: Vec<(String, String)> = (0..1000).map(source).collect();
    let long: String = (1000..1030).map(|number| source(number).1.replace('#', "")).collect();
    pages.push(("index.md".to_owned(), format!("# Длинная\n\n{long}\n\n## Конец\n\nЗдесь живёт ёжик.")));
    let site = searchable(&pages);
    let files = std::fs::read_dir(site.dist().join("assets")).unwrap().count();
    assert!(files < 350, "{files}");

    let host = Host::serve("/", &site.dist()).with_header("Cache-Control", "no-store");
    let page = Page::blank();
    let mut prose = Prose(0);
    let mut queries =
        ["н", "с", "и", "и ", "не на", "и в не на что с он а как это по", "ежика"].map(String::from).to_vec();
    queries.extend([30, 100, 1000, 5000].map(|rank| prose.word(rank)));
    queries.extend(pages[500].1.lines().filter(|line| !line.is_empty()).take(5).map(String::from));
    for query in queries {
        page.visit(&host.insecure_url("/0/0.html"));
        let before = host.log().len();
        let found = search(&page, &query);
        let bytes: usize = host.log()[before..].iter().map(|exchange| gzipped_size(&exchange.body)).sum();
        println!("{query}: {} results, {bytes} bytes, of {files} files", found.len());
        assert!(!found.is_empty() && bytes <= 100_000, "{query}: {found:?}, {bytes} bytes");
    }
    assert_eq!(search(&page, "живет ежик"), ["index.html#конец"]);

    let shown = search(&page, &prose.word(100)).len();
    page.click(".found button");
    page.wait_until(&format!("document.activeElement === document.querySelectorAll('{RESULTS}')[{shown}]"));
}
