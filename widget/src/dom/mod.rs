//! The thin layer over web-sys: it finds the boards, turns DOM events into [`crate::Event`]s and shows scenes.

mod input;
mod live;
mod paint;
mod study;

use alloc::boxed::Box;

use view::{Phrases, Record};
use wasm_bindgen::prelude::{JsCast, wasm_bindgen};
use web_sys::{Element, Window};

use crate::{Analysis, Exercise, Game, Practice, Tool};
use live::Live;

/// Guards the code that the smaller bundle leaves out.
const HAS_STUDY: bool = cfg!(feature = "study");

#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[cfg(not(test))]
#[panic_handler]
fn trap(_: &core::panic::PanicInfo) -> ! {
    core::arch::wasm32::unreachable()
}

/// Brings every board under `page` to life. They last as long as the page, so nothing is ever freed.
#[wasm_bindgen]
#[expect(unreachable_pub, reason = "the loader calls it")]
pub fn start(window: &Window, page: &Element, packed_phrases: &str) {
    let phrases: &'static Phrases = Box::leak(Box::new(Phrases::unpack(packed_phrases)));
    let mut is_address_free = true;
    for root in find(page, "[data-game],[data-exercise],[data-practice],[data-analysis]") {
        let Some(tool) = tool_for(&root) else { continue };
        let owns_address =
            HAS_STUDY && root.has_attribute("data-analysis") && core::mem::take(&mut is_address_free);
        Live::mount(window.clone(), root, tool, phrases, owns_address);
    }
}

fn tool_for(root: &Element) -> Option<Box<dyn Tool>> {
    Some(if let Some(position) = root.get_attribute("data-exercise") {
        Box::new(Exercise::new(Record::parse_position(&position)?))
    } else if HAS_STUDY && let Some(record) = root.get_attribute("data-analysis") {
        Box::new(Analysis::new(Record::parse(&record)?))
    } else if HAS_STUDY && root.has_attribute("data-practice") {
        Box::new(Practice::default())
    } else {
        Box::new(Game::default())
    })
}

fn find(root: &Element, selector: &str) -> impl Iterator<Item = Element> + use<> {
    let nodes = root.query_selector_all(selector).ok();
    (0..).map_while(move |index| Some(nodes.as_ref()?.get(index)?.unchecked_into()))
}
