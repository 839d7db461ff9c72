//! `cargo xtask package`: the program, the editor, the manual and the stock templates in the system's usual kind of archive.

use std::env::consts::{ARCH, EXE_SUFFIX, OS};
use std::fs::{self, File};
use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use commands::Result;
use flate2::Compression;
use flate2::write::GzEncoder;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::workspace;

struct Entry {
    name: String,
    mode: u32,
    bytes: Vec<u8>,
}

/// Prints the archive's path, and nothing else, on standard output.
pub(crate) fn run() -> Result<()> {
    let name = format!("krestiki-{}-{OS}-{ARCH}", env!("CARGO_PKG_VERSION"));
    let entries = entries(&name)?;
    let folder = workspace::target()?.join("archives");
    fs::create_dir_all(&folder)?;
    let path = folder.join(name + if cfg!(windows) { ".zip" } else { ".tar.gz" });
    let write = if cfg!(windows) { write_zip } else { write_tar };
    write(File::create(&path)?, &entries)?;
    commands::say(&path.display().to_string());
    Ok(())
}

fn entries(folder: &str) -> Result<Vec<Entry>> {
    let root = workspace::root();
    let mut documents: Vec<String> =
        ["LICENSE", "README.md", ".github/workflows/pages.yml"].map(str::to_owned).into();
    for file in fs::read_dir(root.join("docs"))? {
        documents.push(format!("docs/{}", file?.file_name().to_string_lossy()));
    }
    documents.sort();
    let program = if cfg!(target_os = "linux") { static_program()? } else { workspace::release_program()? };
    let mut entries = vec![
        Entry { name: format!("{folder}/krestiki{EXE_SUFFIX}"), mode: 0o755, bytes: fs::read(program)? },
        Entry { name: format!("{folder}/START.txt"), mode: 0o644, bytes: start_text().into() },
    ];
    let editor = crate::editor::page(bundler::Build::Release)?;
    entries.push(Entry { name: format!("{folder}/editor.html"), mode: 0o644, bytes: editor.into() });
    for name in documents {
        entries.push(Entry {
            name: format!("{folder}/{name}"),
            mode: 0o644,
            bytes: fs::read(root.join(name))?,
        });
    }
    // Not as `templates`, which would go on overriding a later version's.
    for (name, text) in workspace::stock_templates()? {
        entries.push(Entry {
            name: format!("{folder}/stock-templates/{name}"),
            mode: 0o644,
            bytes: text.into(),
        });
    }
    Ok(entries)
}

/// With musl inside, it runs on any Linux, however old its C library.
fn static_program() -> Result<PathBuf> {
    let target = format!("{ARCH}-unknown-linux-musl");
    if Command::new("musl-gcc").arg("--version").output().is_err() {
        let help = "help: install it; on Debian, `sudo apt-get install musl-tools`";
        return Err(format!("the static program's allocator is compiled by musl-gcc\n{help}").into());
    }
    // If there is no rustup, cargo says what is missing.
    Command::new("rustup").args(["target", "add", &target]).stdout(Stdio::null()).status().ok();
    let build = ["build", "--locked", "--release", "--package", "krestiki", "--target", &target];
    workspace::run(workspace::cargo().args(build))?;
    Ok(workspace::target()?.join(target).join("release/krestiki"))
}

/// With a byte order mark and line ends that any Notepad reads.
fn start_text() -> String {
    format!("\u{feff}{}", include_str!("START.txt").replace('\n', "\r\n"))
}

fn write_tar(file: File, entries: &[Entry]) -> Result<()> {
    let mut archive = tar::Builder::new(GzEncoder::new(file, Compression::default()));
    for Entry { name, mode, bytes } in entries {
        let mut header = tar::Header::new_gnu();
        header.set_size(bytes.len() as u64);
        header.set_mode(*mode);
        header.set_mtime(tar::DETERMINISTIC_TIMESTAMP);
        header.set_uid(0);
        header.set_gid(0);
        archive.append_data(&mut header, name, bytes.as_slice())?;
    }
    archive.into_inner()?.finish()?;
    Ok(())
}

fn write_zip(file: File, entries: &[Entry]) -> Result<()> {
    let mut archive = ZipWriter::new(file);
    for Entry { name, mode, bytes } in entries {
        archive.start_file(name, SimpleFileOptions::default().unix_permissions(*mode))?;
        archive.write_all(bytes)?;
    }
    archive.finish()?;
    Ok(())
}
