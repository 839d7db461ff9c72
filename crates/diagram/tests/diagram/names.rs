use diagram::{Block, Fence, Kind};
use problem::Lang;

use crate::accepted;

const GRID: &str = "X.O/.O./..X";

/// The first line is the block's name.
fn split(text: &str) -> (Fence, String) {
    let text = text.replace('#', GRID);
    let (name, body) = text.split_once('/').unwrap();
    (Fence::named(name).unwrap(), body.replace('/', "\n"))
}

#[test]
fn russian_names_give_the_same_block() {
    for (english, russian) in [
        (
            "position/#/turn: X/move: A3/claim: block, fork, only/show: counts threats/caption: Да",
            "Позиция/#/очередь: крестики/ХОД: А3/утверждение: защита вилка единственный/показать: число  линий угрозы/подпись: Да",
        ),
        (
            "position/#/turn: X/move: B1/claim: mistake/show: lines, results",
            "позиция/#/turn: ❌\u{fe0f}/ход: B1/claim: ошибка/показать: линии, итоги",
        ),
        (
            "position/XX./OO./.../turn: O/move: C2/claim: win",
            "позиция/XX./OO./.../очередь: нолики/ход: C2/утверждение: победа",
        ),
        ("position/XXX/.../.../claim: impossible", "позиция/XXX/.../.../утверждение: не бывает"),
        ("exercise/#/turn: O", "задача/#/очередь: Нолики"),
        ("game/mode: friend/level: easy/first: O", "игра/соперник: друг/уровень: лёгкий/начинают: нолики"),
        ("game/mode: computer/level: easy", "игра/соперник: компьютер/уровень: ЛЕГКИЙ"),
        ("game/level: normal", "игра/уровень: обычный"),
        ("game/level: strong", "игра/уровень: сильный"),
        ("practice/theme: prevent", "тренировка/тема: против вилки"),
        ("practice/theme: mixed", "тренировка/тема: вперемешку"),
        ("practice/theme: play-out", "тренировка/тема: доиграть"),
        ("exercise/#/turn: X/goal: win/hint: Да", "задача/#/очередь: X/цель: победа/подсказка: Да"),
        ("analysis/", "разбор/"),
    ] {
        let ((english, expected), (fence, text)) = (split(english), split(russian));
        assert_eq!(
            Block::parse(fence, &text),
            (Some(accepted(english.kind, &expected)), vec![]),
            "{russian}"
        );
    }
}

#[test]
fn every_kind_is_found_by_each_of_its_names() {
    for kind in Kind::ALL {
        for lang in Lang::ALL {
            let name = kind.name().spelled(lang);
            assert_eq!((Fence::named(name), Lang::of(name)), (Some(Fence { kind, lang }), lang));
        }
    }
}

#[test]
fn messages_offer_names_in_the_language_that_was_typed() {
    for (text, offered) in [
        ("позиция/#/подпис: а", "`подпись`?"),
        ("позиция/#/captoin: а", "`caption`?"),
        ("позиция/#/показать: число линй", "`число линий`?"),
        ("позиция/#/показать:", "`угрозы`"),
        ("позиция/#/ход B1", "`ход: …`"),
        ("позиция/#/очередь: X/ход: B1", "`утверждение: ошибка`"),
        ("позиция/#/turn: X/move: B1", "`claim: mistake`"),
        ("position/#/утверждение: вилка", "`ход: B2`"),
        ("позиция/XXX/.../...", "`утверждение: не бывает`"),
        ("позиция/X../.../.../очередь: крестики", "`очередь: нолики`"),
        ("задача/#", "`очередь: крестики`"),
        ("задача/#/очередь: X/цель: ничья", "`цель: победа`"),
        ("exercise/#", "`turn: X`"),
        ("игра/уровень: силный", "`сильный`?"),
    ] {
        let (fence, body) = split(text);
        let (_, faults) = Block::parse(fence, &body);
        assert_eq!(faults.len(), 1, "{text}");
        for lang in Lang::ALL {
            let (cause, mend) = faults[0].kind.cause_and_mend(lang);
            assert!(cause.contains(offered) || mend.contains(offered), "{text}: {cause}; {mend}");
        }
    }
}
