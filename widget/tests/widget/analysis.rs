use engine::Mark;
use view::{Action, Hook, Press, Setting};
use widget::{Effect, Event};

use crate::{EMPTY, Table};

fn analysis() -> Table {
    Table::open(Hook::Analysis, EMPTY)
}

fn link(text: &str) -> Effect {
    Effect::SetFragment(text.to_owned())
}

#[test]
fn stepping_keeps_later_moves_until_another_is_played() {
    let mut analysis = analysis();
    assert_eq!(analysis.send(Event::Action(Action::Back)), Effect::Ignore);
    assert_eq!(analysis.press("A1 B2 C3"), link("---------.X.A1B2C3"));
    analysis.send(Event::Action(Action::Back));
    assert_eq!(analysis.send(Event::Action(Action::Back)), link("---------.X.A1B2C3.1"));
    assert_eq!(analysis.send(Event::Action(Action::Forward)), link("---------.X.A1B2C3.2"));
    assert_eq!(analysis.press("C1"), link("---------.X.A1B2C1"));
    assert_eq!(analysis.send(Event::Action(Action::Forward)), Effect::Ignore);
}

#[test]
fn only_the_move_that_threw_the_result_away_is_marked() {
    let mut analysis = analysis();
    analysis.press("A1 B2 C3");
    assert_eq!(analysis.scene().notes[1..3], ["result.draw", "result.loss"]);
    analysis.press("C1");
    assert!(analysis.scene().status.starts_with("board.moved C1 analysis.mistake reason.allows_fork C1 A3"));
    analysis.press("A3 A2");
    let list = analysis.content(".moves");
    assert_eq!(
        list.split("<li").skip(1).map(|item| item.contains('?')).collect::<Vec<_>>(),
        [false, false, false, true, false, false]
    );
    assert_eq!(analysis.scene().picture.matches("query").count(), 1);
}

#[test]
fn setting_up_cycles_a_cell_explains_the_impossible_and_keeps_the_chosen_turn() {
    let mut analysis = analysis();
    analysis.send(Event::Setting(Setting::Press(Press::SetUp)));
    analysis.send(Event::Setting(Setting::Turn(Mark::O)));
    analysis.press("A1 B1");
    assert_eq!(analysis.scene().status, "impossible.too_many 2 0");
    assert_eq!(analysis.press("B1"), link("XO-------.O"));
    assert_eq!(analysis.press("B1"), link("X--------.O"));
}

#[test]
fn a_damaged_link_gives_a_message_and_an_empty_board() {
    let mut analysis = analysis();
    analysis.send(Event::Fragment("XX--O----.O"));
    assert_eq!(analysis.board(), "XX--O----");
    analysis.send(Event::Fragment("XX--O"));
    assert_eq!([analysis.board(), analysis.scene().status], ["---------", "analysis.damaged"]);
}

#[test]
fn the_position_shown_is_copied_or_else_selected() {
    let block = "```position\nX . .\n. . .\n. . .\nturn: O\n```\n";
    let mut analysis = analysis();
    analysis.send(Event::Fragment("---------.X.A1B2.1"));
    assert_eq!(analysis.send(Event::Action(Action::Copy)), Effect::Copy(block.to_owned()));
    assert_eq!(analysis.send(Event::Copied(false)), Effect::SelectText);
    assert_eq!(analysis.content("textarea"), block);
}

#[test]
fn whatever_erases_a_game_can_be_undone() {
    let (set_up, restore) = (Event::Setting(Setting::Press(Press::SetUp)), Event::Action(Action::Restore));
    let [clear, tap] = [Event::Action(Action::Clear), Event::Press(engine::Cell::named("C1").unwrap())];
    for events in [&[clear, clear][..], &[set_up, tap, tap], &[Event::Step(1), tap, Event::Step(1)]] {
        let mut analysis = analysis();
        analysis.press("A1 B2 C3");
        assert_eq!(analysis.send(restore), Effect::Ignore);
        events.iter().for_each(|&event| drop(analysis.send(event)));
        assert_ne!(analysis.send(restore), Effect::Ignore);
        assert_eq!(analysis.send(Event::Step(3)), link("---------.X.A1B2C3"), "{events:?}");
    }
}

#[test]
fn restoring_loses_neither_a_set_up_nor_the_game_in_hand() {
    let mut analysis = analysis();
    analysis.send(Event::Fragment("X---O----.X"));
    analysis.send(Event::Action(Action::Clear));
    analysis.press("C3");
    assert_eq!(analysis.send(Event::Action(Action::Restore)), link("X---O----.X"));
    assert_eq!(analysis.send(Event::Action(Action::Restore)), link("---------.X.C3"));
}

#[test]
fn punctuation_after_a_link_does_not_damage_it() {
    for text in ["X---O----.X", "X---O----.X.C3A3", "X---O----.X.C3A3.1"] {
        for ending in [".", ",", ").", "...", "%C2%BB!"] {
            let mut analysis = analysis();
            analysis.send(Event::Fragment(&format!("{text}{ending}")));
            assert_eq!(analysis.send(Event::Revisit), link(text));
        }
    }
}
