//! Reads a file that is named on the command line.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

/// The whole file or, if it is longer, its first `length` bytes.
pub fn read_start(path: &Path, length: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(length as u64).read_to_end(&mut bytes)?;
    Ok(bytes)
}
