//! Where the checkout is, and how to run cargo in it.

use std::env;
use std::path::PathBuf;
use std::process::Command;

use commands::Result;

pub(crate) fn root() -> PathBuf {
    // Asked at run time first, as the checkout may have moved since xtask was compiled.
    let mut folder: PathBuf =
        env::var_os("CARGO_MANIFEST_DIR").unwrap_or_else(|| env!("CARGO_MANIFEST_DIR").into()).into();
    folder.pop();
    folder
}

/// The root as messages should show it: relative, when run from within the checkout.
pub(crate) fn root_as_shown() -> PathBuf {
    let (root, here) = (root(), env::current_dir().unwrap_or_default());
    here.strip_prefix(&root).map_or(root.clone(), |below| below.components().map(|_| "..").collect())
}

/// The command must not build xtask itself: Windows cannot replace a running program.
pub(crate) fn cargo() -> Command {
    let mut command = Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
    command.current_dir(root());
    command
}

pub(crate) fn run(command: &mut Command) -> Result<()> {
    match command.status() {
        Ok(status) if status.success() => Ok(()),
        Ok(status) => Err(format!("{command:?} failed ({status})").into()),
        Err(error) => Err(format!("cannot run {command:?}: {error}").into()),
    }
}

/// Cargo's target folder, wherever it has been set to be: xtask runs from a profile's folder in it.
pub(crate) fn target() -> Result<PathBuf> {
    Ok(env::current_exe()?.ancestors().nth(2).ok_or("xtask is not in a target folder")?.to_owned())
}

/// Builds the installable program as `cargo install` does, and gives its path.
pub(crate) fn release_program() -> Result<PathBuf> {
    run(cargo().args(["build", "--locked", "--release", "--package", "krestiki"]))?;
    Ok(target()?.join("release").join(format!("krestiki{}", env::consts::EXE_SUFFIX)))
}

pub(crate) fn stock_templates() -> Result<Vec<(String, String)>> {
    disk::read_templates(&root().join("templates")).map_err(|problem| problem.to_string().into())
}
