//! Joins the wasm, its glue and the loader into one classic script.
//!
//! From `file://` a browser refuses module scripts and `fetch`; this needs neither, nor a MIME type.

use std::collections::HashMap;
use std::path::Path;

use walrus::Module;
use wasm_bindgen_cli_support::Bindgen;

use crate::Result;
use crate::glue::{declarations, has_word, is_in_word, over_runtime};
use crate::prune::prune;

/// The name under which the wasm asks for its imports.
const GLUE_MODULE: &str = "./widget_bg.js";
/// A name as short as `start` or `memory` may also be a word in a string, or the DOM's own.
const LONGEST_KEPT: usize = 8;

pub(crate) fn assemble(wasm: &Path, runtime: &str, loader: &str) -> Result<String> {
    let mut output = Bindgen::new()
        .input_path(wasm)
        .no_modules(true)?
        .typescript(false)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate_output()?;
    let glue = over_runtime(output.js(), runtime)?.replace(GLUE_MODULE, "");
    let module = output.wasm_mut();
    prune(module, |export| has_word(&glue, export));
    let code = with_short_names(&format!("{glue}{loader}"), module);
    // Within a block, all that the code declares is local, and can be shortened.
    let code = compact::script(&format!("{{\n{code}\n}}"));
    Ok(format!("(()=>{{\"use strict\";const WASM_TEXT=\"{}\";{code}}})()\n", as_text(&module.emit_wasm())))
}

/// Renames what the script declares, and what passes between it and the wasm. Many such names end in a hash.
fn with_short_names(script: &str, module: &mut Module) -> String {
    let mut short: HashMap<String, String> = HashMap::new();
    let mut shorten = |name: &str| {
        let next = if name.len() > LONGEST_KEPT { format!("${}", short.len()) } else { name.to_owned() };
        short.entry(name.to_owned()).or_insert(next).clone()
    };
    for (name, _) in declarations(script) {
        shorten(name);
    }
    for import in module.imports.iter_mut() {
        (import.module, import.name) = (String::new(), shorten(&import.name));
    }
    module.exports.iter_mut().for_each(|export| export.name = shorten(&export.name));
    let renamed = |piece: &str| {
        let word = piece.trim_end_matches(|sign| !is_in_word(sign));
        short.get(word).map_or(word, String::as_str).to_owned() + &piece[word.len()..]
    };
    script.split_inclusive(|sign| !is_in_word(sign)).map(renamed).collect()
}

/// One printable character to a byte, as the loader decodes it. Base64 would hide the wasm's repeats from
/// gzip, and weigh a quarter more.
fn as_text(bytes: &[u8]) -> String {
    // The commonest bytes get the characters that take one byte.
    let code = |byte: u32| match byte {
        0..66 => byte + 35,
        96..122 => byte + 5,
        _ => byte + 256,
    };
    bytes
        .iter()
        .filter_map(|&byte| char::from_u32(code(byte.into())))
        .collect::<String>()
        .replace('\\', "\\\\")
}
