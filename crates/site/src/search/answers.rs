//! Which sections give answers away, going by their headings.

use std::sync::LazyLock;

use lesson::{Heading, Passage};

use super::words::stems;

/// Beside one of these, in any form, «ответ» is the key to a task and not a reply on the board.
const SCHOOL_WORDS: &str = "задача задачка задание упражнение урок занятие вопрос пример тест контрольная \
    проверочная самостоятельная домашняя работа вариант глава раздел часть тема лист карточка диаграмма головоломка \
    загадка викторина кроссворд учитель родители проверка самопроверка подсказка указание пояснение объяснение \
    комментарий разбор ответ решение правильный верный краткий подробный \
    task problem exercise lesson question example test quiz quizzes homework worksheet sheet variant chapter section \
    part unit diagram puzzle teacher parent hint explanation answer solution key correct worked";

static SCHOOL_STEMS: LazyLock<Vec<Vec<u16>>> =
    LazyLock::new(|| SCHOOL_WORDS.split(' ').map(stem_of).collect());

/// `names` lists, parted by commas, what a section of answers is called.
pub(super) fn without_answers<'a>(passages: &'a [Passage], names: &str) -> Vec<&'a Passage> {
    let names = names.to_lowercase();
    let names = split_names(&names);
    let mut answers_level: Option<usize> = None;
    let mut shown: Vec<&Passage> = Vec::with_capacity(passages.len());
    for passage in passages {
        answers_level.take_if(|level| passage.level <= *level);
        if answers_level.is_none() && passage.level > 0 && heads_answers(&passage.heading, &names) {
            answers_level = Some(passage.level);
        }
        if answers_level.is_none() {
            shown.push(passage);
        }
    }
    shown
}

pub(crate) fn headings_of_answers<'a>(headings: &'a [Heading], names: &str) -> Vec<&'a Heading> {
    let names = names.to_lowercase();
    let names = split_names(&names);
    headings.iter().filter(|heading| heads_answers(&heading.text, &names)).collect()
}

/// Whether a folded callout holds answers. Its title reads as their heading, or as an offer to show them.
pub(crate) fn is_title_of_answers(title: &str, names: &str) -> bool {
    const OFFER: [&str; 12] = [
        "показать",
        "покажи",
        "посмотреть",
        "смотреть",
        "открыть",
        "узнать",
        "проверить",
        "show",
        "see",
        "reveal",
        "check",
        "the",
    ];
    let title = title.to_lowercase();
    let rest: Vec<&str> = words_of(&title).into_iter().skip_while(|word| OFFER.contains(word)).collect();
    heads_answers(&rest.join(" "), &split_names(&names.to_lowercase()))
}

fn split_names(names: &str) -> Vec<Vec<&str>> {
    names.split(',').map(words_of).filter(|name| !name.is_empty()).collect()
}

/// A name alone, or with words that say which tasks are answered.
fn heads_answers(heading: &str, names: &[Vec<&str>]) -> bool {
    let heading = heading.to_lowercase();
    if !names.iter().any(|name| heading.contains(name[0])) {
        return false;
    }
    let words = words_of(&heading);
    for start in 0..words.len() {
        let mut endings = names.iter().filter_map(|name| words[start..].strip_prefix(name.as_slice()));
        if endings.any(|ending| tells_of_tasks(words[start], ending)) {
            return words[..start].iter().all(|word| is_number(word) || is_school_word(word));
        }
    }
    false
}

/// `words` follow the name.
fn tells_of_tasks(name: &str, words: &[&str]) -> bool {
    let Some(&first) = words.first() else { return true };
    // An answer «к» something is always a key, though «ключ к победе» is none.
    let is_answer_to = matches!(first, "к" | "ко") && !name.starts_with("ключ");
    is_answer_to || is_number(first) || words.iter().any(|word| is_school_word(word))
}

fn words_of(text: &str) -> Vec<&str> {
    text.split(|sign: char| !sign.is_alphanumeric()).filter(|word| !word.is_empty()).collect()
}

fn is_number(word: &str) -> bool {
    word.starts_with(char::is_numeric)
}

fn is_school_word(word: &str) -> bool {
    SCHOOL_STEMS.contains(&stem_of(word))
}

fn stem_of(word: &str) -> Vec<u16> {
    let mut letters = Vec::new();
    stems(word, &mut letters, |_| {});
    letters
}

#[cfg(test)]
mod tests {
    use super::*;

    fn is_indexed(heading: &str) -> bool {
        let passage = Passage { level: 2, heading: heading.to_owned(), ..Passage::default() };
        !without_answers(
            &[passage],
            "Ответ, Ответы, Решение, Решения, Ключ, Ключи, Answer, Answers, Solution",
        )
        .is_empty()
    }

    #[test]
    fn a_key_to_tasks_is_told_from_a_reply_on_the_board() {
        let keys = "Решения|3. ОТВЕТЫ:|Решения задач|Ответы к\u{a0}уроку 3|Ответы к «Вилкам»|Ответ на задачу 2|\
            Решение № 4|Ответы на вопросы|Решения трудных задач|Ответы (для учителя)|Урок 3. Ответы|\
            Ключи к тесту|Правильные ответы|Ответы и указания|Answers to the exercises|Solution to puzzle 2|Lesson 3: answers";
        for heading in keys.split('|') {
            assert!(!is_indexed(heading), "{heading}");
        }
        let lessons = "Ответ на центр|Ответы на ход в угол|Ответ на B2|Ответ на ход 1|Лучший ответ|Ответный ход|\
            Ключ к победе|Правильный ответ на угол|Решение за ноликов принимает компьютер|Задачи|The answer to a corner|\
            Answer to the centre|Questions and answers|1";
        for heading in lessons.split('|') {
            assert!(is_indexed(heading), "{heading}");
        }
    }
}
