//! Files that come from the author's disk, and those that go to it.

use std::cell::Cell;

use js_sys::futures::{JsFuture, spawn_local};
use js_sys::{Array, Reflect, Uint8Array};
use problem::kinds::Opening;
use web_sys::{Blob, BlobPropertyBag, File, FileList, HtmlElement, HtmlInputElement, Url};

use super::{paint, part, send};
use crate::files::{Bytes, Tree, check_limits};
use crate::opening::course_paths;
use crate::{Event, Picker};

thread_local! {
    static READINGS: Cell<usize> = const { Cell::new(0) };
}

/// A file or a folder by name, and why it cannot be read.
type Refusal = (String, Opening);

pub(super) fn input_of(picker: Picker) -> HtmlInputElement {
    part(match picker {
        Picker::Files => "input[data-action=open]",
        Picker::Folder => "input[data-action=open-folder]",
        Picker::Photos => "input[data-action=open-photos]",
    })
}

pub(super) fn pick(picker: Picker) {
    input_of(picker).click();
}

pub(super) fn is_reading() -> bool {
    READINGS.get() > 0
}

pub(super) fn read(picker: Picker, list: Option<FileList>) {
    read_with(list, async move |files| match picker {
        Picker::Files => read_files(files).await.map(Event::FilesChosen),
        Picker::Photos => read_files(files).await.map(Event::PhotosChosen),
        Picker::Folder => read_folder(files).await,
    });
}

pub(super) fn read_pasted(html: String, text: String, list: Option<FileList>) {
    read_with(list, async |files| Ok(Event::Pasted { html, text, files: read_files(files).await? }));
}

fn read_with(list: Option<FileList>, read: impl AsyncFnOnce(&[File]) -> Result<Event, Refusal> + 'static) {
    let Some(list) = list.filter(|list| list.length() > 0) else { return };
    let files: Vec<File> = (0..list.length()).filter_map(|index| list.item(index)).collect();
    READINGS.set(READINGS.get() + 1);
    paint::show_idle(false);
    spawn_local(async move {
        let read = read(&files).await;
        READINGS.set(READINGS.get() - 1);
        send(read.unwrap_or_else(|(name, why)| Event::NotOpened(name, why)));
    });
}

async fn read_files(files: &[File]) -> Result<Vec<(String, Bytes)>, Refusal> {
    // A saved course is larger than its files by the archive's own headers.
    let lengths = files.iter().map(|file| (file.size() * 0.95) as u64);
    check_limits(lengths).map_err(|why| (files[0].name(), why))?;
    let mut chosen: Vec<(String, Bytes)> = Vec::new();
    for file in files {
        chosen.push((file.name(), bytes_of(file).await?));
    }
    Ok(chosen)
}

/// Reads only the files of the course, and only if they are within the limits.
async fn read_folder(files: &[File]) -> Result<Event, Refusal> {
    let path_of = |file: &File| Reflect::get(file, &"webkitRelativePath".into()).ok()?.as_string();
    let names: Vec<String> = files.iter().map(|file| path_of(file).unwrap_or_default()).collect();
    let about_folder = |why: Opening| (names[0].split('/').next().unwrap_or_default().to_owned(), why);
    let chosen = course_paths(&names).map_err(about_folder)?;
    check_limits(chosen.iter().map(|&(index, _)| files[index].size() as u64)).map_err(about_folder)?;
    let mut tree = Tree::new();
    for (index, path) in chosen {
        tree.insert(path, bytes_of(&files[index]).await?);
    }
    Ok(Event::FolderChosen(tree))
}

async fn bytes_of(file: &File) -> Result<Bytes, Refusal> {
    let buffer = JsFuture::from(file.array_buffer()).await.map_err(|_| (file.name(), Opening::Unreadable))?;
    Ok(Uint8Array::new(&buffer).to_vec().into())
}

pub(super) fn download(name: &str, bytes: &[u8]) {
    let options = BlobPropertyBag::new();
    options.set_type(site::media_type(name));
    let blob = Blob::new_with_u8_array_sequence_and_options(&Array::of1(&Uint8Array::from(bytes)), &options);
    let Ok(url) = blob.and_then(|blob| Url::create_object_url_with_blob(&blob)) else { return };
    let link: HtmlElement = part("[data-download]");
    // The browser has long since taken the last one.
    if let Some(earlier) = link.get_attribute("href") {
        Url::revoke_object_url(&earlier).ok();
    }
    link.set_attribute("href", &url).ok();
    link.set_attribute("download", name).ok();
    link.click();
}
