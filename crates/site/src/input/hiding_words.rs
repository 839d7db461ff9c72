//! The words with which authors and other tools hide a page, and the slips that are made in them.

/// What a key is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Meaning {
    /// Yes hides the page.
    Hide,
    /// No hides the page.
    Publish,
    /// A word of [`Meaning::Hide`] as its value hides the page.
    Status,
    Password,
    Schedule,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Word {
    pub(super) spelling: &'static str,
    pub(super) meaning: Meaning,
    /// It has other uses, as in `секрет: начните с центра`, so it counts only with a yes or a no.
    pub(super) is_ambiguous: bool,
}

/// Each row is a meaning, whether its words are ambiguous, and the words as [`squeezed`] gives them.
const WORDS: [(Meaning, bool, &str); 7] = [
    (
        Meaning::Hide,
        false,
        "draft drafts wip private hidden hide unlisted unpublished confidential nopublish \
        donotpublish dontpublish черновик драфт chernovik скрыть скрыто скрыт скрыта скрытый скрытая скрытое \
        скрывать спрятать спрятано приватно приватный приватная приватное личное непубликовать неопубликовано \
        непоказывать",
    ),
    (
        Meaning::Hide,
        true,
        "secret exclude ignore headless internal protected invisible teacheronly секрет секретно \
        закрытый дляучителя толькодляучителя длясебя",
    ),
    (
        Meaning::Publish,
        false,
        "published publish dgpublish опубликовано опубликован опубликована опубликовать \
        публиковать",
    ),
    (
        Meaning::Publish,
        true,
        "public visible listed show render публично публичный публичная публикация показывать",
    ),
    (Meaning::Status, false, "status state stage visibility access статус состояние видимость доступ"),
    (Meaning::Password, false, "password passwords passwd passphrase passcode пароль"),
    (
        Meaning::Schedule,
        false,
        "publishdate pubdate publishat publishon publishafter publishfrom publishuntil \
        unpublishdate unpublishat expirydate expiredate expirationdate expiry expires expiresat embargo hideuntil \
        hiddenuntil датапубликации опубликоватьпосле скрытьдо скрытьпосле срокдействия",
    ),
];

/// `is_draft` and `скрыть страницу` say no more than `draft` and `скрыть`.
const FILLERS: [&str; 12] = [
    "is",
    "page",
    "post",
    "mode",
    "это",
    "пока",
    "страница",
    "страницу",
    "урок",
    "урока",
    "насайте",
    "ссайта",
];

/// Keys of other tools that are one letter from a word above.
const INNOCENT: [&str; 7] = ["publisher", "stats", "states", "stages", "slide", "side", "wide"];

/// The same keys of a keyboard, in each layout.
const LAYOUTS: [&str; 2] = ["qwertyuiop[]asdfghjkl;'zxcvbnm,.", "йцукенгшщзхъфывапролджэячсмитьбю"];
const LOOK_ALIKES: [&str; 2] = ["aeopcyxkbhtm", "аеорсухквнтм"];
/// No word above is longer, so a longer text is not compared with them.
const LONGEST_WORD: usize = 64;

fn words() -> impl Iterator<Item = Word> {
    WORDS.into_iter().flat_map(|(meaning, is_ambiguous, spellings)| {
        spellings.split(' ').map(move |spelling| Word { spelling, meaning, is_ambiguous })
    })
}

/// Letters and digits alone, in lower case.
fn squeezed(text: &str) -> String {
    text.chars().filter(|sign| sign.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

pub(super) fn exact(text: &str) -> Option<Word> {
    if text.len() > LONGEST_WORD {
        return None;
    }
    let text = squeezed(text);
    let mut forms = vec![text.as_str()];
    for filler in FILLERS {
        forms.extend(text.strip_prefix(filler).or(text.strip_suffix(filler)));
    }
    words().find(|word| forms.contains(&word.spelling))
}

/// Whether a key is understood whatever its value, so that it needs no warning.
pub(super) fn is_usual_key(key: &str) -> bool {
    exact(key).is_some_and(|word| !word.is_ambiguous)
}

/// The word that `text` is a slip for, and how many letters are wrong. The other layout or alphabet counts as one.
pub(super) fn misspelt(text: &str) -> Option<(Word, usize)> {
    if text.len() > LONGEST_WORD {
        return None;
    }
    let (lower, text) = (text.to_lowercase(), squeezed(text));
    if INNOCENT.contains(&text.as_str()) {
        return None;
    }
    let mut retyped = Vec::new();
    for [latin, cyrillic] in [LAYOUTS, LOOK_ALIKES] {
        retyped.extend([exchanged(&lower, latin, cyrillic), exchanged(&lower, cyrillic, latin)]);
    }
    if let Some(word) = retyped.iter().find_map(|text| exact(text)) {
        return Some((word, 1));
    }
    let length = text.chars().count();
    let near = words().filter(|word| !word.is_ambiguous).filter_map(|word| {
        let letters = word.spelling.chars().count();
        let reach = match letters {
            0..=3 => 0,
            // Else `открытый` would be a slip for `скрытый`.
            7.. if text.chars().next() == word.spelling.chars().next() => 2,
            _ => 1,
        };
        if letters.abs_diff(length) > reach {
            return None;
        }
        let distance = strsim::osa_distance(&text, word.spelling);
        (distance <= reach).then_some((word, distance))
    });
    near.min_by_key(|&(_, distance)| distance)
}

fn exchanged(text: &str, from: &str, to: &str) -> String {
    let exchange =
        |sign: char| from.chars().zip(to.chars()).find(|&(old, _)| old == sign).map_or(sign, |(_, new)| new);
    text.chars().map(exchange).collect()
}

/// Whether it speaks of a draft among other words, as `first draft` and `черновая версия` do.
pub(super) fn mentions_draft(text: &str) -> bool {
    let text = text.to_lowercase();
    ["draft", "чернов"].iter().any(|root| text.contains(root))
}
