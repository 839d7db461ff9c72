//! The options that forms offer. Which of them are true of a board is for `diagram` to say.

use problem::Name;

/// A label in English and in Russian.
pub(crate) type Label = Name;

pub(crate) struct Choice {
    pub(crate) key: &'static str,
    pub(crate) label: Label,
    pub(crate) options: &'static [(Name, Label)],
    /// The English name of the option that holds without the key. `None` if several may be chosen.
    pub(crate) usual: Option<&'static str>,
    /// Whether an option is offered only where it is true.
    pub(crate) is_proved: bool,
    /// The keys that cannot stand beside it.
    pub(crate) displaces: &'static [&'static str],
}

macro_rules! options {
    ($($english:literal $russian:literal: $label:literal $russian_label:literal,)*) => {
        &[$((Name::new($english, $russian), Name::new($label, $russian_label))),*]
    };
}

pub(super) const fn label(english: &'static str, russian: &'static str) -> Label {
    Name::new(english, russian)
}

pub(super) const fn setting(
    key: &'static str,
    label: Label,
    usual: &'static str,
    options: &'static [(Name, Label)],
) -> Choice {
    Choice { key, label, options, usual: Some(usual), is_proved: false, displaces: &[] }
}

const fn proved(key: &'static str, label: Label, options: &'static [(Name, Label)]) -> Choice {
    Choice { is_proved: true, ..setting(key, label, "", options) }
}

pub(super) const SIDES: &[(Name, Label)] =
    options! { "X" "крестики": "Crosses" "Крестики", "O" "нолики": "Noughts" "Нолики", };

pub(crate) const TURN: Choice = setting("turn", label("Who moves", "Чей ход"), "", SIDES);

pub(crate) const CLAIM: Choice = Choice {
    usual: None,
    ..proved(
        "claim",
        label("What is true here", "Что здесь верно"),
        options! {
            "win" "победа": "The move wins at once" "Ход сразу побеждает",
            "block" "защита": "It blocks" "Это защита",
            "fork" "вилка": "It forks" "Это вилка",
            "only" "единственный": "It is the only right move" "Единственный верный ход",
            "mistake" "ошибка": "It is a mistake" "Это ошибка",
            "winning" "выигрывает": "It leads to a win" "Ведёт к победе",
            "drawing" "ничья": "It leads to a draw" "Ведёт к ничьей",
            "losing" "проигрывает": "It leads to a loss" "Ведёт к поражению",
            "impossible" "не бывает": "No game reaches this board" "В игре так не бывает",
        },
    )
};

pub(super) const SHOW: Choice = Choice {
    usual: None,
    ..proved(
        "show",
        label("Draw on the board", "Показать на доске"),
        options! {
            "threats" "угрозы": "Threats" "Угрозы",
            "lines" "линии": "Lines" "Линии",
            "counts" "число линий": "Lines through cells" "Число линий",
            "results" "итоги": "Each move’s result" "Итоги ходов",
        },
    )
};

pub(super) const RESULT: Choice = proved(
    "result",
    label("The result of best play", "Итог при лучшей игре"),
    options! {
        "" "": "Do not say" "Не сообщать",
        "X" "крестики": "Crosses win" "Побеждают крестики",
        "O" "нолики": "Noughts win" "Побеждают нолики",
        "draw" "ничья": "A draw" "Ничья",
    },
);

pub(super) const FIND: Choice = Choice {
    displaces: &["goal", "answer"],
    ..proved(
        "find",
        label("Which move to find", "Какой ход найти"),
        options! {
            "" "": "Any right move" "Любой верный",
            "win" "победа": "A win" "Победу",
            "block" "защита": "A block" "Защиту",
            "fork" "вилка": "A fork" "Вилку",
        },
    )
};

pub(super) const GOAL: Choice = Choice {
    displaces: &["find", "answer"],
    ..proved(
        "goal",
        label("How long to play", "Сколько играть"),
        options! {
            "" "": "One move" "Один ход",
            "win" "победа": "On to a win" "Доиграть до победы",
            "draw" "ничья": "On to a draw" "Доиграть до ничьей",
        },
    )
};

pub(super) const ASK: Choice = Choice {
    displaces: &["answer"],
    ..proved(
        "ask",
        label("What to ask", "О чём спросить"),
        options! {
            "" "": "My own question" "Свой вопрос",
            "moves" "ходы": "All right moves" "Все верные ходы",
            "threats" "угрозы": "All threats" "Все угрозы",
            "forks" "вилки": "All forks" "Все вилки",
            "result" "итог": "Who wins?" "Кто победит?",
            "possible" "бывает": "Can this happen?" "Бывает ли так?",
        },
    )
};

pub(super) const DRILLS: &[(Name, Label)] = options! {
    "win" "победа": "Win" "Победа",
    "block" "защита": "Block" "Защита",
    "fork" "вилка": "Fork" "Вилка",
    "prevent" "против вилки": "Prevent a fork" "Против вилки",
    "mixed" "вперемешку": "Mixed" "Вперемешку",
    "play-out" "доиграть": "Play it out" "Доиграть",
};

/// A worksheet's. Nothing is played out on paper.
pub(crate) const THEMES: &[(Name, Label)] = DRILLS.split_at(DRILLS.len() - 1).0;

pub(super) const ANSWERS: Choice = setting(
    "answers",
    label("Answers", "Ответы"),
    "end",
    options! {
        "end" "в конце": "On the last sheet" "На последнем листе",
        "none" "нет": "None" "Без ответов",
        "only" "только": "Answers alone" "Только ответы",
    },
);

pub(super) const MODE: Choice = setting(
    "mode",
    label("Opponent", "Соперник"),
    "computer",
    options! {
        "computer" "компьютер": "The computer" "Компьютер",
        "friend" "друг": "A friend" "Друг",
    },
);

pub(super) const LEVEL: Choice = setting(
    "level",
    label("Level", "Уровень"),
    "normal",
    options! {
        "easy" "лёгкий": "Easy" "Лёгкий",
        "normal" "обычный": "Normal" "Обычный",
        "strong" "сильный": "Strong" "Сильный",
    },
);
