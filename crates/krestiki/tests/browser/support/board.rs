//! A live board, as a reader uses it.

use std::collections::HashSet;

use browser::{Tab, wait_for};

pub(crate) const EMPTY: &str = "... ... ...";

pub(crate) struct Board<'a> {
    tab: &'a dyn Tab,
    root: &'a str,
}

impl<'a> Board<'a> {
    /// Waits until the board is live.
    #[track_caller]
    pub(crate) fn at(tab: &'a dyn Tab, root: &'a str) -> Board<'a> {
        tab.wait_for_element(&format!("{root}[data-state]"));
        Board { tab, root }
    }

    #[track_caller]
    pub(crate) fn game(tab: &'a dyn Tab) -> Board<'a> {
        Board::at(tab, "[data-game]")
    }

    /// The game, set for two on one device.
    #[track_caller]
    pub(crate) fn with_friend(tab: &'a dyn Tab) -> Board<'a> {
        let game = Board::game(tab);
        game.choose("friend");
        game
    }

    pub(crate) fn part(&self, selector: &str) -> String {
        format!("{} {selector}", self.root)
    }

    pub(crate) fn cell(&self, name: &str) -> String {
        self.part(&format!("[data-cell={name}]"))
    }

    pub(crate) fn button(&self, action: &str) -> String {
        self.part(&format!("[data-action={action}]"))
    }

    /// Clicks each of the cells, as in "A1 B2".
    #[track_caller]
    pub(crate) fn play(&self, cells: &str) -> &Self {
        cells.split(' ').for_each(|name| self.tab.click(&self.cell(name)));
        self
    }

    /// Clicks the radio button with this value.
    #[track_caller]
    pub(crate) fn choose(&self, value: &str) -> &Self {
        self.tab.click(&self.part(&format!("[value={value}]")));
        self
    }

    #[track_caller]
    pub(crate) fn act(&self, action: &str) -> &Self {
        self.tab.click(&self.button(action));
        self
    }

    /// The rows from the top, as in "X.. .O. ...".
    pub(crate) fn marks(&self) -> String {
        let marks = self.tab.collect(&self.part("[data-cell]"), "element.dataset.mark || '.'");
        marks.chunks(3).map(<[String]>::concat).collect::<Vec<_>>().join(" ")
    }

    pub(crate) fn count(&self, mark: char) -> usize {
        self.marks().matches(mark).count()
    }

    pub(crate) fn free_cells(&self) -> Vec<String> {
        self.tab.collect(&self.part("[data-cell]:not([data-mark])"), "element.dataset.cell")
    }

    pub(crate) fn winning(&self) -> String {
        self.list("[data-winning]", "element.dataset.cell")
    }

    /// The cell or the button that has the focus.
    pub(crate) fn focused(&self) -> String {
        self.list(":focus", "element.dataset.cell || element.dataset.action")
    }

    /// The values of the chosen radio buttons, in alphabetical order.
    pub(crate) fn settings(&self) -> String {
        let mut values = self.tab.collect(&self.part(":checked"), "element.value");
        values.sort_by_key(|value| value.to_lowercase());
        values.join(" ")
    }

    pub(crate) fn state(&self) -> String {
        self.tab.collect(self.root, "element.dataset.state").concat()
    }

    pub(crate) fn verdict(&self) -> String {
        self.tab.collect(self.root, "element.dataset.verdict").concat()
    }

    pub(crate) fn status(&self) -> String {
        self.tab.text(&self.part("[role=status]"))
    }

    /// How many shapes of this class the picture has. Strokes laid over one another are one shape.
    pub(crate) fn drawn(&self, class: &str) -> usize {
        let shapes = self.part(&format!(".board svg .{class}"));
        let outlines = self.tab.collect(&shapes, "element.getAttribute('d') ?? element.outerHTML");
        outlines.iter().collect::<HashSet<_>>().len()
    }

    /// Waits out the computer's real pause.
    #[track_caller]
    pub(crate) fn await_reply(&self) {
        wait_for("the computer's move", || self.state() != "o-to-move");
    }

    /// One move and the computer's reply: the proof that a fresh game works.
    #[track_caller]
    pub(crate) fn assert_plays(&self) {
        self.play("B2").await_reply();
        assert_eq!((self.count('X'), self.count('O')), (1, 1), "{}", self.marks());
    }

    fn list(&self, selector: &str, expression: &str) -> String {
        self.tab.collect(&self.part(selector), expression).join(" ")
    }
}
