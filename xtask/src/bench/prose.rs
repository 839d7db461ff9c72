//! Made-up Russian with the variety of real text: 60,000 roots in many forms, as frequent as Zipf's law has them.

const ROOTS: f64 = 60_000.0;
/// The commonest words, which do not inflect.
const SMALL_WORDS: [&str; 27] = [
    "и",
    "в",
    "не",
    "на",
    "что",
    "с",
    "он",
    "а",
    "как",
    "это",
    "по",
    "но",
    "к",
    "у",
    "из",
    "за",
    "от",
    "так",
    "же",
    "для",
    "или",
    "если",
    "когда",
    "только",
    "уже",
    "где",
    "чтобы",
];
const CONSONANTS: &str = "бвввгдддзккклллмммннннпппрррсссстттжхцчшщф";
const VOWELS: &str = "ааааееееиииооооооууыяю";
/// Of two kinds of noun, an adjective and a verb.
const ENDINGS: [[&str; 8]; 4] = [
    ["а", "ы", "е", "у", "ой", "ам", "ами", "ах"],
    ["", "", "а", "у", "ом", "е", "ы", "ов"],
    ["ый", "ая", "ое", "ые", "ого", "ой", "ым", "ых"],
    ["ать", "ает", "ают", "ал", "ала", "али", "аем", "ая"],
];
/// In bytes, for any of these letters.
const LETTER: usize = 2;

/// The same seed gives the same text.
pub(crate) struct Prose(pub(crate) u64);

impl Prose {
    pub(crate) fn pick(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (self.0 >> 33) as usize % bound
    }

    fn letter(&mut self, letters: &'static str) -> &'static str {
        let start = LETTER * self.pick(letters.len() / LETTER);
        &letters[start..start + LETTER]
    }

    /// The word of this rank by frequency, in any of its forms.
    pub(crate) fn word(&mut self, rank: usize) -> String {
        if let Some(&word) = SMALL_WORDS.get(rank) {
            return word.to_owned();
        }
        let mut root = Prose((rank as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15));
        let mut word = String::with_capacity(24);
        for _ in 0..if rank < 300 { 1 } else { 2 } + root.pick(2) {
            word = word + root.letter(CONSONANTS) + root.letter(VOWELS);
        }
        let endings = &ENDINGS[root.pick(ENDINGS.len())];
        word + root.letter(CONSONANTS) + endings[self.pick(endings.len())]
    }

    /// With a capital letter, and no full stop.
    pub(crate) fn phrase(&mut self, length: usize) -> String {
        let word = |_| {
            let share = self.pick(1 << 30) as f64 / f64::from(1 << 30);
            self.word((2.0 * (ROOTS / 2.0).powf(share)) as usize - 2)
        };
        let words = (0..length).map(word).collect::<Vec<String>>().join(" ");
        words[..LETTER].to_uppercase() + &words[LETTER..]
    }

    pub(crate) fn sentence(&mut self) -> String {
        let length = 5 + self.pick(12);
        self.phrase(length) + "."
    }
}
