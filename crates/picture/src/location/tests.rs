use super::*;

const PLACE: &[u8] = b"\0\x12\x15\xc7+55.7558+037.6173/";

fn boxed(name: &[u8], body: &[u8]) -> Vec<u8> {
    [&(body.len() as u32 + 8).to_be_bytes(), name, body].concat()
}

fn movie(notes: &[u8]) -> Vec<u8> {
    boxed(b"moov", &boxed(b"trak", &boxed(b"udta", notes)))
}

/// A GPS directory with one entry, which points at three fractions.
fn tiff(tag: u8, degrees: u8) -> Vec<u8> {
    let first = b"MM\0*\0\0\0\x08\0\x01\x88\x25\0\x04\0\0\0\x01\0\0\0\x1a\0\0\0\0";
    let gps = [0, 1, 0, tag, 0, 5, 0, 0, 0, 3, 0, 0, 0, 44, 0, 0, 0, 0];
    [first.as_slice(), &gps, &[0, 0, 0, degrees, 0, 0, 0, 1].repeat(3)].concat()
}

fn element(kind: &[u8], body: &[u8]) -> Vec<u8> {
    [kind, &[0x80 | body.len() as u8], body].concat()
}

/// As a live recording is written, with no length for the segment or the cluster.
fn webm(name: &[u8], value: &[u8]) -> Vec<u8> {
    let tag = element(b"\x67\xc8", &[element(b"\x45\xa3", name), element(b"\x44\x87", value)].concat());
    let tags = element(b"\x12\x54\xc3\x67", &element(b"\x73\x73", &tag));
    let open = b"\x18\x53\x80\x67\xff\x1f\x43\xb6\x75\xff".to_vec();
    [element(matroska::SIGNATURE, b""), open, element(b"\xa3", PLACE), tags].concat()
}

#[test]
fn exif_holds_a_place_only_if_it_has_coordinates() {
    let heic = [boxed(b"ftyp", b"heic\0\0\0\0mif1"), b"\0\0\0\0mdat".to_vec()].concat();
    // The last puts the directory across two pieces of the search.
    let padded = [heic.clone(), vec![0; (1 << 20) - heic.len() - 12]].concat();
    let starts: [&[u8]; 6] =
        [b"", &heic, b"\xff\xd8\xff\xe1", b"FUJIFILMCCD-RAW", b"\0\0\0\x0cJXL ", &padded];
    for start in starts {
        let holds = |tag: u8, degrees: u8| is_in(&[start, &tiff(tag, degrees)].concat());
        // Tag 7 is the time.
        assert_eq!([holds(2, 55), holds(2, 0), holds(7, 12)], [true, false, false]);
    }
}

#[test]
fn bigtiff_is_read_too() {
    let entry = |tag: u16, kind: u16, count: u64, value: u64| {
        [&tag.to_le_bytes()[..], &kind.to_le_bytes(), &count.to_le_bytes(), &value.to_le_bytes()].concat()
    };
    let (header, one) = (b"II+\0\x08\0\0\0\x10\0\0\0\0\0\0\0", 1_u64.to_le_bytes());
    let start = [&header[..], &one, &entry(0x8825, 18, 1, 44), &one, &entry(2, 5, 3, 72)].concat();
    assert_eq!([55, 0].map(|degrees| is_in(&[start.clone(), vec![degrees; 24]].concat())), [true, false]);
}

#[test]
fn a_video_holds_a_place_in_its_notes_and_not_in_its_frames() {
    let start = [boxed(b"ftyp", b"isom"), boxed(b"mdat", &boxed(b"\xa9xyz", PLACE))].concat();
    for (notes, expected) in [
        (boxed(b"\xa9xyz", PLACE), true),
        (boxed(b"\xa9xyz", b"\0\x12\x15\xc7+00.0000+000.0000/"), false),
        (boxed(b"loci", b"\0\0\0\0\x15\xc7\0\0\0\x25\x9e\x07\0\x37\xc1\x7c"), true),
        (boxed(b"data", b"-5.7558+37.6173+140.000/"), true),
        (boxed(b"XMP_", b"<exif:GPSLatitude>55,45N</exif:GPSLatitude>"), true),
        (boxed(b"XMP_", b"<a exif:GPSLatitude=\"\" b=\"1\"/>"), false),
        (boxed(b"covr", &tiff(2, 55)), true),
        (boxed(b"\xa9nam", b"-1.5+2.5"), false),
    ] {
        assert_eq!(is_in(&[start.clone(), movie(&notes)].concat()), expected, "{}", notes.escape_ascii());
    }
    assert!(is_in(&webm(b"LOCATION", b"+55.75+037.61/")) && is_in(&webm(b"RECORDING_LOCATION", b"RU, Tver")));
    assert!(!is_in(&webm(b"ENCODER", b"a")));
}

#[test]
fn little_is_read_of_a_long_video() {
    const FRAMES: u64 = 5 << 30;
    let start = [b"\0\0\0\x01mdat".as_slice(), &FRAMES.to_be_bytes()].concat();
    let middle = [movie(&boxed(b"\xa9xyz", PLACE)), start.clone()].concat();
    let byte = |at: u64| {
        let (part, at) = if at < FRAMES { (&start, at) } else { (&middle, at - FRAMES) };
        part.get(at as usize).copied().unwrap_or(0)
    };
    let mut asked = 0;
    assert!(holds_location(2 * FRAMES, &mut |range| {
        asked += range.end - range.start;
        assert!(asked < 1000);
        range.map(byte).collect()
    }));
}

#[test]
fn other_files_are_not_searched() {
    for start in ["%PDF-1.7", "PK\x03\x04", "wOF2", "The free text", ""] {
        assert!(!is_in(&[start.as_bytes(), b"GPSLatitude='55'", PLACE].concat()));
    }
}

#[test]
fn no_damage_causes_a_panic() {
    let video = [boxed(b"ftyp", b"isom"), movie(&tiff(2, 0))].concat();
    for file in [tiff(2, 0), video, webm(b"LOCATION", b"0")] {
        for at in 0..file.len() {
            is_in(&file[..at]);
            for value in [0, 1, 0x80, 0xff] {
                is_in(&[&file[..at], &[value], &file[at + 1..]].concat());
            }
        }
    }
}
