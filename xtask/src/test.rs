//! `cargo xtask test`.

use commands::Result;

use crate::workspace::{cargo, run as execute};

pub(crate) fn run(arguments: &[String]) -> Result<()> {
    bundler::ensure_wasm_target()?;
    // Through cargo, so that building the site never compiles the browser driver.
    execute(cargo().args(["run", "--locked", "--package", "browser", "--bin", "prepare-browsers"]))?;
    execute(cargo().args(["test", "--locked", "--workspace", "--exclude", "xtask"]).args(arguments))
}
