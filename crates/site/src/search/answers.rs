//! Which sections give answers away, going by their headings.

use std::sync::LazyLock;

use lesson::Passage;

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

/// The words with which a title may offer to show the answers.
const OFFER: &str = "показать покажи посмотреть смотреть открыть узнать проверить show see reveal check the";

/// What a section of answers is called in one language: each name's words, in lower case.
pub(crate) struct AnswerNames(Vec<Vec<String>>);

impl AnswerNames {
    /// The names are parted by commas.
    pub(crate) fn new(list: &str) -> AnswerNames {
        let words = |name: &str| words_of(name).into_iter().map(str::to_owned).collect::<Vec<String>>();
        AnswerNames(list.to_lowercase().split(',').map(words).filter(|name| !name.is_empty()).collect())
    }

    /// The passages that are in no section of answers.
    pub(super) fn leave_out<'a>(&self, passages: &'a [Passage]) -> Vec<&'a Passage> {
        let mut answers_level: Option<usize> = None;
        let mut shown: Vec<&Passage> = Vec::with_capacity(passages.len());
        for passage in passages {
            answers_level.take_if(|level| passage.level <= *level);
            if answers_level.is_none() && passage.level > 0 && self.fit_heading(&passage.heading) {
                answers_level = Some(passage.level);
            }
            if answers_level.is_none() {
                shown.push(passage);
            }
        }
        shown
    }

    /// Whether a folded callout holds answers. Its title reads as their heading, or as an offer to show them.
    pub(crate) fn fit_title(&self, title: &str) -> bool {
        let title = title.to_lowercase();
        let is_offer = |word: &&str| OFFER.split(' ').any(|offer| offer == *word);
        let rest: Vec<&str> = words_of(&title).into_iter().skip_while(is_offer).collect();
        self.fit_heading(&rest.join(" "))
    }

    /// Whether it is a name alone, or with words that say which tasks are answered.
    pub(crate) fn fit_heading(&self, heading: &str) -> bool {
        let heading = heading.to_lowercase();
        if !self.0.iter().any(|name| heading.contains(&name[0])) {
            return false;
        }
        let words = words_of(&heading);
        for start in 0..words.len() {
            let starts_here = |name: &Vec<String>| {
                let parts = words[start..].split_at_checked(name.len());
                parts.is_some_and(|(first, rest)| {
                    first == name.as_slice() && tells_of_tasks(words[start], rest)
                })
            };
            if self.0.iter().any(starts_here) {
                return words[..start].iter().all(|word| is_number(word) || is_school_word(word));
            }
        }
        false
    }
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
        let names =
            AnswerNames::new("Ответ, Ответы, Решение, Решения, Ключ, Ключи, Answer, Answers, Solution");
        !names.leave_out(&[passage]).is_empty()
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
