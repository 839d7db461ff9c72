//! Takes out of the wasm what wasm-bindgen leaves behind and the widget cannot reach.

use walrus::{ElementItems, FunctionBuilder, FunctionId, Module};

/// Only the function table holds these. A closure that is in use has an export of its own, and no task is spawned.
/// Their crates, wasm-bindgen and js-sys, are not named, as compilers spell a crate in more than one way.
const NEVER_CALLED_INDIRECTLY: [&str; 2] = ["::convert::closures::_::invoke", "::futures::jspi::"];

pub(crate) fn prune(module: &mut Module, is_export_used: impl Fn(&str) -> bool) {
    let unused = module.exports.iter().filter(|export| !is_export_used(&export.name));
    for export in unused.map(|export| export.id()).collect::<Vec<_>>() {
        module.exports.delete(export);
    }
    empty_unused_slots(module);
    for id in module.data.iter().map(|data| data.id()).collect::<Vec<_>>() {
        blank_source_paths(&mut module.data.get_mut(id).value);
    }
    walrus::passes::gc::run(module);
}

/// The other functions must keep their places in the table, so these slots get one that traps.
fn empty_unused_slots(module: &mut Module) {
    let mut trap = FunctionBuilder::new(&mut module.types, &[], &[]);
    trap.func_body().unreachable();
    let trap = trap.finish(Vec::new(), &mut module.funcs);
    let is_unused = |id: FunctionId| {
        let name = module.funcs.get(id).name.as_deref().unwrap_or_default();
        NEVER_CALLED_INDIRECTLY.iter().any(|path| name.contains(path))
    };
    for element in module.elements.iter_mut() {
        if let ElementItems::Functions(slots) = &mut element.items {
            slots.iter_mut().filter(|slot| is_unused(**slot)).for_each(|slot| *slot = trap);
        }
    }
}

/// They are for a panic's report, and the widget's handler only traps.
fn blank_source_paths(data: &mut [u8]) {
    for text in data.split_mut(|&byte| byte == 0) {
        if text.ends_with(b".rs") && text.iter().all(u8::is_ascii_graphic) {
            text.fill(0);
        }
    }
}
