//! Text becomes stems. They are in UTF-16, so that they are measured and sorted as in the browser.

use std::sync::LazyLock;

use super::numbers::joined_numbers;

/// Endings, each with what replaces it after a `>`. They come off one after another for as long as any fits, so
/// «вилками» loses «и» and «ам». A dictionary stemmer would be finer, but this table also goes to the browser,
/// which can then guess at an ending that is half typed. The third line evens out fleeting vowels.
pub(super) const ENDINGS: &str = "ого его а е и о у ы э ю я й ь с ам ям ом ем им ым ах ях их ых ов ев ат ят ет ит ут ют \
    еш иш ал ял ил ел ыл ing ed e i y s bb>b dd>d gg>g ll>l mm>m nn>n pp>p rr>r tt>t \
    ол>л ел>л сл>с тл>т мл>м пл>п бл>б ок>к ек>к ьк>к йк>к ец>ц ьц>ц йц>ц яц>ц он>н ен>н ьн>н йн>н ер>р от>т еб>б ьб>б ьм бв>б";
/// Words with a fleeting vowel that are too short for those rules, each with what its case endings are joined to.
/// The browser looks for all their forms.
pub(super) const SHORT_WORDS: &str =
    "день>дн пень>пн лев>льв лед>льд лоб>лб пес>пс ров>рв рот>рт сон>сн шов>шв яиц>яйц";
pub(super) const CASE_ENDINGS: &str = "а я у ю е о ы и ом ем ов ей ам ям ах ях ами ями";
pub(super) const SHORTEST_STEM: usize = 3;
/// Anything longer is not a word that one types.
pub(super) const LONGEST_WORD: usize = 40;

struct Rule {
    /// As [`packed`] gives it.
    ending: u64,
    length: usize,
    replacement: Vec<u16>,
}

const BUCKETS: usize = 128;

/// By their last letter.
static RULES: LazyLock<[Vec<Rule>; BUCKETS]> = LazyLock::new(|| {
    let mut rules: [Vec<Rule>; BUCKETS] = std::array::from_fn(|_| Vec::new());
    for rule in ENDINGS.split(' ') {
        let (ending, rest) = rule.split_once('>').unwrap_or((rule, ""));
        let ending: Vec<u16> = ending.encode_utf16().collect();
        let replacement = rest.encode_utf16().collect();
        rules[bucket(&ending)].push(Rule { ending: packed(&ending), length: ending.len(), replacement });
    }
    rules
});

fn bucket(word: &[u16]) -> usize {
    word.last().map_or(0, |&last| usize::from(last) % BUCKETS)
}

/// The last three letters as one number, so that a rule is tried in one step. No ending is longer.
fn packed(word: &[u16]) -> u64 {
    word[word.len().saturating_sub(3)..].iter().fold(0, |packed, &letter| packed << 16 | u64::from(letter))
}

/// Appends each word's stem to `letters`, and tells where it ends. A number in groups also counts as one word.
pub(super) fn stems(text: &str, letters: &mut Vec<u16>, mut ended: impl FnMut(usize)) {
    let (mut start, mut is_plain) = (letters.len(), true);
    let mut has_digit_group = false;
    let mut end_word = |letters: &mut Vec<u16>, is_plain: bool| {
        if !is_plain {
            fold(letters, start);
        }
        if (1..=LONGEST_WORD).contains(&(letters.len() - start)) {
            has_digit_group |= letters[start] <= u16::from(b'9') && letters.len() - start == 3;
            stem(letters, start);
            start = letters.len();
            ended(start);
        }
        letters.truncate(start);
    };
    for sign in text.chars() {
        match sign {
            'а'..='я' | 'a'..='z' | '0'..='9' => letters.push(sign as u16),
            'А'..='Я' | 'A'..='Z' => letters.push(sign as u16 + 0x20),
            'ё' | 'Ё' => letters.push('е' as u16),
            _ if sign > '\u{a0}' && (is_unspoken(sign) || sign.is_alphanumeric()) => {
                letters.extend_from_slice(sign.encode_utf16(&mut [0; 2]));
                is_plain = false;
            }
            _ => end_word(letters, std::mem::replace(&mut is_plain, true)),
        }
    }
    end_word(letters, is_plain);
    if has_digit_group {
        joined_numbers(text, |digits| {
            letters.extend(digits.encode_utf16());
            ended(letters.len());
        });
    }
}

