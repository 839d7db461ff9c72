//! A page with homework, as a pupil and a teacher use it.

use browser::{Page, Tab, quoted};

use super::{Board, visit};

/// Each is solved by the move in its name, and not by B3 or C3.
pub(crate) const C1: &str = "```exercise\nX X .\nO O .\n. . .\nturn: X\n```\n";
pub(crate) const C2: &str = "```exercise\nX . .\nO O .\nX . .\nturn: X\n```\n";
pub(crate) const A3: &str = "```exercise\nX O .\nX O .\n. . .\nturn: X\n```\n";
pub(crate) const NAME: &str = "input[name=pupil]";

pub(crate) fn lesson(tasks: &[&str]) -> String {
    format!("# Вилки\n\n{}\n```домашка\n```\n", tasks.join("\n"))
}

/// A browser with a storage of its own.
pub(crate) struct Device(pub(crate) Page);

impl Device {
    pub(crate) fn at(url: &str) -> Device {
        let device = Device(Page::blank());
        device.open(url);
        device
    }

    pub(crate) fn open(&self, url: &str) -> &Device {
        visit(&self.0, url);
        self.0.wait_for_element("[data-homework][data-state]");
        self
    }

    pub(crate) fn press(&self, action: &str) -> &Device {
        self.0.click(&format!("[data-homework] button[data-action={action}]"));
        self
    }

    /// Tries each of the cells in turn, in the exercise whose top row is this.
    pub(crate) fn attempt(&self, top_row: &str, cells: &str) -> &Device {
        let root = format!("[data-exercise^='{top_row}']");
        let board = Board::at(&self.0, &root);
        for cell in cells.split(' ') {
            if !board.verdict().is_empty() {
                board.act("retry");
            }
            board.play(cell);
        }
        self
    }

    pub(crate) fn name(&self, name: &str) -> &Device {
        self.0.click(NAME);
        self.0.ask(NAME, "element.select() ?? true");
        self.0.type_text(name);
        self
    }

    pub(crate) fn hand_in(&self, name: &str) -> String {
        self.name(name).press("hand-in");
        self.0.collect("[data-work]", "element.value").concat()
    }

    /// The pupil's own outcomes.
    pub(crate) fn standing(&self) -> String {
        self.0.collect(".standing button", "element.dataset.result").join(" ")
    }

    /// Returns what the teacher is told.
    pub(crate) fn paste(&self, chat: &str) -> String {
        self.press("class");
        self.0.ask("textarea[data-inbox]", &format!("element.value = {}", quoted(chat)));
        self.press("collect").0.text(".class [role=status]")
    }

    /// Each as "NAME: first wrong none".
    pub(crate) fn rows(&self) -> Vec<String> {
        let outcomes =
            "[...element.querySelectorAll('[data-outcome]')].map(cell => cell.dataset.outcome).join(' ')";
        self.0.collect(
            "table[data-class] tr[data-pupil]",
            &format!("`${{element.dataset.pupil}}: ${{{outcomes}}}`"),
        )
    }

    pub(crate) fn will_confirm(&self, is_sure: bool) -> &Device {
        self.0.eval(&format!("(window.confirm = () => {is_sure}) && true"));
        self
    }
}
