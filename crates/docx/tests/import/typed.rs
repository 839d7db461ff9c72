//! Whatever is typed, and however it is formatted, a reader sees the same signs.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::word::{Word, paragraph, run, text};
use crate::{check, html};

const PIECES: &str = "a я 1 9*8*7 * ** _ __ ` $ $$ % %% <!-- --> <b> <name> < > & &amp; &#1; = == ^ ^abcd ~ ~~ [ ] [[ ]] ( ) \
    [^1] ![ ! !!! { } {#id} {{< - -- --- + # ## 1. 2) . , : ::: | \\ \\( \\) \\[ \\] x^2 « \" http://a.bc/d_e_ https://a.bc/~x [x]";
const FORMATS: [&str; 8] =
    ["", "", "", "<w:b/>", "<w:i/>", "<w:b/><w:i/>", "<w:strike/>", "<w:vertAlign w:val='superscript'/>"];
const FRAMES: [&str; 5] = [
    "<w:p>@</w:p>",
    "<w:p><w:hyperlink r:id='link'>@</w:hyperlink></w:p>",
    "<w:p><w:pPr><w:pStyle w:val='Heading2'/></w:pPr>@</w:p>",
    "<w:p><w:pPr><w:pStyle w:val='Quote'/></w:pPr>@</w:p>",
    "<w:tbl><w:tr><w:tc><w:p>@</w:p></w:tc><w:tc/></w:tr></w:tbl>",
];

fn seen(html: &str) -> String {
    let text: String =
        html.split('<').map(|part| part.split_once('>').map_or(part, |(_, text)| text)).collect();
    let entities = [("&lt;", "<"), ("&gt;", ">"), ("&quot;", "\""), ("&#39;", "'"), ("&amp;", "&")];
    let text = entities.iter().fold(text, |text, (entity, sign)| text.replace(entity, sign));
    text.replace('\u{2060}', "").split_whitespace().collect()
}

#[test]
fn every_sign_reaches_the_page_as_typed() {
    let config = ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        cases: 1000,
        failure_persistence: None,
        ..Default::default()
    };
    let pieces: Vec<&str> = PIECES.split(' ').chain([" "; 12]).chain(["\n", "\n", "\t", "\u{a0}"]).collect();
    let typed = prop::collection::vec(prop::sample::select(pieces), 1..5).prop_map(|pieces| pieces.concat());
    let runs = prop::collection::vec((prop::sample::select(&FORMATS[..]), typed), 1..6);
    proptest!(config, |(runs in runs, frame in prop::sample::select(&FRAMES[..]))| {
        let inside: String = runs.iter().map(|(format, typed)| run(format, typed)).collect();
        let word = Word::new(&frame.replace('@', &inside)).related("link", "Target='https://a.bc' TargetMode='External'");
        let markdown = docx::import(&word.bytes(), "a").unwrap().markdown;
        let typed: String = runs.iter().map(|(_, typed)| &**typed).collect();
        // Three backticks are a block's fence.
        prop_assume!(!typed.contains("```"));
        prop_assert_eq!(seen(&html(&markdown)), typed.split_whitespace().collect::<String>(), "{}", markdown);
    });
}

#[test]
fn emphasis_keeps_to_its_words() {
    let runs = [
        run("<w:b/>", "Пра"),
        run("<w:b/>", "вило: "),
        run("", "ход"),
        run("<w:i/>", "ы"),
        run("<w:b w:val='0'/>", "."),
    ];
    check(Word::new(&paragraph("", &runs.concat())), "**Правило:** ход<em>ы</em>.", &[]);
}

#[test]
fn fonts_of_symbols_give_their_signs() {
    let symbol = |font: &str, code: &str| format!("<w:r><w:sym w:font='{font}' w:char='{code}'/></w:r>");
    let runs =
        [symbol("Symbol", "F0B4"), symbol("Wingdings", "F0E0"), run("<w:rFonts w:ascii='Symbol'/>", "p¹ò")];
    check(Word::new(&paragraph("", &runs.concat())), "×→π≠∫", &[]);
    check(
        Word::new(&paragraph("", &symbol("Webdings", "F021"))),
        "\u{fffd}",
        &[problem::kinds::Loss::Symbol],
    );
}

#[test]
fn a_block_typed_between_backticks_stays_a_block() {
    let lines = ["```Позиция", "X X .", ". O .", "…", "Ход: C1", "Утверждение: защита", "```"];
    let block = lines.join("\n");
    let page = check(Word::new(&lines.map(text).concat()), &block, &[]);
    assert!(html(&page.markdown).contains("<svg"));
    check(Word::new(&text(&format!("До\n{block}\nПосле"))), &format!("До\n\n{block}\n\nПосле"), &[]);
    check(Word::new(&[text("```"), text("a*b")].concat()), "\\`\\`\\`\n\na\\*b", &[]);
}
