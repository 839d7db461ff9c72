//! The previews' race: from saving a page to its new words being served, and on screen. One server runs at a time.

use std::fs;
use std::path::Path;
use std::process::Stdio;
use std::thread::sleep;
use std::time::{Duration, Instant};

use commands::{Result, say};

use super::course::Course;
use super::generators::{Generator, Program, turn_search_on};
use super::measure::{Samples, flush_disk};
use super::prose::Prose;
use super::server::Server;
use super::{Options, browser_program};

/// The page that is edited, within the content folder and without its ending.
const PAGE: &str = "chapter-0/lesson-0";

/// Times are in milliseconds.
struct Figures {
    served: Samples,
    /// Measured only for krestiki.
    on_screen: Option<Samples>,
    peak_bytes: u64,
}

pub(super) fn run(options: &Options, program: &Path, folder: &Path) -> Result<()> {
    crate::test::prepare_browsers()?;
    let mut field: Vec<Program> = vec![Generator::KrestikiWithSearch.at(program)?];
    if let Some(other) = &options.against {
        field.push(Generator::OtherKrestiki.at(other)?);
    }
    field.extend([Generator::Hugo, Generator::Zola].into_iter().filter_map(Generator::on_path));

    say(&format!(
        "\nFrom a save to its words: medians of {} saves; the ratio is to krestiki.\n",
        options.runs
    ));
    say(&format!(
        "{:<23}{:>7}{:>12}{:>19}{:>9}{:>13}{:>12}{:>19}",
        "preview", "pages", "served", "range", "ratio", "peak memory", "on screen", "range"
    ));
    for pages in &options.preview_pages {
        let course = Course::varied(pages.get());
        let mut baseline: Option<f64> = None;
        for program in &field {
            let Figures { served, on_screen, peak_bytes } =
                race(program, &course, folder, options.runs.get())?;
            let ratio = served.median() / *baseline.get_or_insert(served.median());
            let (served, on_screen) = (columns(&served), on_screen.as_ref().map(columns).unwrap_or_default());
            let (label, megabytes) = (&program.label, peak_bytes / 1_000_000);
            say(&format!("{label:<23}{pages:>7}{served}{ratio:>8.1}×{megabytes:>10} MB{on_screen}"));
        }
    }
    Ok(())
}

fn columns(times: &Samples) -> String {
    format!("{:>9.1} ms{:>16} ms", times.median(), times.range(1))
}

fn race(program: &Program, course: &Course, folder: &Path, saves: usize) -> Result<Figures> {
    let project = program.generator.write_project(folder, course)?;
    let is_krestiki = !Generator::RIVALS.contains(&program.generator);
    if is_krestiki {
        turn_search_on(&project)?;
    }
    flush_disk();
    let file = project.join(format!("content/{PAGE}.md"));
    let path = if is_krestiki { format!("/{PAGE}.html") } else { format!("/{PAGE}/") };

    let mut server = Server::start(program, &project)?;
    server.wait_for(&path, "</h1>")?;
    let served = time_until_served(&mut server, &path, &file, saves)?;
    let url = format!("http://{}{path}", server.address);
    let on_screen = if is_krestiki { Some(time_until_on_screen(&url, &file, saves)?) } else { None };
    Ok(Figures { served, on_screen, peak_bytes: server.stop()? })
}

/// Save 0 only warms up.
fn time_until_served(server: &mut Server, path: &str, file: &Path, saves: usize) -> Result<Samples> {
    let lesson = fs::read_to_string(file)?;
    let (mut times, mut chance) = (Samples::default(), Prose(0));
    for save in 0..=saves {
        // Long enough for the server to come to rest, and uneven, as some servers act on a timer's ticks.
        sleep(Duration::from_millis(1000 + chance.pick(500) as u64));
        let word = format!("served{save}x");
        let edited = lesson.replacen("\n\n", &format!("\n\n{word}\n\n"), 1);
        let started = Instant::now();
        fs::write(file, edited)?;
        server.wait_for(path, &word)?;
        if save > 0 {
            times.push(started.elapsed().as_secs_f64() * 1000.0);
        }
    }
    Ok(times)
}

fn time_until_on_screen(url: &str, file: &Path, saves: usize) -> Result<Samples> {
    let mut command = browser_program("reload-time");
    let output = command.arg(url).arg(file).arg(saves.to_string()).stderr(Stdio::inherit()).output()?;
    if !output.status.success() {
        return Err(format!("{command:?} failed ({})", output.status).into());
    }
    let mut times = Samples::default();
    for line in String::from_utf8(output.stdout)?.lines() {
        times.push(line.parse()?);
    }
    Ok(times)
}
