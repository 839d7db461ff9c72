//! The thin layer over web-sys: it finds the boards, turns DOM events into [`crate::Event`]s and shows scenes.

mod history;
mod input;
mod live;
mod paint;
mod study;

use alloc::boxed::Box;

use view::{Bundle, Hook, Phrases, Setting};
use wasm_bindgen::prelude::{JsCast, wasm_bindgen};
use web_sys::{Element, Window};

use crate::tool_for;
use live::Live;

/// Guards the code that the smaller bundle leaves out.
const HAS_STUDY: bool = cfg!(feature = "study");
const BUNDLE: Bundle = if HAS_STUDY { Bundle::Study } else { Bundle::Play };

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
    let phrases: &'static Phrases = Box::leak(Box::new(Phrases::unpack(packed_phrases, BUNDLE)));
    let mut is_address_free = true;
    for (index, root) in (0..).zip(find(page, Hook::SELECTOR)) {
        let hooked = Hook::ALL.iter().find_map(|&hook| Some((hook, root.get_attribute(hook.attribute())?)));
        let Some((hook, start)) = hooked else { continue };
        let hint = find(&root, ".own-hint").next().and_then(|hint| hint.text_content());
        let Some(tool) = tool_for(hook, &start, hint, BUNDLE) else { continue };
        let owns_address = HAS_STUDY && hook == Hook::Analysis && core::mem::take(&mut is_address_free);
        Live::mount(window.clone(), root, index, tool, phrases, owns_address);
    }
}

/// `None` for a radio button that is not one of ours.
fn setting_of(radio: &Element) -> Option<Setting> {
    Setting::named(&radio.get_attribute("name")?, &radio.get_attribute("value")?, BUNDLE)
}

fn find(root: &Element, selector: &str) -> impl Iterator<Item = Element> + use<> {
    let nodes = root.query_selector_all(selector).ok();
    (0..).map_while(move |index| Some(nodes.as_ref()?.get(index)?.unchecked_into()))
}
