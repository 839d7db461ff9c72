//! Keys and their values, wherever they stand: in a block, front matter, settings or strings.

use crate::{Guess, Lang, Name, Quoted, closest};

texts! {
    /// What a word was taken for.
    Subject {
        Key {
            en: "key";
            ru: "параметр";
        }
        Claim {
            en: "claim";
            ru: "вид утверждения";
        }
        Layer {
            en: "layer";
            ru: "вид пометок";
        }
        Placeholder {
            en: "placeholder";
            ru: "шаблон подстановки";
        }
        ValueOf(key: &'static str) {
            en: "{key}";
            ru: "вариант для `{key}`";
        }
    }
}

kinds! {
    Key {
        Unknown(what: Subject, word: String, guess: Option<Guess>, known: Quoted) {
            en: "unknown {what} `{word}`{guess}", "use one of {known}";
            ru: "неизвестный {what} `{word}`{guess}", "выберите из этого списка: {known}";
        }
        Ignored(key: String, known: Quoted) {
            en: "unknown key `{key}` is ignored", "remove it, or use one of {known}";
            ru: "неизвестный параметр `{key}` ни на что не влияет",
                "уберите его или выберите из этого списка: {known}";
        }
        Blank(what: Subject, known: Quoted) {
            en: "no {what} is given", "use one of {known}";
            ru: "не указан {what}", "выберите из этого списка: {known}";
        }
        Repeated(key: String) {
            en: "`{key}` is given twice", "keep one of the two lines";
            ru: "параметр `{key}` указан дважды", "оставьте одну из двух строк";
        }
        NotText(key: String) {
            en: "`{key}` must be text", "put it in quotes";
            ru: "в параметре `{key}` должен быть текст", "возьмите значение в кавычки";
        }
        NotTexts(key: String) {
            en: "`{key}` must be a list of texts", "put each in quotes, between brackets: `[\"one\", \"two\"]`";
            ru: "в параметре `{key}` должен быть список",
                "возьмите каждое значение в прямые кавычки, а весь список — в квадратные скобки: `[\"один\", \"два\"]`";
        }
        NotANumber(key: String) {
            en: "`{key}` must be a whole number", "write a number such as 1";
            ru: "в параметре `{key}` должно быть целое число", "напишите число цифрами, например 1";
        }
        OutOfRange(key: &'static str, least: usize, most: usize) {
            en: "`{key}` must be a whole number from {least} to {most}", "write a number such as 2";
            ru: "в параметре `{key}` должно быть целое число от {least} до {most}",
                "напишите число цифрами, например 2";
        }
        NotAFlag(key: String) {
            en: "`{key}` must be true or false", "write `true` or `false`";
            ru: "параметр `{key}` можно только включить или выключить",
                "напишите `true` (да) или `false` (нет)";
        }
    }
}

impl Key {
    /// For a word that is not among the `known` ones.
    pub fn unknown(what: Subject, word: &str, known: &[&str]) -> Key {
        let guess = closest(word, known.iter().copied()).map(|guess| Guess(guess.to_owned()));
        Key::Unknown { what, word: word.to_owned(), guess, known: known.iter().collect() }
    }

    /// As [`Key::unknown`], offering the names in the language of the word.
    pub fn unknown_name(what: Subject, word: &str, known: impl IntoIterator<Item = Name>) -> Key {
        let lang = Lang::of(word);
        let known: Vec<&str> = known.into_iter().map(|name| name.spelled(lang)).collect();
        Key::unknown(what, word, &known)
    }
}
