//! `cargo xtask test`.

use commands::Result;

use crate::workspace::{cargo, run as execute};

pub(crate) fn run(arguments: &[String]) -> Result<()> {
    bundler::ensure_wasm_target()?;
    execute(cargo().args(["test", "--locked", "--workspace", "--exclude", "xtask"]).args(arguments))
}
