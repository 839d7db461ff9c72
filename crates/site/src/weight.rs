//! What a page costs a reader.

use std::io::{self, Write};

use flate2::Compression;
use flate2::write::GzEncoder;

/// Bytes after gzip at its default level, each file on its own, as a host sends them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Weight {
    pub html: usize,
    pub styles: usize,
    pub scripts: usize,
}

impl Weight {
    pub fn total(self) -> usize {
        self.html + self.styles + self.scripts
    }
}

pub(crate) fn gzipped(bytes: &[u8]) -> usize {
    let compress = || -> io::Result<Vec<u8>> {
        let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
        encoder.write_all(bytes)?;
        encoder.finish()
    };
    compress().expect("memory takes any write").len()
}
