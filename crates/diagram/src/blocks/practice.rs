//! A `practice` block: endless tasks on a theme.

use engine::{Board, Mark};
use problem::Name;
use view::{Action, Drill, Hook, Phrase, Setting};
use words::Boards;

use crate::content::Content;
use crate::markup::Html;
use crate::names::{MIXED, THEME, of_topic};
use crate::notation::Notation;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Practice(Drill);

impl Content for Practice {
    fn keys() -> &'static [Name] {
        &[THEME]
    }

    fn values() -> Vec<Name> {
        Drill::ALL.map(name_of).into()
    }

    fn check(notation: &mut Notation) -> Option<Practice> {
        let drill = notation.choice(THEME, &Drill::ALL.map(|drill| (name_of(drill), drill)));
        Some(Practice(drill.map_or(Drill::Mixed, |drill| drill.value)))
    }

    fn boards(&self) -> Boards {
        Boards::default()
    }

    fn write(&self, html: &mut Html) {
        let phrases = html.wording.phrases;
        html.open_tool(Hook::Practice, None, Phrase::PracticeName);
        html.radios(Setting::Topic(self.0), false);
        html.raw("</form>");
        html.board(Board::EMPTY);
        html.actions(&[Action::Hint, Action::Retry, Action::Next]);
        html.status("");
        let score =
            phrases.speech().say_numbers(Phrase::Score, Mark::X, [("solved", 0), ("tried", 0)]).finish();
        html.raw("<p class=\"score live\">").text(&score).raw("</p>");
        html.live_key();
        html.raw("</div>");
    }
}

fn name_of(drill: Drill) -> Name {
    match drill {
        Drill::Topic(topic) => of_topic(topic),
        Drill::Mixed => MIXED,
        Drill::PlayOut => Name::new(drill.name(), "доиграть"),
    }
}
