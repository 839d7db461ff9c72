use diagram::{Block, Fence, Kind};

use crate::accepted;

/// `;` separates lines, and the first is the block's name. The words at fault are in `«»`, unless it is the whole block.
#[test]
fn a_fault_is_at_the_words_to_mend() {
    for case in [
        "position;X.O;.O.;..X;turn: X;move: B1;claim: mistake, «fork»",
        "позиция;Х.О;.О.;..Х;  очередь: Х;ход: «Б1»",
        "position;X.O;.O.;..X;turn: X;move:\u{a0}«B2» ",
        "position;X.O;.O.;..X;turn: X;move: «B1»",
        "position;X..;...;...;turn: «X»",
        "position;...;...;...; «captoin» : a",
        "position;...;...;...;caption: a;«Caption»: a",
        "position;...;...;...;«move» B1",
        "position;...;...;...;«show:»",
        "позиция;...;...;...;показать: линии, «число  линй» угрозы",
        "position;...;...;...;highlight: A1, «D4», B2",
        "position;...;...;...;labels: a b c / «d e» / f g h",
        "position;...;...;...;labels: a b c / d «eeeeeeeeee» f / f g h",
        "position;XXX;...;...;claim: win «impossible»",
        "position;...;X «Y» .;...",
        "position;...; «X . . .»;...",
        "position;...;...;...;«X..»",
        "position;«XXX;...;...»;caption: a",
        "position;caption: a",
        "exercise;X.O;.O.;..X;turn: X;goal: «draw»",
        "game;level: «hard»",
        "replay;moves: 1. B2 2.«A1?» C3",
        "replay;moves: B2 A1 «B2»",
        "replay;moves: B2;«A1»: a",
        "replay;moves: B2;result: «X»",
        "replay;caption: a",
        "game-tree;depth: «5»",
        "worksheet;tasks: win 1 «trap» 2",
        "worksheet;tasks: win 1, «fork»",
        "worksheet;tasks: win 1;variants: «100000»",
    ] {
        let (name, marked) = case.split_once(';').unwrap();
        let text = marked.replace(['«', '»'], "").replace(';', "\n");
        let expected = marked.find('«').map(|start| start..marked.find('»').unwrap() - '«'.len_utf8());
        let (_, faults) = Block::parse(Fence::named(name).unwrap(), &text);
        assert_eq!(Vec::from_iter(faults.iter().map(|fault| fault.place.span())), [expected], "{case}");
    }
}

#[test]
fn a_passage_knows_where_its_words_are() {
    let text = "ходы: B2 A1/A1:  В  угол /подпись: Партия";
    let block = accepted(Kind::Replay, text);
    let found = block.wordage().passages.iter().map(|passage| &text[passage.start..][..passage.text.len()]);
    assert_eq!(Vec::from_iter(found), ["В  угол", "Партия"]);
}
