use std::collections::HashSet;

use engine::{Level, Mark};
use view::{Action, Hook, Opponent, Setting};
use widget::{Effect, Event};

use crate::Table;

fn game(settings: &[Setting]) -> Table {
    let mut table = Table::open(Hook::Game, "");
    settings.iter().for_each(|&setting| drop(table.send(Event::Setting(setting))));
    table
}

#[test]
fn the_computer_replies_once_after_its_pause() {
    let mut game = game(&[Setting::Level(Level::Strong)]);
    assert!(matches!(game.press("A1"), Effect::Wait { milliseconds: 300..=600 }));
    assert_eq!([game.press("A1"), game.press("C3")], [Effect::Ignore, Effect::Ignore]);
    assert_eq!([game.send(Event::Waited), game.send(Event::Waited)], [Effect::Show, Effect::Ignore]);
    assert_eq!(game.board(), "X---O----");
    assert_eq!(game.scene().status, "game.computer_moved B2 game.your_turn");
}

#[test]
fn every_restart_clears_the_board_and_drops_the_reply() {
    for event in [
        Event::Action(Action::NewGame),
        Event::Setting(Setting::Level(Level::Easy)),
        Event::Setting(Setting::Opponent(Opponent::Friend)),
        Event::Setting(Setting::First(Mark::X)),
        Event::Open,
    ] {
        let mut game = game(&[]);
        game.press("B2");
        assert_eq!([game.send(event), game.send(Event::Waited)], [Effect::Show, Effect::Ignore]);
        assert_eq!((game.board().as_str(), game.scene().state), ("---------", "x-to-move"));
    }
}

#[test]
fn the_computer_opens_for_o_and_varies_its_opening() {
    let mut game = game(&[Setting::Level(Level::Strong), Setting::First(Mark::O)]);
    let mut openings = HashSet::new();
    for _ in 0..100 {
        assert!(matches!(game.send(Event::Action(Action::NewGame)), Effect::Wait { .. }));
        game.send(Event::Waited);
        openings.insert(game.board());
    }
    assert_eq!(openings.len(), 9);
}

#[test]
fn a_game_ends_as_the_rules_say_and_then_takes_no_press() {
    for (moves, state, lit) in [
        ("A1 A2 B1 B2 C1", "x-won", 3),
        ("A1 A2 B1 B2 C3 C2", "o-won", 3),
        ("A1 A2 B1 B2 C2 A3 C3 B3 C1", "x-won", 5),
        ("A1 B1 C1 B2 A2 C2 B3 A3 C3", "draw", 0),
    ] {
        let mut game = game(&[Setting::Opponent(Opponent::Friend)]);
        assert_eq!(game.press(moves), Effect::Show);
        let scene = game.scene();
        assert_eq!((scene.state, scene.board.winning_cells().len()), (state, lit));
        assert_eq!(game.press("A3"), Effect::Ignore);
    }
}
