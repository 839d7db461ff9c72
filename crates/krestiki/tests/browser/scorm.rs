//! An exported package inside scorm-again, a real SCORM run-time.

use std::fs::File;
use std::sync::LazyLock;

use browser::{Host, Page, Tab, file_url, npm, quoted};
use serde_json::{Value, json};
use zip::ZipArchive;

use crate::support::{Board, NONE, Site, visit};

/// Each is solved by the move in its name.
const C1: &str = "```exercise\nX X .\nO O .\n. . .\nturn: X\n```\n";
const C2: &str = "```exercise\nX . .\nO O .\nX . .\nturn: X\n```\n";
const A3: &str = "```exercise\nX O .\nX O .\n. . .\nturn: X\n```\n";

/// `launch` opens the lesson for a pupil. `saved` is only what was committed, as a server would have it.
const PLAYER: &str = r#"<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">
<script src="run-time.js"></script>
<body style="margin: 0"><script>
function begin(core, suspend_data) {
  window.API = new Scorm12API({ logLevel: 5 });
  API.loadFromJSON({ core, suspend_data });
  window.refused = [];
  for (const method of ["LMSInitialize", "LMSGetValue", "LMSSetValue", "LMSCommit", "LMSFinish"]) {
    const real = API[method].bind(API);
    API[method] = (...values) => {
      const result = real(...values);
      if (API.lastErrorCode !== "0") refused.push(`${method} ${values}: ${API.lastErrorCode}`);
      if (method === "LMSCommit" || method === "LMSFinish") window.saved = JSON.parse(JSON.stringify(API.cmi));
      return result;
    };
  }
}
function launch(src) {
  const style = "display: block; border: 0; width: 100%; height: 100vh";
  const frame = document.body.appendChild(Object.assign(document.createElement("iframe"), { src, style }));
  return new Promise((resolve) => (frame.onload = () => resolve(true)));
}
</script>"#;

const LESSON: &str = "/lesson/index.html";

struct System {
    site: Site,
    host: Host,
    page: Page,
}

impl System {
    fn with(markdown: &str) -> System {
        static RUN_TIME: LazyLock<String> = LazyLock::new(|| npm::SCORM_AGAIN.text().unwrap());
        let site = Site::with(&[
            ("content/site.toml", "progress = true"),
            ("system/index.html", PLAYER),
            ("system/run-time.js", &RUN_TIME),
        ]);
        let host = Host::serve("/", &site.path("system")).with_header("Cache-Control", "no-store");
        let system = System { site, host, page: Page::blank() };
        system.upload(markdown);
        system.page.visit(&system.host.url("/"));
        system
    }

    fn upload(&self, markdown: &str) {
        self.site.write("content/a.md", &format!("# Урок\n\n{markdown}"));
        self.site.export("a", "a.zip");
        let mut package = ZipArchive::new(File::open(self.site.path("a.zip")).unwrap()).unwrap();
        package.extract(self.site.path("system/lesson")).unwrap();
    }

    fn launch(&self, stored: &str) {
        self.page.eval(&format!("begin({{}}, {}), launch('{LESSON}')", quoted(stored)));
    }

    /// Gives what the system keeps for the pupil's next visit.
    fn leave(&self) -> String {
        self.page.eval("document.querySelector('iframe').src = 'about:blank'");
        self.page.wait_until("API.isTerminated()");
        self.page.eval("document.querySelector('iframe').remove() ?? true");
        assert_eq!(
            self.page.eval("[refused, saved.core.exit, localStorage.length]"),
            json!([[], "suspend", 0])
        );
        assert_eq!(self.page.complaints(), NONE);
        self.page.eval("saved.suspend_data").as_str().unwrap().to_owned()
    }

    fn play(&self, start: &str, cell: &str, verdict: &str) {
        let task = format!("frames[0].document.querySelector(`[data-exercise^='{start}']`)");
        self.page.wait_until(&format!("{task}.dataset.state"));
        let centre = self.page.eval(&format!(
            "(cell => (cell.scrollIntoView({{ block: 'center', behavior: 'instant' }}), \
             (box => [box.x + box.width / 2, box.y + box.height / 2].map(Math.round))(cell.getBoundingClientRect())))\
             ({task}.querySelector('[data-cell={cell}]'))"
        ));
        self.page.click_at(browser::Point { x: centre[0].as_i64().unwrap(), y: centre[1].as_i64().unwrap() });
        self.page.wait_until(&format!("{task}.dataset.verdict === '{verdict}'"));
    }

    fn reported(&self) -> Value {
        self.page.eval("[saved.core.lesson_status, saved.core.score.raw]")
    }

