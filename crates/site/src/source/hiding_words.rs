//! The words with which authors and other tools hide a page, and the slips that are made in them.

use std::collections::BTreeMap;
use std::sync::LazyLock;

/// What a key is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Meaning {
    /// Yes hides the page.
    Hide,
    /// No hides the page.
    Publish,
    /// A word of [`Meaning::Hide`] as its value hides the page.
    Status,
    /// The same, and any other value but "everyone" is doubtful.
    Audience,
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
const ROWS: [(Meaning, bool, &str); 8] = [
    (
        Meaning::Hide,
        false,
        "draft drafts wip private hidden hide unlisted unpublished confidential nopublish \
        notpublished donotpublish dontpublish черновик драфт chernovik скрыть скрыто скрыт скрыта скрытый скрытая скрытое \
        скрывать спрятать спрятано приватно приватный приватная приватное личное непубликовать неопубликовано \
        неопубликован неопубликована непоказывать",
    ),
    (
        Meaning::Hide,
        true,
        "secret exclude ignore headless internal protected invisible teacheronly teachersonly секрет секретно \
        закрытый дляучителя дляучителей толькодляучителя толькодляучителей длясебя",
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
    (Meaning::Status, false, "status state stage статус состояние"),
    (Meaning::Audience, false, "visibility access видимость доступ"),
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

static WORDS: LazyLock<BTreeMap<&str, Word>> = LazyLock::new(|| {
    let mut words = BTreeMap::new();
    for (meaning, is_ambiguous, spellings) in ROWS {
        words.extend(
            spellings.split(' ').map(|spelling| (spelling, Word { spelling, meaning, is_ambiguous })),
        );
    }
    words
});

/// Letters and digits alone, in lower case.
fn squeezed(text: &str) -> String {
    text.chars().filter(|sign| sign.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

pub(super) fn exact(text: &str) -> Option<Word> {
    if text.len() > LONGEST_WORD {
        return None;
    }
    let text = squeezed(text);
    let without_fillers =
        FILLERS.iter().filter_map(|filler| text.strip_prefix(filler).or(text.strip_suffix(filler)));
    [text.as_str()].into_iter().chain(without_fillers).find_map(|form| WORDS.get(form)).copied()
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
    let near = WORDS.values().filter_map(|&word| Some((word, wrong_letters(&text, word)?)));
    near.min_by_key(|&(_, wrong_letters)| wrong_letters)
}

/// `None` if there are too many for a slip.
fn wrong_letters(text: &str, word: Word) -> Option<usize> {
    let starts_alike = text.chars().next() == word.spelling.chars().next();
    let ends_alike = text.chars().next_back() == word.spelling.chars().next_back();
    if word.is_ambiguous || !starts_alike && !ends_alike {
        return None;
    }
    let letters = word.spelling.chars().count();
    let reach = match letters {
        0..=3 => 0,
        // Else `открытый` would be a slip for `скрытый`.
        7.. if starts_alike => 2,
        _ => 1,
    };
    if letters.abs_diff(text.chars().count()) > reach {
        return None;
    }
    Some(strsim::osa_distance(text, word.spelling)).filter(|&distance| distance <= reach)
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

/// Whether it speaks of keeping a page back among other words, as `ученикам не показывать` does.
pub(super) fn mentions_hiding(text: &str) -> bool {
    let squeezed = squeezed(text);
    let anywhere =
        "непубли неопубли недляпубли недляучени непоказ неготов незаконч незаверш notfor notready unfinished";
    let at_word_start = "скры спрят закрыт приватн";
    let starts_a_word =
        |root: &str| text.to_lowercase().split([' ', '_', '-']).any(|word| word.starts_with(root));
    mentions_draft(text)
        || anywhere.split(' ').any(|root| squeezed.contains(root))
        || at_word_start.split(' ').any(starts_a_word)
}

/// A key whose "no" may mean that the page must wait. To Obsidian's publishing plugins `share` is the page itself,
/// and to Jekyll's themes only its buttons.
pub(super) fn may_withhold(key: &str) -> bool {
    ["share", "shared", "ready", "готово", "готов", "готова"].contains(&squeezed(key).as_str())
}

/// The word for a draft itself, which no tag or type of a page has another use for.
pub(super) fn is_draft(text: &str) -> bool {
    ["draft", "drafts", "черновик", "черновики"].contains(&squeezed(text).as_str())
}

pub(super) fn means_everyone(text: &str) -> bool {
    let text = squeezed(text);
    let roots = [
        "all",
        "everyone",
        "free",
        "open",
        "publi",
        "visible",
        "все",
        "длявсех",
        "общ",
        "откры",
        "публичн",
        "свободн",
    ];
    roots.iter().any(|root| text.starts_with(root))
}
