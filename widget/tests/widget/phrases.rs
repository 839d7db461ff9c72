//! Every tool says all that it can with its bundle's phrases alone. One that the bundle lacks panics.

use std::collections::HashSet;

use engine::{Board, Cell, Level, Mark, Position};
use view::{Action, Drill, Hook, Opponent, Record, Setting};
use widget::{Effect, Event, Exercise, Scene};

use crate::{EMPTY, Table, controls, roll};

const REPLAY: &str = "---------.X.B2A1C3C1B1B3A2C2A3.0\n\n0\n1\n2\n3\n4\n5\n6\n7\n8\n9";

/// Words the whole scene, with the cells' names that painting adds.
fn look(table: &Table) -> Scene {
    let scene = table.scene();
    for cell in Cell::ALL {
        assert!(table.phrases.cell_name(scene.board, cell).starts_with(cell.name()));
    }
    scene
}

#[track_caller]
fn assert_speaks(table: &mut Table, event: Event) {
    assert_ne!(table.send(event), Effect::Ignore, "{event:?}");
    assert_ne!(table.scene().status, "", "{event:?}");
}

fn unfinished() -> impl Iterator<Item = (Position, String)> {
    let positions = Position::all().filter(|position| position.ending().is_none());
    positions.map(|position| (position, Record::new(position.board(), position.turn()).text()))
}

#[test]
fn any_tool_after_any_events() {
    let others = [Event::Open, Event::Waited, Event::Anchor, Event::Copied(true), Event::Copied(false)];
    for &hook in Hook::ALL {
        let steps: Vec<Event> = (0..=9).map(Event::Step).collect();
        let events = [&controls(hook.bundle())[..], &others, &steps, &[Event::Fragment("damaged")]].concat();
        let (mut table, mut seed) = (Table::open(hook, if hook == Hook::Replay { REPLAY } else { EMPTY }), 7);
        let mut statuses = HashSet::new();
        for _ in 0..3000 {
            let choices =
                [events[roll(&mut seed, events.len())], Event::Press(Cell::ALL[roll(&mut seed, 9)])];
            table.send(choices[roll(&mut seed, 2)]);
            statuses.insert(look(&table).status);
        }
        assert!(statuses.len() > 9, "{hook:?} was hardly moved: {statuses:?}");
    }
}

#[test]
fn a_game_after_every_move_of_either_opponent() {
    for (opponent, first) in [Opponent::Computer, Opponent::Friend]
        .into_iter()
        .flat_map(|opponent| Mark::BOTH.map(|first| (opponent, first)))
    {
        let mut game = Table::open(Hook::Game, "");
        for setting in [Setting::Opponent(opponent), Setting::First(first), Setting::Level(Level::Easy)] {
            assert_speaks(&mut game, Event::Setting(setting));
        }
        let (mut seen, mut lines) = (HashSet::new(), vec![Vec::<Cell>::new()]);
        while let Some(line) = lines.pop() {
            game.send(Event::Open);
            let mut position = Position::start(first);
            for &cell in &line {
                let is_computers = opponent == Opponent::Computer && position.turn() == Mark::O;
                let place = position.moves().iter().position(|free| free == cell).unwrap();
                game.tool
                    .handle(if is_computers { Event::Waited } else { Event::Press(cell) }, &mut |_| place);
                position = position.play(cell).unwrap();
            }
            let scene = game.scene();
            assert!(scene.board == position.board() && !scene.status.is_empty(), "{line:?}");
            if seen.insert(position) {
                lines.extend(position.moves().iter().map(|cell| [&line[..], &[cell]].concat()));
            }
        }
        assert_eq!(seen.len(), 5478);
    }
}

#[test]
fn an_exercise_on_every_position_and_answer_shows_from_its_script_what_it_would_work_out() {
    for (position, start) in unfinished() {
        let mut scripted = Table::open(Hook::Exercise, &start);
        let mut unscripted =
            Table { tool: Box::new(Exercise::new(position, None)), ..Table::open(Hook::PlayOut, &start) };
        for cell in position.moves().iter() {
            // A first wrong answer is told less than a second.
            let (press, retry) = (Event::Press(cell), Event::Action(Action::Retry));
            for event in [Event::Open, Event::Action(Action::Hint), press, retry, press] {
                assert_eq!(scripted.send(event), unscripted.send(event));
                let scene = scripted.scene();
                assert_eq!(scene.status.is_empty(), event == Event::Open, "{start} {event:?}");
                assert_eq!(scene, unscripted.scene(), "{start} {event:?}");
            }
        }
    }
}

/// Its verdicts are an exercise's.
#[test]
fn practice_on_every_task_of_every_topic() {
    for drill in Drill::ALL {
        let mut practice = Table::open(Hook::Practice, "");
        assert_speaks(&mut practice, Event::Setting(Setting::Topic(drill)));
        for _ in Position::all().filter(|&position| drill.deals(position)) {
            assert_speaks(&mut practice, Event::Action(Action::Hint));
            assert_speaks(&mut practice, Event::Action(Action::Next));
        }
    }
}

#[test]
fn analysis_on_every_board_and_move() {
    let mut analysis = Table::open(Hook::Analysis, EMPTY);
    let boards = Cell::ALL.into_iter().fold(vec![Board::EMPTY], |boards, cell| {
        let fillings = |board: Board| [None, Some(Mark::X), Some(Mark::O)].map(|mark| board.with(cell, mark));
        boards.into_iter().flat_map(fillings).collect()
    });
    for board in boards {
        assert_speaks(&mut analysis, Event::Fragment(&Record::new(board, Mark::X).text()));
    }
    for (position, start) in unfinished() {
        for cell in position.moves().iter() {
            assert_speaks(&mut analysis, Event::Fragment(&format!("{start}.{}", cell.name())));
        }
    }
}
