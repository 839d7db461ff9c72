//! A `game` block: a whole game against the computer or a friend.

use engine::{Board, Level, Mark, Position};
use problem::Name;
use view::{Action, Hook, Opponent, Phrase, Setting};
use words::Boards;

use crate::content::Content;
use crate::markup::Html;
use crate::notation::Notation;

const MODE: Name = Name::new("mode", "соперник");
const LEVEL: Name = Name::new("level", "уровень");
const FIRST: Name = Name::new("first", "начинают");
const COMPUTER: Name = Name::new("computer", "компьютер");
const FRIEND: Name = Name::new("friend", "друг");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Game {
    with_friend: bool,
    level: Level,
    first: Mark,
}

impl Content for Game {
    fn keys() -> &'static [Name] {
        &[MODE, LEVEL, FIRST]
    }

    fn values() -> Vec<Name> {
        [COMPUTER, FRIEND].into_iter().chain(Level::ALL.map(name_of)).collect()
    }

    fn check(notation: &mut Notation) -> Option<Game> {
        let mode = notation.choice(MODE, &[(COMPUTER, false), (FRIEND, true)]);
        let level = notation.choice(LEVEL, &Level::ALL.map(|level| (name_of(level), level)));
        Some(Game {
            with_friend: mode.is_some_and(|mode| mode.value),
            level: level.map_or(Level::Normal, |level| level.value),
            first: notation.mark(FIRST).map_or(Mark::X, |first| first.value),
        })
    }

    fn boards(&self) -> Boards {
        Boards::default()
    }

    fn write(&self, html: &mut Html) {
        let Game { with_friend, level, first } = *self;
        let phrases = html.wording.phrases;
        let opponent = if with_friend { Opponent::Friend } else { Opponent::Computer };
        html.open_tool(Hook::Game, None, Phrase::GameName);
        html.radios(Setting::Opponent(opponent), false);
        html.radios(Setting::First(first), false);
        html.radios(Setting::Level(level), with_friend);
        html.button(Action::NewGame);
        html.raw("</form>");
        html.board(Board::EMPTY);
        html.status(
            &phrases.speech().standing(Position::start(first), (!with_friend).then_some(Mark::X)).finish(),
        );
        html.raw("</div>");
    }
}

fn name_of(level: Level) -> Name {
    let russian = match level {
        Level::Easy => "лёгкий",
        Level::Normal => "обычный",
        Level::Strong => "сильный",
    };
    Name::new(level.name(), russian)
}
