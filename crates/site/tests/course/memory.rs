//! A course's files and a site's outputs, with no disk.

use std::collections::BTreeMap;
use std::io;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock, Mutex};

use problem::Problem;
use site::{Course, File, Files, Found, Options, Report, Root, Sink, Stock};

pub(crate) type Tree = BTreeMap<String, Vec<u8>>;

static STOCK: LazyLock<Arc<Stock>> = LazyLock::new(|| {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../templates");
    let files =
        walkdir::WalkDir::new(&folder).into_iter().flatten().filter(|entry| entry.file_type().is_file());
    let templates = files.map(|file| {
        let name = file.path().strip_prefix(&folder).unwrap().to_string_lossy().replace('\\', "/");
        (name, std::fs::read_to_string(file.path()).unwrap())
    });
    Arc::new(Stock { templates: templates.collect(), play: "play".into(), study: "study".into() })
});

/// By path, such as `content/a.md`.
#[derive(Default)]
pub(crate) struct Memory(pub(crate) Mutex<Tree>);

impl Memory {
    pub(crate) fn load(self: &Arc<Memory>) -> Course {
        Course::load(self.clone(), STOCK.clone(), Options::default())
    }

    fn bytes(&self, file: &File) -> io::Result<Vec<u8>> {
        self.0.lock().unwrap().get(file.path.to_str().unwrap()).cloned().ok_or(io::ErrorKind::NotFound.into())
    }
}

impl Files for Memory {
    fn path(&self, root: Root) -> &Path {
        Path::new(if root == Root::Content { "content" } else { "templates" })
    }

    fn list(&self, _: Root, within: &Path) -> Option<Found> {
        let all = self.0.lock().unwrap();
        let files = all.keys().filter(|path| Path::new(path).starts_with(within)).map(|path| File {
            name: path.split_once('/').unwrap().1.to_owned(),
            path: PathBuf::from(path),
            linked_name: None,
        });
        Some(Found { files: files.collect(), problems: Vec::new() })
    }

    fn length(&self, file: &File) -> io::Result<u64> {
        Ok(self.bytes(file)?.len() as u64)
    }

    fn read(&self, file: &File, part: Range<u64>) -> io::Result<Vec<u8>> {
        Ok(self.bytes(file)?.into_iter().take(part.end as usize).skip(part.start as usize).collect())
    }
}

impl Sink for Memory {
    fn put(&self, path: &str, bytes: &[u8]) -> Result<(), Problem> {
        self.0.lock().unwrap().insert(path.to_owned(), bytes.to_vec());
        Ok(())
    }

    fn copy(&self, path: &str, _: &File) -> Result<(), Problem> {
        panic!("{path} is too small to be streamed")
    }
}

pub(crate) fn build(course: &Course) -> (Report, Tree) {
    let sink = Memory::default();
    (course.outputs(&sink), sink.0.into_inner().unwrap())
}
