//! wasm-bindgen's glue, cut down to what it made for this wasm, over the helpers in `widget/js/runtime.js`.

use crate::Result;

const OPENING: &str = "(function(exports) {";
/// The runtime has this number too.
const FIRST_FREE_SLOT: &str = "idx < 1028";
/// What the glue calls when the wasm drops a closure.
const RELEASE: &str = "_wbg_cb_unref";
/// How the names of the declarations that are kept begin.
const KEPT: [&str; 4] = ["start", "__wbg_get_imports", "wasm_bindgen__convert__", "__wbindgen_enum_"];
/// The runtime's `passStringToWasm0` needs neither.
const ALLOCATORS: &str = ", wasm.__wbindgen_malloc, wasm.__wbindgen_realloc";

pub(crate) fn over_runtime(generated: &str, runtime: &str) -> Result<String> {
    let body = generated.split_once(OPENING).filter(|_| generated.contains(FIRST_FREE_SLOT));
    let (_, body) = body.ok_or("wasm-bindgen's glue has changed its form")?;
    let (kept, dropped): (Vec<_>, Vec<_>) = declarations(body)
        .into_iter()
        .partition(|(name, _)| KEPT.iter().any(|start| name.starts_with(start)));
    let glue = kept.into_iter().map(|(_, text)| text).collect::<String>().replace(ALLOCATORS, "");
    let is_lost = |name: &&str| has_word(&glue, name) && !has_word(runtime, name);
    match dropped.iter().map(|(name, _)| *name).chain([RELEASE]).find(is_lost) {
        Some(name) => {
            Err(format!("wasm-bindgen's glue needs `{name}`: add it to widget/js/runtime.js").into())
        }
        None => Ok(format!("{runtime}{glue}")),
    }
}

/// The name and the lines of each function and variable that is declared outside all braces.
pub(crate) fn declarations(script: &str) -> Vec<(&str, String)> {
    let mut found: Vec<(&str, String)> = Vec::new();
    let (mut depth, mut is_in_declaration) = (0, false);
    for line in script.lines().map(str::trim) {
        if depth == 0 {
            let declared = ["function ", "const ", "let "].iter().find_map(|word| line.strip_prefix(word));
            is_in_declaration = declared.is_some();
            found.extend(declared.and_then(|rest| words(rest).next()).map(|name| (name, String::new())));
        }
        if let (true, Some((_, lines))) = (is_in_declaration, found.last_mut()) {
            lines.extend([line, "\n"]);
        }
        depth = (depth + line.matches('{').count()).saturating_sub(line.matches('}').count());
    }
    found
}

pub(crate) fn is_in_word(sign: char) -> bool {
    sign.is_ascii_alphanumeric() || sign == '_'
}

fn words(script: &str) -> impl Iterator<Item = &str> {
    script.split(|sign| !is_in_word(sign))
}

pub(crate) fn has_word(script: &str, word: &str) -> bool {
    words(script).any(|other| other == word)
}

#[cfg(test)]
mod tests {
    use super::*;

    const GENERATED: &str = "let all = (function(exports) {
        function start(text) {
            wasm.start(pass(text, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc));
        }
        exports.start = start;
        function pass(text) { if (idx < 1028) {} }
        let unused = 0;";

    #[test]
    fn the_runtime_stands_in_for_the_helpers() {
        let glue = over_runtime(GENERATED, "const pass = 0;\n").unwrap();
        assert_eq!(glue, "const pass = 0;\nfunction start(text) {\nwasm.start(pass(text));\n}\n");
    }

    #[test]
    fn glue_that_the_runtime_cannot_serve_is_refused() {
        let refusal = |generated: &str| over_runtime(generated, "").unwrap_err().to_string();
        assert!(refusal(GENERATED).contains("needs `pass`"));
        assert!(refusal(&GENERATED.replace("1028", "132")).contains("changed its form"));
    }
}
