//! Started by a double click on Windows, the program gets a window that closes as soon as it ends.

use std::env;
use std::io::{self, IsTerminal};

use problem::{Status, Worded};
use winapi_util::console::screen_buffer_info;

/// There is no command, and the window is new: in a terminal, typing the program's name has moved the cursor.
/// Asking for the cursor needs no `unsafe`.
pub(crate) fn has_happened() -> bool {
    env::args_os().len() == 1
        // cmd.exe sets this for all that it starts, even from a batch file that has printed nothing.
        && env::var_os("PROMPT").is_none()
        && io::stdin().is_terminal()
        && screen_buffer_info(io::stdout()).is_ok_and(|screen| screen.cursor_position() == (0, 0))
}

pub(crate) fn explain_and_wait() {
    commands::say(&Status::DoubleClicked.worded(commands::system_language()));
    io::stdin().read_line(&mut String::new()).ok();
}
