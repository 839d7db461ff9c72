//! The courses in IndexedDB, in the form that `keeping` describes.

use js_sys::futures::JsFuture;
use js_sys::{Array, Date, Promise, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{
    BroadcastChannel, IdbDatabase, IdbKeyRange, IdbObjectStore, IdbOpenDbRequest, IdbRequest, IdbTransaction,
    IdbTransactionMode, MessageEvent,
};

use super::{listen, send, window};
use crate::Event;
use crate::files::Tree;
use crate::keeping::{FORMAT, Header, Stored, Write, Written};
use crate::protocol::{decode, encode};

const NAME: &str = "krestiki-editor";
const HEADERS: &str = "courses";
const FILES: &str = "files";

thread_local! {
    /// Another edition of the editor may encode a write otherwise, and so has another channel.
    static OTHER_TABS: Option<BroadcastChannel> =
        BroadcastChannel::new(concat!("krestiki-editor-", env!("CARGO_PKG_VERSION"))).ok();
}

struct Transaction {
    whole: IdbTransaction,
    headers: IdbObjectStore,
    files: IdbObjectStore,
}

impl Transaction {
    /// Each has its own connection, so a store that was cleared meanwhile is simply made again.
    async fn begin(mode: IdbTransactionMode) -> Result<Transaction, JsValue> {
        let opening = window().indexed_db()?.ok_or(JsValue::NULL)?.open_with_u32(NAME, FORMAT)?;
        listen(&opening, "upgradeneeded", |event: web_sys::Event| {
            let request = event.target().map(JsCast::unchecked_into::<IdbOpenDbRequest>);
            if let Some(Ok(database)) = request.map(|request| request.result()) {
                for name in [HEADERS, FILES] {
                    database.unchecked_ref::<IdbDatabase>().create_object_store(name).ok();
                }
            }
        });
        let database: IdbDatabase = result(&opening).await?.unchecked_into();
        let whole = database
            .transaction_with_str_sequence_and_mode(&Array::of2(&HEADERS.into(), &FILES.into()), mode);
        // It closes once the transaction has ended.
        database.close();
        let whole = whole?;
        Ok(Transaction { headers: whole.object_store(HEADERS)?, files: whole.object_store(FILES)?, whole })
    }

    async fn end(self) -> Result<JsValue, JsValue> {
        let ended = Promise::new(&mut |resolve, reject| {
            self.whole.set_oncomplete(Some(&resolve));
            self.whole.set_onabort(Some(&reject));
        });
        JsFuture::from(ended).await
    }

    fn put(&self, Write { header, changes }: &Write) -> Result<(), JsValue> {
        self.headers.put_with_key(&header.to_json().into(), &header.id.as_str().into())?;
        for (path, bytes) in changes {
            let key = JsValue::from(format!("{}/{path}", header.id));
            match bytes {
                Some(bytes) => self.files.put_with_key(&Uint8Array::from(&bytes[..]), &key)?,
                None => self.files.delete(&key)?,
            };
        }
        Ok(())
    }
}

async fn result(request: &IdbRequest) -> Result<JsValue, JsValue> {
    let answered = Promise::new(&mut |resolve, reject| {
        request.set_onsuccess(Some(&resolve));
        request.set_onerror(Some(&reject));
    });
    JsFuture::from(answered).await?;
    request.result()
}

/// `0` is the sign after `/`.
fn keys_of(id: &str) -> Result<IdbKeyRange, JsValue> {
    IdbKeyRange::bound(&format!("{id}/").into(), &format!("{id}0").into())
}

/// Newest first.
pub(super) async fn headers() -> Result<Vec<Header>, JsValue> {
    let store = Transaction::begin(IdbTransactionMode::Readonly).await?;
    let all: Array = result(&store.headers.get_all()?).await?.unchecked_into();
    let mut headers: Vec<Header> =
        all.iter().filter_map(|text| Header::from_json(&text.as_string()?)).collect();
    headers.sort_by_key(|header| std::cmp::Reverse(header.written_at));
    Ok(headers)
}

pub(super) async fn latest() -> Option<Stored> {
    load(&headers().await.ok()?.first()?.id).await
}

pub(super) async fn load(id: &str) -> Option<Stored> {
    let store = Transaction::begin(IdbTransactionMode::Readonly).await.ok()?;
    let header = Header::from_json(&result(&store.headers.get(&id.into()).ok()?).await.ok()?.as_string()?)?;
    let range = keys_of(id).ok()?;
    let keys: Array = result(&store.files.get_all_keys_with_key(&range).ok()?).await.ok()?.unchecked_into();
    let contents: Array = result(&store.files.get_all_with_key(&range).ok()?).await.ok()?.unchecked_into();
    let mut files = Tree::new();
    for (key, bytes) in keys.iter().zip(contents.iter()) {
        let path = key.as_string()?.split_once('/')?.1.to_owned();
        files.insert(path, bytes.dyn_into::<Uint8Array>().ok()?.to_vec().into());
    }
    Some(Stored { header, files })
}

pub(super) async fn write(mut write: Write) -> Written {
    write.header.written_at = Date::now() as u64;
    let written = try_write(&write).await.unwrap_or(Written::Refused);
    // No other tab can have a course that was not stored before.
    if written == Written::Done && write.header.revision > 1 {
        OTHER_TABS
            .with(|tabs| tabs.as_ref()?.post_message(&Uint8Array::from(encode(&write).as_slice())).ok());
    }
    written
}

async fn try_write(write: &Write) -> Result<Written, JsValue> {
    let store = Transaction::begin(IdbTransactionMode::Readwrite).await?;
    let stored = result(&store.headers.get(&write.header.id.as_str().into())?).await?.as_string();
    if let Some(obstacle) = write.obstacle(stored.as_deref()) {
        return Ok(obstacle);
    }
    if let Err(error) = store.put(write) {
        store.whole.abort()?;
        return Err(error);
    }
    store.end().await?;
    Ok(Written::Done)
}

pub(super) async fn forget(id: &str) -> Result<JsValue, JsValue> {
    let store = Transaction::begin(IdbTransactionMode::Readwrite).await?;
    store.headers.delete(&id.into())?;
    store.files.delete(&keys_of(id)?.into())?;
    store.end().await
}

pub(super) fn listen_to_other_tabs() {
    let Some(tabs) = OTHER_TABS.with(Clone::clone) else { return };
    listen(&tabs, "message", |message: MessageEvent| {
        if let Some(write) =
            message.data().dyn_into::<Uint8Array>().ok().and_then(|bytes| decode(&bytes.to_vec()))
        {
            send(Event::WrittenElsewhere(write));
        }
    });
}
