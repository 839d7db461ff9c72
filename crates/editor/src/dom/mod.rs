//! The only part that touches the browser: it turns what happens there into events, paints, and runs effects.

mod disk;
mod frame;
mod input;
mod paint;
mod store;
mod textarea;
mod worker;
mod writing;

use std::cell::RefCell;

use js_sys::futures::spawn_local;
use js_sys::{Date, Function, Math};
use problem::Lang;
use wasm_bindgen::prelude::*;
use web_sys::{Document, EventTarget, Window};

pub use worker::{answer, prepare_builder};

use crate::{Editor, Effect, Event, Supplies};

const LANGUAGE_KEY: &str = "krestiki-editor-language";

thread_local! {
    static EDITOR: RefCell<Option<Editor>> = const { RefCell::new(None) };
}

/// `new_worker` gives a worker that runs this same wasm.
#[wasm_bindgen]
pub fn start(supplies: &str, new_worker: Function) {
    worker::start(new_worker);
    let tab_id = format!("{:x}{:08x}", Date::now() as u64, (Math::random() * f64::from(u32::MAX)) as u32);
    EDITOR.set(Some(Editor::new(Supplies::unpack(supplies), language(), tab_id)));
    spawn_local(async {
        send(Event::Started(store::latest().await));
        input::listen_to_page();
        writing::listen_to_writing();
        frame::listen_to_frames();
        store::listen_to_other_tabs();
        textarea::element().focus().ok();
        textarea::scroll_to_top();
    });
}

/// An effect may send another event at once, so the editor is not borrowed while they run.
fn send(event: Event) {
    let effects = with_editor(|editor| editor.handle(event));
    let (view, lang, is_idle) = with_editor(|editor| (editor.view(), editor.lang(), editor.is_idle()));
    paint::paint(view, lang);
    paint::show_idle(is_idle && !disk::is_reading());
    effects.into_iter().for_each(run);
}

fn run(effect: Effect) {
    match effect {
        Effect::ShowText { text, selection } => textarea::show(&text, selection),
        Effect::ScrollTextToTop => textarea::scroll_to_top(),
        Effect::Replace { range, text, selection } => textarea::replace(range, &text, selection),
        Effect::Select(selection) => textarea::reveal(selection),
        Effect::Ask(request) => worker::ask(&request),
        Effect::RestartBuilder => worker::restart(),
        Effect::ShowPreview { page, cursor } => frame::show(page, cursor),
        Effect::ScrollPreview(cursor) => frame::scroll_to(cursor),
        Effect::Print(page) => frame::print(&page),
        Effect::Pick(picker) => disk::pick(picker),
        Effect::Download { name, bytes } => disk::download(&name, &bytes),
        Effect::Store(write) => spawn_local(async { send(Event::Written(store::write(write).await)) }),
        Effect::ListCourses => spawn_local(list_courses()),
        Effect::LoadCourse(id) => spawn_local(async move { send(Event::Loaded(store::load(&id).await)) }),
        Effect::ForgetCourse(id) => spawn_local(async move {
            store::forget(&id).await.ok();
            list_courses().await;
        }),
        Effect::RememberLanguage(lang) => {
            if let Ok(Some(storage)) = window().local_storage() {
                storage.set_item(LANGUAGE_KEY, lang.code()).ok();
            }
        }
    }
}

async fn list_courses() {
    let locale = with_editor(|editor| editor.lang().code());
    let date =
        |time: u64| Date::new(&(time as f64).into()).to_locale_string(locale, &JsValue::UNDEFINED).into();
    let headers = store::headers().await.unwrap_or_default().into_iter();
    send(Event::Listed(headers.map(|header| (header.clone(), date(header.written_at))).collect()));
}

/// The one that she chose, or else the browser's.
fn language() -> Lang {
    let chosen =
        window().local_storage().ok().flatten().and_then(|storage| storage.get_item(LANGUAGE_KEY).ok()?);
    match chosen.or_else(|| window().navigator().language()) {
        Some(code) if code.starts_with("ru") => Lang::Russian,
        _ => Lang::English,
    }
}

fn with_editor<T>(work: impl FnOnce(&mut Editor) -> T) -> T {
    EDITOR.with_borrow_mut(|editor| work(editor.as_mut().expect("the editor has started")))
}

fn window() -> Window {
    web_sys::window().expect("this runs in the page")
}

fn document() -> Document {
    window().document().expect("a window has a document")
}

/// An element that `editor.html` always has.
fn part<T: JsCast>(selector: &str) -> T {
    document().query_selector(selector).ok().flatten().expect("the page has this part").unchecked_into()
}

/// For as long as the target lives.
fn listen<E: JsCast>(target: &EventTarget, kind: &str, handle: impl Fn(E) + 'static) {
    let listener = Closure::<dyn Fn(JsValue)>::new(move |event: JsValue| handle(event.unchecked_into()));
    target.add_event_listener_with_callback(kind, listener.into_js_value().unchecked_ref()).ok();
}
