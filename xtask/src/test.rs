//! `cargo xtask test`.

use commands::Result;

use crate::workspace::{cargo, run as execute};

pub(crate) fn run(arguments: &[String]) -> Result<()> {
    bundler::ensure_wasm_target()?;
    prepare_browsers()?;
    execute(cargo().args(["test", "--locked", "--workspace", "--exclude", "xtask"]).args(arguments))
}

/// Through cargo, so that building the site never compiles the browser driver.
pub(crate) fn prepare_browsers() -> Result<()> {
    execute(cargo().args(["run", "--locked", "--package", "browser", "--bin", "prepare-browsers"]))
}
