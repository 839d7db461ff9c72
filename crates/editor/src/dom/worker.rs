//! Both ends of the line to the builder. `page/worker.js` joins them.

use std::cell::RefCell;

use js_sys::{Array, Function, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{MessageEvent, Worker};

use super::{listen, send};
use crate::protocol::{Request, decode, encode};
use crate::{Builder, Event, Supplies};

thread_local! {
    /// In the page: what makes a worker, and the one that is running.
    static WORKER: RefCell<Option<(Function, Worker)>> = const { RefCell::new(None) };
    /// In the worker.
    static BUILDER: RefCell<Option<Builder>> = const { RefCell::new(None) };
}

pub(super) fn start(new_worker: Function) {
    let worker: Worker = new_worker.call0(&JsValue::NULL).expect("the browser has workers").unchecked_into();
    listen(&worker, "message", |message: MessageEvent| {
        let reply = message.data().dyn_into::<Uint8Array>().ok().and_then(|bytes| decode(&bytes.to_vec()));
        send(reply.map_or(Event::BuilderCrashed, Event::Replied));
    });
    WORKER.set(Some((new_worker, worker)));
}

pub(super) fn restart() {
    if let Some((new_worker, worker)) = WORKER.take() {
        worker.terminate();
        start(new_worker);
    }
}

pub(super) fn ask(request: &Request) {
    let bytes = Uint8Array::from(encode(request).as_slice());
    WORKER.with_borrow(|running| {
        let (_, worker) = running.as_ref()?;
        worker.post_message_with_transfer(&bytes, &Array::of1(&bytes.buffer())).ok()
    });
}

#[wasm_bindgen]
pub fn prepare_builder(supplies: &str) {
    BUILDER.set(Some(Builder::new(Supplies::unpack(supplies).stock())));
}

#[wasm_bindgen]
pub fn answer(request: Vec<u8>) -> Vec<u8> {
    let decoded: Request = decode(&request).expect("the page sends only requests");
    // It may hold a whole course, and the build needs the memory.
    drop(request);
    BUILDER.with_borrow_mut(|builder| encode(&builder.as_mut().expect("it was prepared").answer(decoded)))
}
