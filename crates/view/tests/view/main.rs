//! The sentences, pictures and links, over the whole game and in the stock languages.

mod contract;
mod explanations;
mod records;

use engine::{Cell, Position};
use toml::de::DeTable;
use view::{Phrases, Record};

const RUSSIAN: &str = include_str!("../../../../templates/strings/ru.toml");
const ENGLISH: &str = include_str!("../../../../templates/strings/en.toml");

fn phrases(strings: &str) -> Phrases {
    let tables = DeTable::parse(strings).unwrap().into_inner();
    Phrases::new(|phrase| {
        let (table, key) = phrase.key().split_once('.').unwrap();
        tables[table].get_ref().get(key).unwrap().get_ref().as_str().unwrap().to_owned()
    })
}

fn every_move() -> impl Iterator<Item = (Position, Cell)> {
    Position::all().flat_map(|position| position.moves().iter().map(move |cell| (position, cell)))
}

fn position(record: &str) -> Position {
    Record::parse_position(record).unwrap()
}
