//! A course's two folders on a disk.

use std::fs;
use std::io::{self, Read, Seek, SeekFrom};
use std::ops::Range;
use std::path::{Path, PathBuf};

use problem::Problem;
use site::{File, Files, Found, Root, decode_text, unreadable};

use crate::walk::walk;

#[derive(Clone, Debug)]
pub struct Folders {
    pub content: PathBuf,
    pub templates: PathBuf,
    /// Where an earlier build may have left small copies of pictures.
    pub earlier_output: Option<PathBuf>,
}

impl Files for Folders {
    fn path(&self, root: Root) -> &Path {
        match root {
            Root::Content => &self.content,
            Root::Templates => &self.templates,
        }
    }

    fn list(&self, root: Root, within: &Path) -> Option<Found> {
        self.path(root).is_dir().then(|| walk(self.path(root), within))
    }

    fn length(&self, file: &File) -> io::Result<u64> {
        Ok(fs::metadata(&file.path)?.len())
    }

    fn read(&self, file: &File, part: Range<u64>) -> io::Result<Vec<u8>> {
        let mut opened = fs::File::open(&file.path)?;
        let length = part.end.min(opened.metadata()?.len()).saturating_sub(part.start);
        if part.start > 0 {
            opened.seek(SeekFrom::Start(part.start))?;
        }
        let mut bytes: Vec<u8> = vec![0; usize::try_from(length).map_err(io::Error::other)?];
        opened.read_exact(&mut bytes)?;
        Ok(bytes)
    }

    fn has_folder(&self, path: &Path) -> bool {
        path.is_dir()
    }

    fn earlier_output(&self, path: &str) -> Option<Vec<u8>> {
        let place = self.earlier_output.as_ref()?.join(path);
        place.is_file().then(|| fs::read(place).ok())?
    }
}

pub trait Reader: Read + Seek {}

impl<T: Read + Seek> Reader for T {}

/// For a file that may be too large to hold in memory.
pub fn open(file: &File) -> io::Result<Box<dyn Reader>> {
    Ok(Box::new(fs::File::open(&file.path)?))
}

/// Each file's name and text, for [`site::Stock::templates`].
pub fn read_templates(folder: &Path) -> Result<Vec<(String, String)>, Problem> {
    let Found { files, problems } = walk(folder, folder);
    if let Some(problem) = problems.into_iter().find(Problem::is_error) {
        return Err(problem);
    }
    let read = |File { name, path, .. }: File| {
        let bytes = fs::read(&path).map_err(|error| unreadable(&path, &error))?;
        Ok((name, decode_text(&bytes).map_err(|fault| Problem::new(&path, fault))?))
    };
    files.into_iter().map(read).collect()
}
