use browser::Firefox;

use crate::support::{Editor, editor_file};

#[test]
fn firefox_does_the_basics() {
    editor_file();
    Editor::within(Firefox::open("about:blank")).assert_does_the_basics();
}
