use std::collections::HashSet;

use engine::{Ending, Outcome, Position};
use view::{Action, Hook, Record};
use widget::{Effect, Event, PlayOut};

use crate::Table;

fn open(position: Position) -> Table {
    Table::open(Hook::PlayOut, &Record::new(position.board(), position.turn()).text())
}

#[track_caller]
fn assert_shows(game: &Table, position: Position, start: Position) {
    let scene = game.scene();
    assert_eq!((scene.board, scene.verdict), (position.board(), position.ending().map(|_| "right")));
    assert_eq!(scene.status.ends_with("play_out.reached"), position.ending().is_some());
    let goal = if start.outcome() == Outcome::Win { Ending::Won(start.turn()) } else { Ending::Draw };
    assert!(position.ending().is_none_or(|ending| ending == goal), "{position:?} from {start:?}");
}

/// Each position that a right move and its reply reach is a start too, so this covers every game.
#[test]
fn every_move_of_every_position_that_has_a_goal() {
    for start in Position::all().filter(|start| start.ending().is_none() && start.outcome() != Outcome::Loss)
    {
        for cell in start.moves().iter() {
            let (mut game, after) = (open(start), start.play(cell).unwrap());
            let effect = game.send(Event::Press(cell));
            if !start.right_moves().contains(cell) {
                assert_eq!((game.scene().verdict, game.send(Event::Waited)), (Some("wrong"), Effect::Ignore));
                assert_eq!(game.send(Event::Action(Action::Retry)), Effect::FocusBoard);
                assert_shows(&game, start, start);
                continue;
            }
            assert_shows(&game, after, start);
            assert_eq!(matches!(effect, Effect::Wait { .. }), after.ending().is_none());
            let Some(free) = after.moves().first() else { continue };
            assert_eq!(game.send(Event::Press(free)), Effect::Ignore);
            assert_eq!([game.send(Event::Waited), game.send(Event::Waited)], [Effect::Show, Effect::Ignore]);
            let reply = (after.moves() & !game.scene().board.free()).only().unwrap();
            assert!(after.best_moves().contains(reply), "{reply:?} in {after:?}");
            assert_shows(&game, after.play(reply).unwrap(), start);
        }
    }
}

#[test]
fn the_defence_varies_among_equal_moves() {
    let mut game = Table::open(Hook::PlayOut, crate::EMPTY);
    let replies: HashSet<String> = (0..40)
        .map(|_| {
            game.send(Event::Open);
            game.press("B2");
            game.send(Event::Waited);
            game.board()
        })
        .collect();
    assert_eq!(replies.len(), 4);
}

#[test]
fn retry_takes_back_only_the_wrong_move_and_the_authors_hint_is_for_the_start() {
    let start = Record::parse_position("X-O------.X").unwrap();
    let mut game = Table { tool: Box::new(PlayOut::new(start, Some("Own".to_owned()))), ..open(start) };
    let hint = |game: &mut Table| {
        game.send(Event::Action(Action::Hint));
        game.scene().status
    };
    assert_eq!(hint(&mut game), "Own");
    game.press("A3");
    game.send(Event::Waited);
    game.press("B1");
    assert_eq!(game.scene().verdict, Some("wrong"));
    game.send(Event::Action(Action::Retry));
    assert_eq!([game.board(), hint(&mut game)], ["X-OO--X--", "hint.fork"]);
    game.press("C3");
    game.send(Event::Waited);
    game.press("B2 B3");
    assert_eq!((game.scene().state, game.scene().verdict), ("x-won", Some("right")));
    game.send(Event::Action(Action::Retry));
    assert_eq!([game.board(), hint(&mut game)], ["X-O------", "Own"]);
}
