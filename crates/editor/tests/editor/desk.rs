//! Plays the browser's part: the textarea, the worker, the store and the downloads.

use std::collections::{BTreeMap, VecDeque};
use std::ops::Range;
use std::path::Path;
use std::sync::LazyLock;

use editor::files::{Bytes, Tree};
use editor::keeping::{Header, Stored, Write, Written};
use editor::protocol::{decode, encode};
use editor::{Action, Builder, Editor, Effect, Event, Fields, Supplies, archive};
use problem::Lang;

static SUPPLIES: LazyLock<String> = LazyLock::new(|| {
    let mut packed = String::from("play.js\0play\0study.js\0study\0");
    for (name, folder) in [("templates", "../../templates"), ("starter", "../krestiki/starter")] {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder);
        for file in
            walkdir::WalkDir::new(&folder).into_iter().flatten().filter(|entry| entry.file_type().is_file())
        {
            let within = file.path().strip_prefix(&folder).unwrap().to_string_lossy().replace('\\', "/");
            packed += &format!("{name}/{within}\0{}\0", std::fs::read_to_string(file.path()).unwrap());
        }
    }
    packed
});

pub(crate) struct Desk {
    pub(crate) editor: Editor,
    builder: Builder,
    /// The textarea's.
    pub(crate) text: String,
    pub(crate) selection: Range<usize>,
    pub(crate) preview: String,
    pub(crate) downloads: Vec<(String, Bytes)>,
    pub(crate) store: BTreeMap<String, Stored>,
    pub(crate) is_store_full: bool,
    /// While this is set, the worker and the store do not answer. See [`Desk::resume`].
    pub(crate) is_paused: bool,
    waiting: VecDeque<Effect>,
}

impl Desk {
    /// With the Russian starter.
    pub(crate) fn new() -> Desk {
        Desk::starting(None)
    }

    /// Each name is within the content folder.
    pub(crate) fn with(files: &[(&str, &str)]) -> Desk {
        let header = Header { format: 1, id: "given".into(), is_saved: true, ..Header::default() };
        Desk::starting(Some(Stored { header, files: content(files) }))
    }

    fn starting(stored: Option<Stored>) -> Desk {
        let mut desk = Desk {
            editor: Editor::new(Supplies::unpack(&SUPPLIES), Lang::Russian, "tab".into()),
            builder: Builder::new(Supplies::unpack(&SUPPLIES).stock()),
            text: String::new(),
            selection: 0..0,
            preview: String::new(),
            downloads: Vec::new(),
            store: BTreeMap::new(),
            is_store_full: false,
            is_paused: false,
            waiting: VecDeque::new(),
        };
        desk.send(Event::Started(stored));
        desk
    }

    pub(crate) fn send(&mut self, event: Event) -> &mut Desk {
        for effect in self.editor.handle(event) {
            match effect {
                Effect::Ask(_) | Effect::Store(_) => self.waiting.push_back(effect),
                _ => self.run(effect),
            }
        }
        while !self.is_paused && self.step() {}
        self
    }

    /// Lets the worker or the store answer once, if either has been asked.
    pub(crate) fn step(&mut self) -> bool {
        self.waiting.pop_front().map(|effect| self.run(effect)).is_some()
    }

    pub(crate) fn resume(&mut self) -> &mut Desk {
        self.is_paused = false;
        while self.step() {}
        assert!(self.editor.is_idle());
        self
    }

    fn run(&mut self, effect: Effect) {
        let event = match effect {
            Effect::ShowText { text, selection } => return (self.text, self.selection) = (text, selection),
            Effect::Replace { range, text, selection } => {
                self.text.replace_range(range, &text);
                self.selection = selection.clone();
                Event::Typed(self.text.clone(), selection)
            }
            Effect::Select(selection) => {
                self.selection = selection.clone();
                Event::Selected(selection)
            }
            Effect::Ask(request) => {
                let reply = self.builder.answer(decode(&encode(&request)).unwrap());
                Event::Replied(decode(&encode(&reply)).unwrap())
            }
            Effect::ShowPreview { page: Some(page), .. } => {
                self.preview = page.html;
                Event::PreviewLoaded
            }
            Effect::ShowPreview { page: None, .. } => return self.preview.clear(),
            Effect::Download { name, bytes } => return self.downloads.push((name, bytes)),
            Effect::Store(write) => Event::Written(self.write_to_store(write)),
            _ => return,
        };
        self.send(event);
    }

    fn write_to_store(&mut self, write: Write) -> Written {
        let stored = self.store.get(&write.header.id).map(|stored| stored.header.to_json());
        if let Some(obstacle) = write.obstacle(stored.as_deref()) {
            return obstacle;
        }
        if self.is_store_full {
            return Written::Refused;
        }
        let mut files = self.store.remove(&write.header.id).map(|stored| stored.files).unwrap_or_default();
        for (path, bytes) in write.changes {
            files.remove(&path);
            files.extend(bytes.map(|bytes| (path, bytes)));
        }
        self.store.insert(write.header.id.clone(), Stored { header: write.header, files });
        Written::Done
    }

    pub(crate) fn press(&mut self, action: Action, value: &str) -> &mut Desk {
        self.send(Event::Pressed { action, value: value.into(), fields: Fields::new() })
    }

    /// Presses a form's button.
    pub(crate) fn fill(&mut self, action: Action, fields: &[(&str, &str)]) -> &mut Desk {
        let fields = fields.iter().map(|&(name, value)| (name.into(), value.into())).collect();
        self.send(Event::Pressed { action, value: String::new(), fields })
    }

    pub(crate) fn open(&mut self, name: &str) -> &mut Desk {
        self.press(Action::OpenFile, &format!("content/{name}"))
    }

    pub(crate) fn select(&mut self, selection: Range<usize>) -> &mut Desk {
        self.run(Effect::Select(selection));
        self
    }

    /// Types over the selection.
    pub(crate) fn insert(&mut self, text: &str) -> &mut Desk {
        let end = self.selection.start + text.len();
        self.run(Effect::Replace { range: self.selection.clone(), text: text.into(), selection: end..end });
        self
    }

    /// Types over the whole text.
    pub(crate) fn write(&mut self, text: &str) -> &mut Desk {
        self.select(0..self.text.len()).insert(text)
    }

    pub(crate) fn give(&mut self, name: &str, bytes: impl Into<Bytes>) -> &mut Desk {
        self.send(Event::FilesChosen(vec![(name.into(), bytes.into())]))
    }

    pub(crate) fn region(&self, name: &str) -> String {
        self.editor.view().regions.into_iter().find(|(region, _)| *region == name).unwrap().1
    }

    /// The values of this attribute in a region.
    pub(crate) fn values(&self, region: &str, attribute: &str) -> Vec<String> {
        let html = self.region(region);
        html.split(&format!("{attribute}=\""))
            .skip(1)
            .map(|rest| rest.split('"').next().unwrap().into())
            .collect()
    }

    pub(crate) fn pages(&self) -> Vec<String> {
        self.values("pages", "data-page")
    }

    pub(crate) fn saved(&mut self) -> Tree {
        archive::open_course(&self.press(Action::SaveCourse, "").downloads.last().unwrap().1).unwrap()
    }
}

pub(crate) fn content(files: &[(&str, &str)]) -> Tree {
    files.iter().map(|(name, text)| (format!("content/{name}"), Bytes::from(text.to_string()))).collect()
}

#[track_caller]
pub(crate) fn assert_says(text: &str, words: &str) {
    assert!(text.contains(words), "{words:?} is not in {text:.2000}");
}
