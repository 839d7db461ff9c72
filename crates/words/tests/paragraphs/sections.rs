//! A section with more boards than are kept at hand gives the same verdicts.

use engine::Board;
use words::{Boards, Section, Setting, check};

#[test]
fn a_section_gives_the_verdicts_of_all_its_boards() {
    let texts = [
        "X is on B2. O is on A1.",
        "O is on C3 and C2.",
        "It is O's turn. O wins with C3.",
        "X wins with A1.",
        "O plays B1. This is a fork.",
        "B2 is free.",
        "X is on A1, A2, A3, B1, B2 and B3.",
    ];
    let (mut section, mut every) = (Section::default(), Boards::default());
    let mut refuted: usize = 0;
    for board in Board::all().step_by(61) {
        let own = Boards::of_marks(board);
        for text in texts {
            let checked = check(text, own.clone().or_section(&section), Setting::Commentary);
            assert_eq!(checked, check(text, own.clone().or(&every), Setting::Commentary), "{text} {board:?}");
            let findings = checked.iter().flat_map(|sentence| &sentence.findings);
            refuted += findings.filter(|finding| finding.refutation.is_some()).count();
        }
        section.add(&own);
        every = own.or(&every);
    }
    assert!(refuted > 0);
}
