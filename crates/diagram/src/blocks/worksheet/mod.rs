//! A `worksheet` block: homework in variants: what it asks for, and whether there is that much.

mod deal;
mod key;
mod markup;
mod pool;

use engine::Topic;
use problem::kinds::{self, Subject};
use problem::{Fault, Name, Place};
use words::Boards;

use crate::content::Content;
use crate::grid::is_blank;
use crate::markup::Html;
use crate::names::{self, MIXED, TEXT, THEME, WORDS};
use crate::notation::{At, Notation};
use deal::{Order, Task};

pub use key::Deal;

const TASKS: Name = Name::new("tasks", "задачи");
const VARIANTS: Name = Name::new("variants", "варианты");
const SEED: Name = Name::new("seed", "набор");
const ANSWERS: Name = Name::new("answers", "ответы");

/// What fits on a sheet of A4 or Letter.
const MOST_ON_A_SHEET: usize = 20;
const EXAMPLE: Name = Name::new("tasks: block 2, fork 1", "задачи: защита 2, вилка 1");

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Answers {
    AtEnd,
    Withheld,
    Alone,
}

const ANSWER_NAMES: [(Name, Answers); 3] = [
    (Name::new("end", "в конце"), Answers::AtEnd),
    (Name::new("none", "нет"), Answers::Withheld),
    (Name::new("only", "только"), Answers::Alone),
];

/// Its tasks are dealt when it is drawn, so that a page of worksheets takes little memory.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Worksheet {
    order: Order,
    answers: Answers,
    /// The instructions on every variant.
    text: Option<String>,
}

impl Content for Worksheet {
    fn keys() -> &'static [Name] {
        &[TASKS, VARIANTS, SEED, ANSWERS, TEXT, WORDS]
    }

    fn values() -> Vec<Name> {
        let themes = Topic::ALL.map(names::of_topic).into_iter().chain([MIXED]);
        themes.chain(ANSWER_NAMES.map(|(name, _)| name)).collect()
    }

    fn check(notation: &mut Notation) -> Option<Worksheet> {
        let variants = notation.number(VARIANTS, 1);
        let seed = notation.number(SEED, 0).map_or(1, |seed| seed.value as u64);
        let answers = notation.choice(ANSWERS, &ANSWER_NAMES).map_or(Answers::AtEnd, |answers| answers.value);
        let tasks = notation.entry(TASKS).unwrap_or(At::ABSENT);
        let themes = themes(notation, tasks)?;
        let order = Order { themes, variants: variants.map_or(1, |variants| variants.value), seed };
        check_supply(notation, &order, tasks.place, variants.map_or(Place::Whole, |variants| variants.place));
        let count = order.counts().into_iter().fold(0, usize::saturating_add);
        if count > MOST_ON_A_SHEET && !notation.faults.has_errors() {
            let overfull = kinds::Worksheet::Overfull { tasks: count, most: MOST_ON_A_SHEET };
            notation.faults.push(Fault::warning(tasks.place, overfull));
        }
        Some(Worksheet { order, answers, text: notation.text(TEXT) })
    }

    fn boards(&self) -> Boards {
        Boards::default()
    }

    fn write(&self, html: &mut Html) {
        html.worksheet(self);
    }

    fn worded_keys(&self) -> Vec<(Name, Boards)> {
        vec![(TEXT, self.boards())]
    }

    fn caption(&self) -> Option<&str> {
        self.text.as_deref().filter(|_| self.answers != Answers::Alone)
    }

    fn repeats_lead_in(&self) -> bool {
        self.text.is_none() && self.answers != Answers::Alone
    }

    fn deal(&self) -> Option<Deal> {
        Some(Deal::of(self))
    }
}

/// Each count ends a theme, so the commas are optional.
fn themes(notation: &mut Notation, tasks: At<&str>) -> Option<Vec<(Option<Topic>, usize)>> {
    let mut options: Vec<(Name, Option<Topic>)> =
        Topic::ALL.map(|topic| (names::of_topic(topic), Some(topic))).into();
    options.push((MIXED, None));
    let example = notation.spelled(EXAMPLE);
    let is_digit = |sign: char| sign.is_ascii_digit();
    let mut themes: Vec<(Option<Topic>, usize)> = Vec::new();
    for item in tasks.value.split([',', ';']) {
        let mut rest = item.trim_matches(|sign: char| sign == '.' || is_blank(sign));
        while !rest.is_empty() {
            let (name, after) = rest.split_at(rest.find(is_digit).unwrap_or(rest.len()));
            let digits;
            (digits, rest) = after.split_at(after.find(|sign| !is_digit(sign)).unwrap_or(after.len()));
            let name = name.trim_matches(is_blank);
            let Some(count) = digits.parse::<u32>().ok().filter(|&count| count > 0 && !name.is_empty())
            else {
                let item = tasks.part(item.trim_matches(is_blank));
                notation
                    .error(item.place, kinds::Worksheet::NoCount { text: item.value.to_owned(), example });
                return None;
            };
            let what = Subject::ValueOf { key: notation.spelled(THEME) };
            themes.push((notation.pick(what, tasks.part(name), &options)?.value, count as usize));
        }
    }
    if themes.is_empty() {
        notation.error(tasks.place, kinds::Worksheet::NoTasks { example });
        return None;
    }
    Some(themes)
}

fn check_supply(notation: &mut Notation, order: &Order, tasks: Place, variants: Place) {
    let mut scarcest: Option<(usize, &'static str)> = None;
    for (topic, wanted, families) in order.supplies() {
        let theme = notation.spelled(names::of_topic(topic));
        if wanted > families.len() {
            notation.error(tasks, kinds::Worksheet::TooManyInVariant { theme, wanted, most: families.len() });
            continue;
        }
        let most = pool::most_variants(&families, wanted);
        if most < scarcest.map_or(order.variants, |(fewest, _)| fewest) {
            scarcest = Some((most, theme));
        }
    }
    if let Some((most, theme)) = scarcest {
        let key = notation.spelled(VARIANTS);
        notation.error(variants, kinds::Worksheet::TooManyVariants { theme, key, most });
    }
}
