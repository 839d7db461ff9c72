//! The wasm as readers get it, taken back out of the finished scripts.

use std::path::Path;

use wasmparser::{Validator, WasmFeatures};

fn modules() -> [Vec<u8>; 2] {
    let workspace = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let bundles = bundler::bundle(&workspace, Path::new(env!("CARGO_TARGET_TMPDIR"))).unwrap();
    [bundles.play, bundles.study].map(|script| {
        let text =
            script.split_once("WASM_TEXT=\"").unwrap().1.split('"').next().unwrap().replace("\\\\", "\\");
        let offset = |sign: char| match sign {
            ..='d' => 35,
            'e'..='~' => 5,
            _ => 256,
        };
        text.chars().map(|sign| u8::try_from(sign as u32 - offset(sign)).unwrap()).collect()
    })
}

#[test]
fn the_wasm_needs_only_what_the_oldest_supported_browsers_have() {
    // Chrome 75, Firefox 79 and Safari 15 have all of these.
    let supported = WasmFeatures::WASM1
        | WasmFeatures::SIGN_EXTENSION
        | WasmFeatures::SATURATING_FLOAT_TO_INT
        | WasmFeatures::BULK_MEMORY;
    for module in modules() {
        Validator::new_with_features(supported).validate_all(&module).map(drop).unwrap();
    }
}

#[test]
fn the_wasm_holds_no_number_formatting_panic_report_or_path_of_this_computer() {
    let home = std::env::home_dir().unwrap().join(".cargo");
    for module in modules() {
        let text = String::from_utf8_lossy(&module);
        // The first is the digit table of `core::fmt`.
        for unwanted in
            ["00010203040506", "panicked", "index out of bounds", ".rs\0", &home.to_string_lossy()]
        {
            assert!(!text.contains(unwanted), "{unwanted}");
        }
    }
}