    /// The tasks with a tick that can be seen.
    fn ticked(&self) -> Value {
        self.page.eval(
            "[...frames[0].document.querySelectorAll('[data-solved] .tick[aria-label=Решено]')]\
             .filter(tick => tick.offsetWidth).map(tick => tick.closest('[data-solved]').dataset.exercise.slice(0, 3))",
        )
    }
}

#[test]
fn each_solved_task_is_reported_at_once_and_only_its_pupil_resumes() {
    let system = System::with(&[C1, C2, A3].concat());
    system.launch("");
    system.play("X--", "C3", "wrong");
    assert_eq!(system.reported(), json!(["incomplete", ""]));
    system.play("XX-", "C1", "right");
    assert_eq!((system.reported(), system.ticked()), (json!(["incomplete", "33"]), json!(["XX-"])));
    let stored = system.leave();

    system.launch("");
    assert_eq!((system.reported(), system.ticked()), (json!(["incomplete", ""]), json!([])));
    system.leave();

    system.launch(&stored);
    assert_eq!(system.ticked(), json!(["XX-"]));
    system.play("XX-", "C1", "right");
    system.play("X--", "C2", "right");
    assert_eq!(system.reported(), json!(["incomplete", "67"]));
    system.play("XO-", "A3", "right");
    assert_eq!(
        (system.reported(), system.ticked()),
        (json!(["completed", "100"]), json!(["XX-", "X--", "XO-"]))
    );
    system.leave();
}

#[test]
fn what_a_system_has_stored_outlives_an_edit_of_the_lesson() {
    let system = System::with(&[C1, C2].concat());
    system.launch("");
    system.play("XX-", "C1", "right");
    system.play("X--", "C2", "right");
    // Systems hold this, so every later release must read it.
    let stored = "1:pi1q42sjk0uz";
    assert_eq!(system.leave(), stored);
    system.upload(&[A3, C1].concat());
    system.page.eval(&format!("begin({{ lesson_status: 'completed' }}, '{stored}'), launch('{LESSON}')"));
    assert_eq!((system.reported(), system.ticked()), (json!(["completed", "50"]), json!(["XX-"])));
}

/// The tasks are bare hooks, so that hundreds can be solved at once.
#[test]
fn more_tasks_than_can_be_named_in_the_stored_text_still_resume() {
    let system = System::with(
        &(0..800)
            .map(|task| format!("<p data-question=\"{task}\" data-task-name=\"{task}\"></p>\n"))
            .collect::<String>(),
    );
    let tasks = |selector: &str| format!("[...frames[0].document.querySelectorAll('{selector}')]");
    system.launch("");
    system
        .page
        .eval(&format!("{}.slice(1).map(task => task.dataset.verdict = 'right')", tasks("[data-question]")));
    let stored = system.leave();
    system.launch(&stored);
    let unsolved =
        format!("{}.map(task => task.dataset.question)", tasks("[data-question]:not([data-solved])"));
    assert_eq!((system.reported(), system.page.eval(&unsolved)), (json!(["incomplete", "99"]), json!(["0"])));
}

#[test]
fn a_page_with_no_tasks_is_completed_on_opening_even_in_a_window_of_its_own() {
    let system = System::with("Текст.");
    system
        .page
        .eval(&format!("begin({{}}, ''), document.body.onclick = () => window.opened = open('{LESSON}'), 0"));
    system.page.eval("document.body.style.height = '100vh'");
    system.page.click("body");
    system.page.wait_until("saved");
    assert_eq!(system.reported(), json!(["completed", ""]));
    system.page.eval("opened.close() ?? true");
    system.page.wait_until("API.isTerminated()");
}

#[test]
fn the_system_is_found_beyond_a_frame_of_another_origin() {
    let system = System::with("Текст.");
    system
        .site
        .write("system/between.html", &format!("<iframe src=\"{}\"></iframe>", system.host.url(LESSON)));
    let between = Host::serve("/", &system.site.path("system"));
    system.page.eval(&format!("begin({{}}, ''), launch('{}')", between.url("/between.html")));
    system.page.wait_until("saved.core.lesson_status === 'completed'");
    assert_eq!(system.page.complaints(), NONE);
}

#[test]
fn with_no_system_it_is_an_ordinary_page() {
    let System { site, page, .. } = System::with(C1);
    visit(&page, &file_url(&site.path("system/lesson/index.html")));
    assert_eq!(Board::at(&page, "[data-exercise]").play("C1").verdict(), "right");
    assert_eq!(page.complaints(), NONE);
}
