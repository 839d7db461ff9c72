//! Joins the wasm, its glue and the loader into one classic script.
//!
//! From `file://` a browser refuses module scripts and `fetch`; this needs neither, nor a MIME type.

use std::path::Path;

use base64::prelude::{BASE64_STANDARD, Engine};
use wasm_bindgen_cli_support::Bindgen;

use crate::Result;

pub(crate) fn assemble(wasm: &Path, loader: &str) -> Result<String> {
    let mut output = Bindgen::new()
        .input_path(wasm)
        .no_modules(true)?
        .typescript(false)
        .omit_default_module_path(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate_output()?;
    let wasm = BASE64_STANDARD.encode(output.wasm_mut().emit_wasm());
    Ok(format!(
        "(() => {{\n\"use strict\";\n{}\nconst WASM_BASE64 = \"{wasm}\";\n{loader}}})();\n",
        output.js()
    ))
}
