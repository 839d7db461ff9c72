//! The pictures that phones and scanners make, and that few browsers show.

/// The format's name, by a file's first bytes, as names lie.
pub fn unshown_format(start: &[u8]) -> Option<&'static str> {
    if start.starts_with(b"II*\0") || start.starts_with(b"MM\0*") {
        return Some("TIFF");
    }
    let length = u32::from_be_bytes(*start.first_chunk()?) as usize;
    let (brands, _) = start[..length.min(start.len())].get(4..)?.strip_prefix(b"ftyp")?.as_chunks::<4>();
    // AVIF is kept in the same kind of file, and browsers show it.
    let has = |wanted: &[&[u8; 4]]| brands.iter().any(|brand| wanted.contains(&brand));
    (has(&[b"heic", b"heix", b"heim", b"heis", b"hevc", b"mif1", b"msf1"]) && !has(&[b"avif", b"avis"]))
        .then_some("HEIC")
}
