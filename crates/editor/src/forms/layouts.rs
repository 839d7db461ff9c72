//! What the form of each kind of block holds.

use super::choices::{
    ANSWERS, ASK, CLAIM, Choice, DRILLS, FIND, GOAL, LEVEL, Label, MODE, RESULT, SHOW, SIDES, label, setting,
};

pub(crate) struct Layout {
    /// The block's English name.
    pub(crate) kind: &'static str,
    pub(crate) title: Label,
    pub(crate) hint: Label,
    /// What a press on a cell may do. A form with none has no board.
    pub(crate) tools: &'static [Tool],
    pub(crate) parts: &'static [Part],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tool {
    Play,
    Cross,
    Nought,
    Move,
    Highlight,
}

pub(crate) enum Part {
    Choice(Choice),
    /// A key that takes any text.
    Words(&'static str, Label),
    Moves,
    /// A question's own answer: a number or options.
    Replies,
    Counts,
}

const CAPTION: Part = Part::Words("caption", label("Caption", "Подпись"));
const HINT: Part = Part::Words("hint", label("Hint", "Подсказка"));
const MARKS: &[Tool] = &[Tool::Cross, Tool::Nought];

pub(crate) const LAYOUTS: &[Layout] = &[
    Layout {
        kind: "position",
        title: label("Position", "Позиция"),
        hint: label(
            "A picture of a board. Choose a move to say something of it.",
            "Рисунок доски. Выберите ход, чтобы сказать о нём что-нибудь.",
        ),
        tools: &[Tool::Cross, Tool::Nought, Tool::Move, Tool::Highlight],
        parts: &[Part::Choice(CLAIM), Part::Choice(RESULT), Part::Choice(SHOW), CAPTION],
    },
    Layout {
        kind: "exercise",
        title: label("Exercise", "Задача"),
        hint: label(
            "The pupil looks for the right move. The site works out the answer.",
            "Ученик ищет верный ход. Ответ сайт найдёт сам.",
        ),
        tools: MARKS,
        parts: &[
            Part::Choice(FIND),
            Part::Choice(GOAL),
            Part::Words("caption", label("The task in your words", "Условие своими словами")),
            HINT,
        ],
    },
    Layout {
        kind: "replay",
        title: label("Replay", "Партия"),
        hint: label(
            "Play a game on the board. The pupil goes through it move by move.",
            "Сыграйте партию на доске. Ученик пройдёт её ход за ходом.",
        ),
        tools: &[Tool::Play, Tool::Cross, Tool::Nought],
        parts: &[Part::Moves, Part::Choice(RESULT), CAPTION],
    },
    Layout {
        kind: "question",
        title: label("Question", "Вопрос"),
        hint: label(
            "Write a question, or place marks and choose a ready one.",
            "Напишите вопрос или расставьте знаки и выберите готовый.",
        ),
        tools: MARKS,
        parts: &[
            Part::Choice(ASK),
            Part::Words("text", label("The question", "Текст вопроса")),
            Part::Replies,
            HINT,
            Part::Words("why", label("Explanation, shown after the answer", "Объяснение после ответа")),
        ],
    },
    Layout {
        kind: "worksheet",
        title: label("Worksheet", "Листок"),
        hint: label(
            "Tasks to print, different in each variant.",
            "Задачи для печати, в каждом варианте свои.",
        ),
        tools: &[],
        parts: &[
            Part::Counts,
            Part::Words("variants", label("How many variants", "Сколько вариантов")),
            Part::Words(
                "seed",
                label(
                    "Set number: another number deals other tasks",
                    "Номер набора: с другим номером будут другие задачи",
                ),
            ),
            Part::Choice(ANSWERS),
            Part::Words("text", label("Instructions on each variant", "Задание на каждом варианте")),
        ],
    },
    Layout {
        kind: "homework",
        title: label("Homework", "Сдача работы"),
        hint: label(
            "The pupil types a name and gets a message to send you, with the results of all this page’s exercises and questions.",
            "Ученик введёт имя и получит сообщение для вас с итогами всех задач и вопросов этой страницы.",
        ),
        tools: &[],
        parts: &[],
    },
    Layout {
        kind: "game",
        title: label("Game", "Игра"),
        hint: label(
            "A whole game. The pupil can change these settings.",
            "Целая игра. Ученик сможет изменить эти настройки.",
        ),
        tools: &[],
        parts: &[
            Part::Choice(MODE),
            Part::Choice(LEVEL),
            Part::Choice(setting("first", label("Who starts", "Начинают"), "X", SIDES)),
        ],
    },
    Layout {
        kind: "practice",
        title: label("Practice", "Тренировка"),
        hint: label("Endless tasks on a theme.", "Бесконечные задачи по теме."),
        tools: &[],
        parts: &[Part::Choice(setting("theme", label("Theme", "Тема"), "mixed", DRILLS))],
    },
    Layout {
        kind: "analysis",
        title: label("Analysis", "Разбор"),
        hint: label(
            "The pupil sets up any position and sees what each move gives. The board may start empty.",
            "Ученик ставит любую позицию и видит, что даёт каждый ход. Доску можно оставить пустой.",
        ),
        tools: MARKS,
        parts: &[],
    },
];

impl Layout {
    pub(crate) fn of(kind: &str) -> Option<&'static Layout> {
        LAYOUTS.iter().find(|layout| layout.kind == kind)
    }

