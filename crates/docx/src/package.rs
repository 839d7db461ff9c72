//! The archive that a Word file is: its parts, and how they name each other.

use std::collections::HashMap;
use std::io::{Cursor, Read};

use percent_encoding::percent_decode_str;
use problem::kinds::Import;
use zip::ZipArchive;

use crate::xml::{self, Element};

/// In bytes.
pub const LARGEST_FILE: usize = 200_000_000;
/// All the parts that are read, and those of them that are XML.
const MOST_UNPACKED: u64 = 250_000_000;
const MOST_XML: u64 = 50_000_000;
/// Longer than any address that is kept. A target is read anew at each use.
const LONGEST_TARGET: usize = 10_000;

/// How a `.doc` starts, and also a `.docx` with a password.
const COMPOUND_FILE: &[u8] = b"\xd0\xcf\x11\xe0";

pub(crate) struct Package<'a> {
    archive: ZipArchive<Cursor<&'a [u8]>>,
    /// By name in lower case, as letter case does not matter here.
    indexes: HashMap<String, usize>,
    unpacked: u64,
    xml: u64,
}

pub(crate) struct Relation {
    /// The last word of its type, such as `styles`.
    pub(crate) kind: String,
    /// A part's full name or, if it is external, an address.
    pub(crate) target: String,
    pub(crate) is_external: bool,
}

/// By id.
pub(crate) type Relations = HashMap<String, Relation>;

impl<'a> Package<'a> {
    pub(crate) fn open(bytes: &'a [u8]) -> Result<Package<'a>, Import> {
        if bytes.len() > LARGEST_FILE {
            return Err(Import::TooLarge { megabytes: LARGEST_FILE / 1_000_000 });
        }
        if bytes.starts_with(COMPOUND_FILE) {
            let stream: Vec<u8> = "EncryptedPackage".encode_utf16().flat_map(u16::to_le_bytes).collect();
            let is_locked = memchr::memmem::find(bytes, &stream).is_some();
            return Err(if is_locked { Import::Password } else { Import::OldFormat });
        }
        if !bytes.starts_with(b"PK") {
            return Err(if bytes.is_empty() { Import::Damaged } else { Import::NotWord });
        }
        let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(|_| Import::Damaged)?;
        let mut indexes = HashMap::new();
        let mut declared: u64 = 0;
        for index in 0..archive.len() {
            let entry = archive.by_index_raw(index).map_err(|_| Import::Damaged)?;
            if entry.encrypted() {
                return Err(Import::Password);
            }
            declared = declared.saturating_add(entry.size());
            indexes.insert(key(&String::from_utf8_lossy(entry.name_raw())), index);
        }
        if declared > MOST_UNPACKED {
            return Err(overpacked());
        }
        Ok(Package { archive, indexes, unpacked: 0, xml: 0 })
    }

    /// `None` if there is no such part.
    pub(crate) fn bytes(&mut self, name: &str) -> Result<Option<Vec<u8>>, Import> {
        self.unpack(name, MOST_UNPACKED - self.unpacked)
    }

    pub(crate) fn text(&mut self, name: &str) -> Result<Option<String>, Import> {
        let room = (MOST_XML - self.xml).min(MOST_UNPACKED - self.unpacked);
        let Some(bytes) = self.unpack(name, room)? else { return Ok(None) };
        self.xml += bytes.len() as u64;
        String::from_utf8(bytes).map(Some).map_err(|_| Import::Damaged)
    }

    fn unpack(&mut self, name: &str, room: u64) -> Result<Option<Vec<u8>>, Import> {
        let Some(&index) = self.indexes.get(&key(name)) else { return Ok(None) };
        let entry = self.archive.by_index(index).map_err(|_| Import::Damaged)?;
        let declared = entry.size();
        if declared > room {
            return Err(overpacked());
        }
        let mut bytes = Vec::new();
        entry.take(declared + 1).read_to_end(&mut bytes).map_err(|_| Import::Damaged)?;
        if bytes.len() as u64 != declared {
            return Err(Import::Damaged);
        }
        self.unpacked += declared;
        Ok(Some(bytes))
    }

    /// Those of a part or, for an empty name, of the package.
    pub(crate) fn relations(&mut self, part: &str) -> Result<Relations, Import> {
        let (folder, file) = part.rsplit_once('/').unwrap_or(("", part));
        let Some(text) = self.text(&format!("{folder}/_rels/{file}.rels"))? else {
            return Ok(Relations::new());
        };
        let mut relations = Relations::new();
        for node in xml::parse(&text)?.root_element().elements() {
            let [id, kind, target] = ["Id", "Type", "Target"].map(|name| node.get(name).unwrap_or_default());
            let target = &target[..target.floor_char_boundary(LONGEST_TARGET)];
            let is_external = node.get("TargetMode") == Some("External") || kind.ends_with("/hyperlink");
            let target = if is_external { target.to_owned() } else { resolved(folder, target) };
            let kind = kind.rsplit('/').next().unwrap_or_default().to_owned();
            relations.insert(id.to_owned(), Relation { kind, target, is_external });
        }
        Ok(relations)
    }
}

/// The name of the part of this kind.
pub(crate) fn part_of_kind(relations: &Relations, kind: &str) -> Option<String> {
    let fitting = relations.values().filter(|relation| relation.kind == kind);
    fitting.map(|relation| relation.target.clone()).min()
}

fn overpacked() -> Import {
    Import::Overpacked {
        megabytes: (MOST_UNPACKED / 1_000_000) as usize,
        text: (MOST_XML / 1_000_000) as usize,
    }
}

fn key(name: &str) -> String {
    percent_decode_str(name).decode_utf8_lossy().replace('\\', "/").trim_start_matches('/').to_lowercase()
}

fn resolved(folder: &str, target: &str) -> String {
    let folder = if target.starts_with('/') { "" } else { folder };
    let mut parts: Vec<&str> = Vec::new();
    for part in folder.split('/').chain(target.split('/')) {
        match part {
            "" | "." => {}
            ".." => drop(parts.pop()),
            _ => parts.push(part),
        }
    }
    parts.join("/")
}
