//! The thin layer over web-sys: it finds the boards, turns DOM events into [`crate::Event`]s and shows scenes.

mod history;
mod input;
mod live;
mod paint;
mod study;

use alloc::boxed::Box;

use lol_alloc::{FreeListAllocator, LockedAllocator};
use view::{Bundle, Hook, Phrases, Remark, Setting};
use wasm_bindgen::prelude::{JsCast, wasm_bindgen};
use web_sys::{Element, NodeList, Window};

use crate::tool_for;
use live::Live;

/// Guards the code that the smaller bundle leaves out.
const HAS_STUDY: bool = cfg!(feature = "study");
const BUNDLE: Bundle = if HAS_STUDY { Bundle::Study } else { Bundle::Play };

#[global_allocator]
static ALLOCATOR: LockedAllocator<FreeListAllocator> = LockedAllocator::new(FreeListAllocator::new());

#[cfg(not(test))]
#[panic_handler]
fn trap(_: &core::panic::PanicInfo) -> ! {
    core::arch::wasm32::unreachable()
}

/// Brings the boards with these roots to life. They last as long as the page, so nothing is ever freed.
#[wasm_bindgen]
#[expect(unreachable_pub, reason = "the loader calls it")]
pub fn start(window: Window, roots: NodeList, packed_phrases: &str) {
    let phrases: &'static Phrases = Box::leak(Box::new(Phrases::unpack(packed_phrases, BUNDLE)));
    let mut is_address_free = true;
    for (index, root) in (0..).zip(elements(Some(roots))) {
        let hooked = Hook::ALL.iter().find_map(|&hook| Some((hook, root.get_attribute(hook.attribute())?)));
        let Some((hook, start)) = hooked else { continue };
        let remarks = root.get_attribute(Remark::ATTRIBUTE);
        let Some(tool) = tool_for(hook, &start, remarks, BUNDLE) else { continue };
        let owns_address = HAS_STUDY && hook == Hook::Analysis && core::mem::take(&mut is_address_free);
        Live::mount(window.clone(), root, index, tool, phrases, owns_address);
    }
}

/// `None` for a radio button that is not one of ours.
fn setting_of(radio: &Element) -> Option<Setting> {
    Setting::named(&radio.get_attribute("name")?, &radio.get_attribute("value")?, BUNDLE)
}

fn find(root: &Element, selector: &str) -> impl Iterator<Item = Element> + use<> {
    elements(root.query_selector_all(selector).ok())
}

fn elements(nodes: Option<NodeList>) -> impl Iterator<Item = Element> {
    (0..).map_while(move |index| Some(nodes.as_ref()?.get(index)?.unchecked_into()))
}
