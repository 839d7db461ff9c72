//! `reload-time URL FILE SAVES`: edits the source of a previewed page, and prints for each save how many
//! milliseconds pass until Chromium has drawn the new words.

use std::time::{Duration, SystemTime, UNIX_EPOCH};
use std::{env, fs, thread};

use browser::{Page, Result, Tab};

/// So that a save does not compete with the page that the last one has loaded.
const BETWEEN_SAVES: Duration = Duration::from_secs(1);

/// A timer set in an animation frame runs once that frame is drawn.
const STOPWATCH: &str = "
    addEventListener('DOMContentLoaded', () =>
        requestAnimationFrame(() => setTimeout(() => (window.drawnAt = Date.now()))));";

fn main() -> Result<()> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [url, file, saves] = arguments.as_slice() else {
        return Err("usage: reload-time URL FILE SAVES".into());
    };
    let lesson = fs::read_to_string(file)?;
    let page = Page::blank();
    page.preload(STOPWATCH);
    page.visit(url);

    // Save 0 only warms up.
    for save in 0..=saves.parse::<usize>()? {
        thread::sleep(BETWEEN_SAVES);
        let word = format!("drawn{save}x");
        // Just below the title, where it is on the first screen.
        let edited = lesson.replacen("\n\n", &format!("\n\n{word}\n\n"), 1);
        let saved_at = SystemTime::now().duration_since(UNIX_EPOCH)?.as_millis() as f64;
        fs::write(file, edited)?;
        page.wait_until(&format!("window.drawnAt && document.body.textContent.includes('{word}')"));
        let drawn_at = page.eval("drawnAt").as_f64().ok_or("the page has not noted the time")?;
        if save > 0 {
            println!("{}", drawn_at - saved_at);
        }
    }
    Ok(())
}
