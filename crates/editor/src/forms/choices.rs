//! The options that forms offer. Their Russian names, and which are true of a board, are for `diagram` to say.

use problem::Name;

/// A label in English and in Russian.
pub(crate) type Label = Name;

/// The English name of a key's value. An empty one takes the key out.
pub(crate) type Value = &'static str;

pub(crate) struct Choice {
    pub(crate) key: &'static str,
    pub(crate) label: Label,
    pub(crate) options: &'static [(Value, Label)],
    /// The option that holds without the key. `None` if several may be chosen.
    pub(crate) usual: Option<Value>,
    /// Whether an option is offered only where it is true.
    pub(crate) is_proved: bool,
    /// The keys that cannot stand beside it.
    pub(crate) displaces: &'static [&'static str],
}

macro_rules! options {
    ($($value:literal: $label:literal $russian_label:literal,)*) => {
        &[$(($value, Name::new($label, $russian_label))),*]
    };
}

pub(super) const fn label(english: &'static str, russian: &'static str) -> Label {
    Name::new(english, russian)
}

pub(super) const fn setting(
    key: &'static str,
    label: Label,
    usual: Value,
    options: &'static [(Value, Label)],
) -> Choice {
    Choice { key, label, options, usual: Some(usual), is_proved: false, displaces: &[] }
}

const fn proved(key: &'static str, label: Label, options: &'static [(Value, Label)]) -> Choice {
    Choice { is_proved: true, ..setting(key, label, "", options) }
}

pub(super) const SIDES: &[(Value, Label)] = options! { "X": "Crosses" "Крестики", "O": "Noughts" "Нолики", };

pub(crate) const TURN: Choice = setting("turn", label("Who moves", "Чей ход"), "", SIDES);

pub(crate) const CLAIM: Choice = Choice {
    usual: None,
    ..proved(
        "claim",
        label("What is true here", "Что здесь верно"),
        options! {
            "win": "The move wins at once" "Ход сразу побеждает",
            "block": "It blocks" "Это защита",
            "fork": "It forks" "Это вилка",
            "only": "It is the only right move" "Единственный верный ход",
            "mistake": "It is a mistake" "Это ошибка",
            "winning": "It leads to a win" "Ведёт к победе",
            "drawing": "It leads to a draw" "Ведёт к ничьей",
            "losing": "It leads to a loss" "Ведёт к поражению",
            "impossible": "No game reaches this board" "В игре так не бывает",
        },
    )
};

pub(super) const SHOW: Choice = Choice {
    usual: None,
    ..proved(
        "show",
        label("Draw on the board", "Показать на доске"),
        options! {
            "threats": "Threats" "Угрозы",
            "lines": "Lines" "Линии",
            "counts": "Lines through cells" "Число линий",
            "results": "Each move’s result" "Итоги ходов",
        },
    )
};

pub(super) const RESULT: Choice = proved(
    "result",
    label("The result of best play", "Итог при лучшей игре"),
    options! {
        "": "Do not say" "Не сообщать",
        "X": "Crosses win" "Побеждают крестики",
        "O": "Noughts win" "Побеждают нолики",
        "draw": "A draw" "Ничья",
    },
);

pub(super) const FIND: Choice = Choice {
    displaces: &["goal", "answer"],
    ..proved(
        "find",
        label("Which move to find", "Какой ход найти"),
        options! {
            "": "Any right move" "Любой верный",
            "win": "A win" "Победу",
            "block": "A block" "Защиту",
            "fork": "A fork" "Вилку",
        },
    )
};

pub(super) const GOAL: Choice = Choice {
    displaces: &["find", "answer"],
    ..proved(
        "goal",
        label("How long to play", "Сколько играть"),
        options! {
            "": "One move" "Один ход",
            "win": "On to a win" "Доиграть до победы",
            "draw": "On to a draw" "Доиграть до ничьей",
        },
    )
};

pub(super) const ASK: Choice = Choice {
    displaces: &["answer"],
    ..proved(
        "ask",
        label("What to ask", "О чём спросить"),
        options! {
            "": "My own question" "Свой вопрос",
            "moves": "All right moves" "Все верные ходы",
            "threats": "All threats" "Все угрозы",
            "forks": "All forks" "Все вилки",
            "result": "Who wins?" "Кто победит?",
            "possible": "Can this happen?" "Бывает ли так?",
        },
    )
};

pub(super) const DRILLS: &[(Value, Label)] = options! {
    "win": "Win" "Победа",
    "block": "Block" "Защита",
    "fork": "Fork" "Вилка",
    "prevent": "Prevent a fork" "Против вилки",
    "mixed": "Mixed" "Вперемешку",
    "play-out": "Play it out" "Доиграть",
};

/// A worksheet's. Nothing is played out on paper.
pub(crate) const THEMES: &[(Value, Label)] = DRILLS.split_at(DRILLS.len() - 1).0;

pub(super) const ANSWERS: Choice = setting(
    "answers",
    label("Answers", "Ответы"),
    "end",
    options! {
        "end": "On the last sheet" "На последнем листе",
        "none": "None" "Без ответов",
        "only": "Answers alone" "Только ответы",
    },
);

pub(super) const MODE: Choice = setting(
    "mode",
    label("Opponent", "Соперник"),
    "computer",
    options! {
        "computer": "The computer" "Компьютер",
        "friend": "A friend" "Друг",
    },
);

pub(super) const LEVEL: Choice = setting(
    "level",
    label("Level", "Уровень"),
    "normal",
    options! {
        "easy": "Easy" "Лёгкий",
        "normal": "Normal" "Обычный",
        "strong": "Strong" "Сильный",
    },
);
