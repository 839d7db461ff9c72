//! Which tool works which board.

use alloc::{boxed::Box, string::String};

use view::{Bundle, Hook, Narration, Record};

use crate::{Analysis, Exercise, Game, PlayOut, Practice, Replay, Tool};

/// The tool for a root whose hook has the value `start`. `None` if that is damaged, or the bundle lacks the tool.
/// `remarks` is the value of [`view::Remark::ATTRIBUTE`].
///
/// Inlined, so that the code of the tools that a bundle lacks is left out of it.
#[inline(always)]
pub fn tool_for(hook: Hook, start: &str, remarks: Option<String>, bundle: Bundle) -> Option<Box<dyn Tool>> {
    Some(match hook {
        Hook::Game => Box::new(Game::default()),
        Hook::Exercise => Box::new(Exercise::scripted(Record::parse_position(start)?, remarks)),
        _ if bundle == Bundle::Play => return None,
        Hook::PlayOut => Box::new(PlayOut::new(Record::parse_position(start)?, remarks)),
        Hook::Practice => Box::new(Practice::default()),
        Hook::Analysis => Box::new(Analysis::new(Record::parse(start)?)),
        Hook::Replay => Box::new(Replay::new(Narration::parse(start)?)),
    })
}
