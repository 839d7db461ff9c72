//! The editor as one HTML file: its wasm, its page, and the theme, widget and starter that it builds with.

use std::fs;
use std::io::Write;
use std::num::NonZeroU64;
use std::path::Path;

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::write::GzEncoder;
use walkdir::WalkDir;
use wasm_bindgen_cli_support::Bindgen;
use xxhash_rust::xxh3::xxh3_64;

use crate::{Result, bundle, compile, ensure_wasm_target, theme_files, work_folder};

const PAGE: &str = "crates/editor/page";
const STARTER: &str = "crates/krestiki/starter";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Build {
    /// Small and fast, for authors.
    Release,
    /// Soon compiled, for tests.
    Quick,
}

/// `within_target` is any path inside cargo's target folder.
pub fn editor(workspace: &Path, within_target: &Path, build: Build) -> Result<String> {
    let widget = bundle(workspace, within_target)?;
    let mut supplies: Vec<(String, String)> =
        vec![("play.js".into(), widget.play), ("study.js".into(), widget.study)];
    for (name, path) in theme_files(&workspace.join("templates"))? {
        supplies.push((format!("templates/{name}"), fs::read_to_string(path)?));
    }
    for (name, text) in texts_in(&workspace.join(STARTER))? {
        supplies.push((format!("starter/{name}"), text));
    }
    let supplies: String = supplies.iter().map(|(name, text)| format!("{name}\0{text}\0")).collect();

    let (glue, wasm) = compiled(workspace, &work_folder(within_target, "editor-wasm"), build)?;
    let page = workspace.join(PAGE);
    let read = |name: &str| fs::read_to_string(page.join(name));
    let parts = [
        ("%icon%", BASE64_STANDARD.encode(fs::read(workspace.join("templates/favicon.svg"))?)),
        ("%styles%", texts_in(&page.join("styles"))?.into_iter().map(|(_, text)| text).collect()),
        ("%boot%", read("boot.js")?),
        ("%worker%", read("worker.js")?),
        ("%glue%", glue),
        ("%supplies%", packed(supplies.as_bytes(), build)?),
        ("%wasm%", wasm),
    ];
    Ok(parts.iter().fold(read("editor.html")?, |html, (place, text)| html.replacen(place, text, 1)))
}

/// wasm-bindgen's glue, and the packed wasm. Both are kept for as long as cargo gives the same wasm.
fn compiled(workspace: &Path, folder: &Path, build: Build) -> Result<(String, String)> {
    let profile = match build {
        Build::Release => "editor",
        Build::Quick => "editor-quick",
    };
    ensure_wasm_target()?;
    fs::create_dir_all(folder).map_err(|error| format!("{}: {error}", folder.display()))?;
    let lock = fs::File::create(folder.join("lock"))?;
    lock.lock()?;

    let wasm = compile::editor(workspace, folder, profile)?;
    let [stamp, glue_file, wasm_file] = ["hash", "js", "base64"].map(|ending| wasm.with_extension(ending));
    let hash = xxh3_64(&fs::read(&wasm)?).to_string();
    if !fs::read_to_string(&stamp).is_ok_and(|known| known == hash) {
        fs::write(&stamp, "")?;
        let mut output = Bindgen::new()
            .input_path(&wasm)
            .no_modules(true)?
            .typescript(false)
            .remove_name_section(true)
            .remove_producers_section(true)
            .generate_output()?;
        fs::write(&glue_file, output.js())?;
        fs::write(&wasm_file, packed(&output.wasm_mut().emit_wasm(), build)?)?;
        fs::write(&stamp, hash)?;
    }
    Ok((fs::read_to_string(glue_file)?, fs::read_to_string(wasm_file)?))
}

/// As `boot.js` unpacks it.
fn packed(bytes: &[u8], build: Build) -> Result<String> {
    let mut gzipped: Vec<u8> = Vec::new();
    match build {
        Build::Release => {
            let options = zopfli::Options { iteration_count: NonZeroU64::MIN, ..zopfli::Options::default() };
            zopfli::compress(options, zopfli::Format::Gzip, bytes, &mut gzipped)?;
        }
        Build::Quick => {
            let mut packer = GzEncoder::new(&mut gzipped, Compression::none());
            packer.write_all(bytes)?;
            packer.finish()?;
        }
    }
    Ok(BASE64_STANDARD.encode(gzipped))
}

/// Each file's name within the folder, and its text, in the order of the names.
fn texts_in(folder: &Path) -> Result<Vec<(String, String)>> {
    let mut texts: Vec<(String, String)> = Vec::new();
    for entry in WalkDir::new(folder).sort_by_file_name() {
        let entry = entry?;
        if entry.file_type().is_file() && !entry.file_name().to_string_lossy().starts_with('.') {
            let name = entry.path().strip_prefix(folder)?.to_string_lossy().replace('\\', "/");
            texts.push((name, fs::read_to_string(entry.path())?));
        }
    }
    Ok(texts)
}
