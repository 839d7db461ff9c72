//! Whether cost grows faster than the work: inputs that invite it, each at one size and at ten times that.

use std::path::Path;
use std::process::Command;

use commands::{Result, say};
use jpeg_encoder::{ColorType, Encoder};

use super::generators::{Generator, Program, write_file};
use super::measure::{Samples, measure};
use super::prose::Prose;
use super::{LARGER_BY, Options};

struct Case {
    name: &'static str,
    size: usize,
    /// Fills a content folder with this many.
    write: fn(&Path, usize) -> Result<()>,
    only_checks: bool,
}

const CASES: [Case; 4] = [
    Case { name: "game trees on one page", size: 200, write: game_trees, only_checks: false },
    Case { name: "nested folders", size: 6, write: nested_folders, only_checks: false },
    Case { name: "files of one name", size: 500, write: files_of_one_name, only_checks: false },
    Case { name: "photos, `check`", size: 20, write: photos, only_checks: true },
];

pub(super) fn run(options: &Options, program: &Path, folder: &Path) -> Result<()> {
    let mut field: Vec<Program> = vec![Generator::Krestiki.at(program)?];
    if let Some(other) = &options.against {
        field.push(Generator::OtherKrestiki.at(other)?);
    }
    say(&format!("\nTen times the input: medians of {} pairs run in turn.\n", options.runs));
    say(&format!("{:<24}{:<23}{:>5}{:>10}{:>10}{:>8}", "input", "generator", "N", "N", "10 N", "ratio"));
    for (number, case) in CASES.iter().enumerate() {
        let [small, large] = ["small", "large"].map(|size| folder.join(format!("{number}-{size}")));
        (case.write)(&small.join("content"), case.size)?;
        (case.write)(&large.join("content"), case.size * LARGER_BY)?;
        for (entrant, program) in field.iter().enumerate() {
            let (mut short, mut long) = (Samples::default(), Samples::default());
            // Round 0 only warms up.
            for round in 0..=options.runs.get() {
                let out = format!("out-{entrant}-{round}");
                let arguments: &[&str] =
                    if case.only_checks { &["check"] } else { &["build", "--out", &out] };
                for (project, times) in [(&small, &mut short), (&large, &mut long)] {
                    let cost = measure(Command::new(&program.path).args(arguments), project)?;
                    if round > 0 {
                        times.push(cost.seconds);
                    }
                }
            }
            let (short, long, ratio) = (short.median(), long.median(), long.ratios_to(&short).median());
            let (Case { name, size, .. }, label) = (case, &program.label);
            say(&format!("{name:<24}{label:<23}{size:>5}{short:>8.3} s{long:>8.3} s{ratio:>7.1}×"));
        }
    }
    Ok(())
}

/// Each beside a sentence for the solver to check.
fn game_trees(content: &Path, count: usize) -> Result<()> {
    let tree = "Нолик стоит на B2.\n\n```game-tree\nX O X\n. O .\n. X O\n```\n\n";
    Ok(write_file(&content.join("index.md"), format!("# Деревья\n\n{}", tree.repeat(count)))?)
}

/// One within another, each with a page.
fn nested_folders(content: &Path, depth: usize) -> Result<()> {
    for level in 0..=depth {
        write_file(&content.join("a/".repeat(level)).join("index.md"), format!("# Глава {level}\n"))?;
    }
    Ok(())
}

/// Each folder's lesson has wiki links to its own notes, by name alone, and to the next folder's.
fn files_of_one_name(content: &Path, count: usize) -> Result<()> {
    for number in 0..count {
        // In chapters, as a menu of thousands on each page would be the larger cost.
        let folder = content.join(format!("chapter-{}/topic-{number}", number / 50));
        let links = format!("# Урок {number}\n\n[[notes]] и [[topic-{}/notes]].\n", (number + 1) % count);
        write_file(&folder.join("index.md"), links)?;
        write_file(&folder.join("notes.md"), format!("# Заметки {number}\n"))?;
    }
    Ok(())
}

/// Of six megapixels, so that a build would make small copies. No two are the same file.
fn photos(content: &Path, count: usize) -> Result<()> {
    const WIDTH: u16 = 3000;
    const HEIGHT: u16 = 2000;
    let mut chance = Prose(0);
    let grain = |_| 120 + chance.pick(16) as u8;
    let pixels: Vec<u8> = (0..usize::from(WIDTH) * usize::from(HEIGHT)).map(grain).collect();
    let mut photo: Vec<u8> = Vec::new();
    Encoder::new(&mut photo, 80).encode(&pixels, WIDTH, HEIGHT, ColorType::Luma)?;

    // A comment segment, put after the two bytes that open a JPEG, holds the photo's number.
    let (opening, rest) = photo.split_at(2);
    let mut page = "# Фотографии\n\n".to_owned();
    for number in 0..count {
        let comment = [b"\xff\xfe\x00\x0a", format!("{number:08}").as_bytes()].concat();
        write_file(&content.join(format!("{number}.jpg")), [opening, &comment, rest].concat())?;
        page += &format!("![Фотография {number}]({number}.jpg)\n\n");
    }
    Ok(write_file(&content.join("index.md"), page)?)
}
