//! Joins the wasm, its glue and the loader into one classic script.
//!
//! From `file://` a browser refuses module scripts and `fetch`; this needs neither, nor a MIME type.

use std::path::Path;

use wasm_bindgen_cli_support::Bindgen;

use crate::Result;

/// Where wasm-bindgen's glue goes on to ways of fetching the wasm, none of which is needed.
const FETCHING: &str = "async function __wbg_load(";
const GLUE_ENDING: &str =
    "return { exports, imports: __wbg_get_imports(), attach: __wbg_finalize_init };\n})({});";

pub(crate) fn assemble(wasm: &Path, loader: &str) -> Result<String> {
    let mut output = Bindgen::new()
        .input_path(wasm)
        .no_modules(true)?
        .typescript(false)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate_output()?;
    let (glue, _) = output.js().split_once(FETCHING).ok_or("wasm-bindgen's glue has changed its form")?;
    let mut glue = glue.to_owned();
    // Each import's name ends in a hash, which does not compress and stands in both files.
    for (index, import) in output.wasm_mut().imports.iter_mut().enumerate() {
        let short = format!("i{index}");
        glue = glue.replace(&format!("{}:", import.name), &format!("{short}:"));
        import.name = short;
    }
    let wasm = as_text(&output.wasm_mut().emit_wasm());
    let (glue, loader) = (without_comments(&glue), without_comments(loader));
    Ok(format!(
        "(() => {{\n\"use strict\";\n{glue}{GLUE_ENDING}\nconst WASM_TEXT = \"{wasm}\";\n{loader}}})();\n"
    ))
}

/// One printable character to a byte, as the loader decodes it. Base64 would hide the wasm's repeats from
/// gzip, and weigh a quarter more.
fn as_text(bytes: &[u8]) -> String {
    let code = |byte: u8| u32::from(byte) + if byte < 92 { 35 } else { 100 };
    bytes.iter().filter_map(|&byte| char::from_u32(code(byte))).collect::<String>().replace('\\', "\\\\")
}

fn without_comments(script: &str) -> String {
    let is_code = |line: &&str| {
        !line.is_empty() && !["//", "/**", "* ", "*/"].iter().any(|start| line.starts_with(start))
    };
    script.lines().map(str::trim).filter(is_code).flat_map(|line| [line, "\n"]).collect()
}
