use crate::pixels::Pixels;
use crate::*;

const PROFILE: &[u8] = b"a colour profile";

/// Little-endian, with a place after the list of entries.
fn exif(orientation: u8) -> Vec<u8> {
    [b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0".as_slice(), &[orientation], &[0; 7], b"SECRET"].concat()
}

/// Black, with a white top left quarter.
fn corner(width: usize, height: usize) -> Pixels {
    let shade = |at: usize| if at % width < width / 2 && at / width < height / 2 { 255 } else { 0 };
    let bytes = (0..width * height).map(shade).collect();
    Pixels { size: Size { width, height }, channels: 1, bytes, profile: Some(PROFILE.to_vec()) }
}

fn jpeg(pixels: &Pixels, orientation: u8) -> Vec<u8> {
    let segment = |marker: u8, body: &[u8]| [&[0xff, marker, 0, body.len() as u8 + 2], body].concat();
    let plain = pixels.to_jpeg(90).unwrap();
    let exif = segment(0xe1, &[exif::PREFIX, &exif(orientation)].concat());
    let notes = [0xe0, 0xe1, 0xe2, 0xed, 0xfe].map(|marker| segment(marker, b"SECRET")).concat();
    [&plain[..2], &exif, &notes, &plain[2..plain.len() - 2], &notes, b"\xff\xd9SECRET"].concat()
}

fn png(pixels: &Pixels, orientation: u8) -> Vec<u8> {
    let chunk = |name: &[u8], body: &[u8]| [&[0, 0, 0, body.len() as u8], name, body, &[0; 4]].concat();
    let plain = pixels.to_png().unwrap();
    [&plain[..33], &chunk(b"eXIf", &exif(orientation)), &chunk(b"iTXt", b"SECRET"), &plain[33..], b"SECRET"]
        .concat()
}

fn webp() -> Vec<u8> {
    let chunk = |name: &[u8], body: &[u8]| [name, &[body.len() as u8, 0, 0, 0], body].concat();
    let header = chunk(b"VP8X", &[0x2c, 0, 0, 0, 15, 0, 0, 7, 0, 0]);
    let parts = [header, chunk(b"ICCP", PROFILE), chunk(b"EXIF", &exif(6)), chunk(b"XMP ", b"SECRET")];
    [chunk(b"RIFF", &[b"WEBP".as_slice(), &parts.concat()].concat()), b"SECRET".to_vec()].concat()
}

/// A small photo with notes, and the same without them.
pub(crate) fn photo() -> (Vec<u8>, Vec<u8>) {
    let noted = jpeg(&corner(16, 8), 1);
    let cleaned = clean(&noted).unwrap().bytes;
    (noted, cleaned)
}

pub(crate) fn has(bytes: &[u8], part: &[u8]) -> bool {
    memchr::memmem::find(bytes, part).is_some()
}

#[test]
fn nothing_private_is_left_wherever_the_file_is_cut() {
    for file in [jpeg(&corner(16, 8), 6), png(&corner(16, 8), 6), webp()] {
        let whole = clean(&file).unwrap();
        let again = clean(&whole.bytes).unwrap();
        assert!(whole.is_whole && again.is_whole && again.orientation.is_some());
        assert_eq!(again.bytes, whole.bytes);
        assert!(!clean(&file[..file.len() / 2]).unwrap().is_whole);
        for end in 12..=file.len() {
            assert!(!has(&clean(&file[..end]).unwrap().bytes, b"SECRET"));
        }
    }
    assert!(has(&clean(&webp()).unwrap().bytes, PROFILE));
}

#[test]
fn no_changed_byte_causes_a_panic() {
    for file in [jpeg(&corner(16, 8), 6), png(&corner(16, 8), 6), webp()] {
        for (at, value) in (0..file.len()).flat_map(|at| [0, 1, 0xff].map(|value| (at, value))) {
            let mut file = file.clone();
            file[at] = value;
            if let Some(picture) = clean(&file) {
                assert!(SmallCopy::of(&picture).is_none_or(|copy| copy.size.longest() <= 1600));
            }
        }
    }
}

#[test]
fn a_copy_is_upright_and_keeps_its_colours() {
    // Where the white quarter is shown: 0 and 1 are the top corners, 2 and 3 the bottom ones.
    for (orientation, white) in (1..).zip([0, 1, 3, 2, 0, 1, 3, 2]) {
        for file in [jpeg(&corner(2200, 1100), orientation), png(&corner(2200, 1100), orientation)] {
            let picture = clean(&file).unwrap();
            let copy = SmallCopy::of(&picture).unwrap();
            let bytes = copy.make(&picture).unwrap();
            let pixels = Pixels::from_png(&bytes).or_else(|| Pixels::from_jpeg(&bytes, copy.size)).unwrap();
            let Size { width, height } = pixels.size;
            assert_eq!((width, height), if orientation < 5 { (1600, 800) } else { (800, 1600) });
            let corners = [0, width - 1, width * (height - 1), width * height - 1];
            assert_eq!(corners.map(|at| pixels.bytes[at] > 128), [0, 1, 2, 3].map(|at| at == white));
            assert_eq!(pixels.profile.as_deref(), Some(PROFILE));
        }
    }
}

#[test]
fn a_noisy_photo_of_twelve_megapixels_costs_under_400_kb() {
    let mut state: u32 = 1;
    let noise = |_| {
        state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        (state >> 24) as u8
    };
    let (size, bytes) = (Size { width: 4000, height: 3000 }, (0..36_000_000).map(noise).collect());
    let picture = clean(&jpeg(&Pixels { size, channels: 3, bytes, profile: None }, 1)).unwrap();
    let copy = SmallCopy::of(&picture).unwrap().make(&picture).unwrap();
    assert!(copy.len() < 400_000, "{}", copy.len());
    assert_eq!(Size::stored(&copy), Some(Size { width: 1600, height: 1200 }));
}

#[test]
fn a_clear_pixel_lends_no_colour() {
    let pair = Pixels {
        size: Size { width: 2, height: 1 },
        channels: 2,
        bytes: vec![0, 0, 200, 254],
        profile: None,
    };
    assert_eq!(pair.resized(Size { width: 1, height: 1 }).bytes, [200, 127]);
}

#[test]
fn a_picture_whose_decoding_would_take_too_much_memory_gets_no_copy() {
    // A frame and no scan. 0x11 is full colour, and 0x22 a colour sample for each four pixels.
    let framed = |marker: u8, sampling: u8, width: u16, height: u16| {
        let components = [3, 1, sampling, 0, 2, 0x11, 0, 3, 0x11, 0, 0xff, 0xd9];
        [&[0xff, 0xd8, 0xff, marker, 0, 17, 8][..], &height.to_be_bytes(), &width.to_be_bytes(), &components]
            .concat()
    };
    let is_heavy = |file: Vec<u8>| SmallCopy::of(&clean(&file).unwrap()).map(|copy| copy.is_heavy_to_make);
    assert_eq!(is_heavy(framed(0xc0, 0x11, 12_100, 9_080)), Some(false));
    assert_eq!(is_heavy(framed(0xc2, 0x22, 4_000, 3_000)), Some(false));
    assert_eq!(is_heavy(framed(0xc2, 0x22, 12_100, 9_080)), Some(true));
    assert_eq!(is_heavy(framed(0xc2, 0x11, 9_504, 6_336)), Some(true));
    assert_eq!(is_heavy(framed(0xc2, 0x11, 10_200, 6_800)), None);
    assert_eq!(is_heavy(framed(0xc2, 0x21, 12_500, 7_950)), None);
    let mut weighty = clean(&framed(0xc2, 0x22, 12_100, 9_080)).unwrap();
    weighty.bytes.resize(20_000_000, 0);
    assert!(weighty.is_enormous());
    assert_eq!(is_heavy(framed(0xc3, 0x11, 5_000, 4_000)), None);
    assert_eq!(is_heavy(corner(65_535, 1).to_png().unwrap()), Some(false));
    assert_eq!(is_heavy(corner(65_536, 1).to_png().unwrap()), None);
}