/// A stress mark or a soft hyphen.
fn is_unspoken(sign: char) -> bool {
    matches!(sign, '\u{300}'..='\u{36f}' | '\u{ad}')
}

fn fold(letters: &mut Vec<u16>, start: usize) {
    let word = lesson::nfc(&String::from_utf16_lossy(&letters[start..])).to_lowercase();
    letters.truncate(start);
    letters.extend(word.replace(is_unspoken, "").replace('ё', "е").encode_utf16());
}

fn stem(letters: &mut Vec<u16>, start: usize) {
    if let [column, row] = &mut letters[start..]
        && matches!(char::from_u32((*row).into()), Some('1'..='3'))
    {
        *column = match char::from_u32((*column).into()) {
            Some('а') => b'a'.into(),
            Some('б' | 'в') => b'b'.into(),
            Some('с' | 'ц') => b'c'.into(),
            _ => *column,
        };
    }
    while letters.len() - start > SHORTEST_STEM {
        let word = &letters[start..];
        let tail = packed(word);
        let fits = |rule: &&Rule| {
            tail & ((1 << (16 * rule.length)) - 1) == rule.ending
                && word.len() + rule.replacement.len() >= SHORTEST_STEM + rule.length
        };
        let Some(rule) = RULES[bucket(word)].iter().find(fits) else { break };
        letters.truncate(letters.len() - rule.length);
        letters.extend(rule.replacement.iter().copied());
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    fn distinct(text: &str) -> BTreeSet<String> {
        let (mut letters, mut ends) = (Vec::new(), vec![0]);
        stems(text, &mut letters, |end| ends.push(end));
        ends.windows(2).map(|pair| String::from_utf16_lossy(&letters[pair[0]..pair[1]])).collect()
    }

    #[test]
    fn the_forms_of_a_word_share_a_stem_that_no_other_has() {
        let families = [
            "вилка вилки вилке вилку вилкой вилок вилкам вилками вилках ВИЛКА ви\u{301}лка вил\u{ad}ка вилкои\u{306}",
            "защита защиты защитой защит защитить защитил защитился",
            "диагональ диагонали диагональю диагоналей диагоналями",
            "ничья ничьи ничьей ничью ничьих ничей",
            "угол угла углом углы углов угловой",
            "столбец столбца столбцы столбцов",
            "число числа чисел числами",
            "узел узла узлы",
            "земля земель",
            "петля петель",
            "окно окна окон",
            "уровень уровня уровней",
            "равен равна равный",
            "силён сильна сильный",
            "спокоен спокойна",
            "ребро рёбер рёбра",
            "письмо писем",
            "тройка троек",
            "ячейка ячеек",
            "конёк конька",
            "палец пальца",
            "боец бойца",
            "заяц зайца",
            "локоть локтя",
            "судьба судеб",
            "доска досок",
            "ход хода ходом ходы ходов ходить ходят ходишь",
            "игра игры игрой игр играть играет играют играли",
            "игрок игрока игроки игроков",
            "лёгкий легкий ЛЁГКОГО легкими лёгкая",
            "линия линии линией линий линиями",
            "крестик крестики крестиков крестиками",
            "нолик нолики ноликов",
            "угроза угрозы угроз угрозами",
            "B2 b2 В2 в2 Б2",
            "C3 с3",
            "fork forks forked forking",
            "win wins winning",
            "move moves moved moving",
            "strategy strategies",
            "Äpfel äpfel a\u{308}pfel",
        ];
        for family in families {
            assert_eq!(distinct(family).len(), 1, "{family}: {:?}", distinct(family));
        }
        assert_eq!(distinct(&families.join(", ")).len(), families.len());
    }
}
