//! Compiles the widget into classic scripts with the wasm inside, and caches them.
//!
//! `xtask` and the installable program's build script both call [`bundle`]. [`editor`] makes the editor's file.

mod compile;
mod editor;
mod fingerprint;
mod glue;
mod prune;
mod script;
mod wasm_target;

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

use fingerprint::{SCRIPTS, fingerprint, rustc_version};
use view::Hook;
use walkdir::WalkDir;

pub use editor::{Build, editor};
pub use fingerprint::INPUTS;
pub use wasm_target::ensure_wasm_target;

pub type Result<T> = std::result::Result<T, Box<dyn Error>>;

pub struct Bundles {
    /// Games, and exercises that the build has worded.
    pub play: String,
    /// Those, and practice and analysis too.
    pub study: String,
}

/// Compiles only if an input or the compiler has changed. `within_target` is any path inside cargo's target folder.
pub fn bundle(workspace: &Path, within_target: &Path) -> Result<Bundles> {
    let folder = work_folder(within_target, "widget");
    fs::create_dir_all(&folder).map_err(|error| format!("{}: {error}", folder.display()))?;
    // Both bundles pass through one wasm file, so two builds must take turns.
    let lock = fs::File::create(folder.join("lock"))?;
    lock.lock()?;

    let stamp = folder.join("fingerprint");
    // The selector is compiled into this program, which may be older than the sources.
    let fingerprint = fingerprint(workspace, &rustc_version(workspace)?)? + Hook::SELECTOR;
    let [play, study] = ["play.js", "study.js"].map(|name| folder.join(name));
    let is_fresh =
        fs::read_to_string(&stamp).is_ok_and(|known| known == fingerprint) && play.exists() && study.exists();
    if !is_fresh {
        eprintln!("Compiling the playable board to WebAssembly. It is kept until its code changes.");
        ensure_wasm_target()?;
        fs::write(&stamp, "")?;
        let read = |name: &str| fs::read_to_string(workspace.join(SCRIPTS).join(name));
        let (runtime, loader) = (read("runtime.js")?, read("cells.js")? + &read("loader.js")?);
        let loader = loader.replace("HOOK_SELECTOR", &format!("{:?}", Hook::SELECTOR));
        for (path, features) in [(&play, ""), (&study, "study")] {
            fs::write(
                path,
                script::assemble(&compile::widget(workspace, &folder, features)?, &runtime, &loader)?,
            )?;
        }
        fs::write(&stamp, fingerprint)?;
    }
    Ok(Bundles { play: fs::read_to_string(play)?, study: fs::read_to_string(study)? })
}

/// The stock theme in this folder: each file's name within it, and its path.
pub fn theme_files(folder: &Path) -> Result<Vec<(String, PathBuf)>> {
    let mut files: Vec<(String, PathBuf)> = Vec::new();
    for entry in WalkDir::new(folder).sort_by_file_name() {
        let entry = entry?;
        let is_of_theme = |ending: &str| entry.path().extension().is_some_and(|found| found == ending);
        if entry.file_type().is_file()
            && ["html", "css", "js", "svg", "toml"].into_iter().any(is_of_theme)
            && !entry.file_name().to_string_lossy().starts_with('.')
        {
            let name =
                entry.path().strip_prefix(folder)?.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/");
            files.push((name, entry.into_path()));
        }
    }
    Ok(files)
}

/// A target folder of the wasm's own, since the cargo that called us may hold the lock on the main one.
fn work_folder(within_target: &Path, name: &str) -> PathBuf {
    let target = within_target.ancestors().find(|folder| folder.join(".rustc_info.json").exists());
    target.unwrap_or(within_target).join(name)
}

/// The program that cargo names in `variable`, or else the one on the PATH.
fn tool(variable: &str, name: &str) -> std::process::Command {
    std::process::Command::new(env::var_os(variable).unwrap_or_else(|| name.into()))
}