    pub(crate) fn choices(&self) -> impl Iterator<Item = &'static Choice> {
        self.parts.iter().filter_map(|part| if let Part::Choice(choice) = part { Some(choice) } else { None })
    }
}

impl Tool {
    pub(crate) fn label(self) -> Label {
        match self {
            Tool::Play => label("Play", "Играть"),
            Tool::Cross => label("Cross", "Крестик"),
            Tool::Nought => label("Nought", "Нолик"),
            Tool::Move => label("Move", "Ход"),
            Tool::Highlight => label("Frame", "Рамка"),
        }
    }
}

#[cfg(test)]
mod tests {
    use diagram::{Draft, Fence, Kind};
    use problem::Lang;

    use super::*;

    /// A misspelt option would never be offered, and nothing else would tell.
    #[test]
    fn every_option_is_known_to_its_block_in_both_languages() {
        let starts = [
            "",
            "tasks: win 1",
            "X X X\nX . .\n. . .",
            "X X .\nO O .\n. . .\nturn: X\nmove: C1",
            "X X .\nO O .\n. . .\nturn: O\nmove: A3\nclaim: mistake",
            "X X .\n. O .\n. . .\nmove: C1",
            "X X .\n. O .\n. . .",
            "X O .\n. X .\n. . O\nturn: X\nmove: A2",
            "X O .\n. X .\n. . O\nturn: X",
            "X X .\nO O .\n. . .\nturn: O",
            "moves: B2",
            "moves: B2 B1",
            "turn: O\nmoves: B2 B1",
            "X X .\nO O .\n. . .\nturn: O\nmove: C2",
        ];
        for layout in LAYOUTS {
            let kind = Kind::named(layout.kind).unwrap();
            for (choice, lang) in layout.choices().flat_map(|choice| Lang::ALL.map(|lang| (choice, lang))) {
                for (name, _) in choice.options.iter().filter(|(name, _)| !name.is_empty()) {
                    let is_accepted = |start: &&str| {
                        let mut draft = Draft::read(Fence { kind, lang }, start);
                        draft.set(choice.key, &format!("{} {}", draft.get(choice.key), draft.spelled(name)));
                        assert_eq!(draft.spelled(name).is_ascii(), lang == Lang::English, "{name}");
                        draft.has(choice.key, name) && draft.is_sound()
                    };
                    assert!(starts.iter().any(is_accepted), "{}: {name:?}", choice.key);
                }
            }
        }
    }
}
