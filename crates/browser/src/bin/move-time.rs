//! `move-time DIST`: how long the strong level's slowest move keeps Chromium busy, drawing code included.

use std::env;
use std::path::PathBuf;
use std::process::ExitCode;

use browser::{Host, Page, Tab};

/// For each side that starts.
const LOADS: usize = 10;

/// Times the callback that ends the computer's pause.
const STOPWATCH: &str = "
    window.moveTimes = [];
    const schedule = setTimeout;
    window.setTimeout = (reply, pause) => schedule(() => {
        const started = performance.now();
        reply();
        moveTimes.push(performance.now() - started);
    }, pause);";

fn main() -> ExitCode {
    let Some(site) =
        env::args_os().nth(1).map(PathBuf::from).filter(|site| site.join("index.html").is_file())
    else {
        eprintln!("usage: move-time DIST, where DIST/index.html has a game");
        return ExitCode::FAILURE;
    };
    // An isolated origin has a finer clock. The worker is kept away, as it would compete for the processor.
    let host = Host::serve("/", &site)
        .with_header("Cross-Origin-Opener-Policy", "same-origin")
        .with_header("Cross-Origin-Embedder-Policy", "require-corp");
    host.set("/sw.js", browser::Condition::Missing);
    // Keeps the browser running, so that its start is not measured.
    let _idle = Page::blank();

    println!("The strong level's slowest move of a game in Chromium, over {LOADS} cold page loads:");
    for (first, label) in [("O", "the computer opens"), ("X", "the reader opens")] {
        let mut times: Vec<f64> = (0..LOADS).map(|_| slowest_move(&host, first)).collect();
        times.sort_by(f64::total_cmp);
        println!("  {label}: median {:.2} ms, worst {:.2} ms", times[LOADS / 2], times[LOADS - 1]);
    }
    ExitCode::SUCCESS
}

/// Plays one game in a tab that has compiled and cached nothing.
fn slowest_move(host: &Host, first: &str) -> f64 {
    let page = Page::blank();
    page.preload(STOPWATCH);
    page.visit(&host.url("/"));
    page.wait_for_element("[data-game][data-state]");
    page.click("[data-game] [value=strong]");
    page.click(&format!("[data-game] [value={first}]"));
    loop {
        page.wait_for_element("[data-game]:not([data-state=o-to-move])");
        if page.count("[data-game][data-state=x-to-move]") == 0 {
            return page.eval("Math.max(...moveTimes)").as_f64().expect("the computer has moved");
        }
        page.click("[data-game] [data-cell]:not([data-mark])");
    }
}
