//! Pictures keep their size, and lose what is cropped off.

use std::io::Cursor;

use problem::kinds::Loss;

use crate::check;
use crate::word::{Word, paragraph, picture};

/// Grey, four by two, numbered in reading order.
fn png() -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut writer = png::Encoder::new(&mut bytes, 4, 2).write_header().unwrap();
    writer.write_image_data(&[1, 2, 3, 4, 5, 6, 7, 8]).unwrap();
    writer.finish().unwrap();
    bytes
}

fn pixels(png: &[u8]) -> Vec<u8> {
    let mut reader = png::Decoder::new(Cursor::new(png)).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut pixels).unwrap();
    pixels
}

#[test]
fn only_what_word_shows_is_in_the_file() {
    let old = "<w:r><w:pict><v:shape alt='Поле' style='width:75pt;height:9pt'>\
        <v:imagedata r:id='image' cropright='49152f'/></v:shape></w:pict></w:r>";
    for (drawing, width, expected) in [
        (picture("<a:srcRect/>", ""), 100, &[1, 2, 3, 4, 5, 6, 7, 8][..]),
        (picture("<a:srcRect l='50000' t='-9000'/>", ""), 100, &[3, 4, 7, 8]),
        (picture("<a:srcRect b='50%'/>", "<a:xfrm rot='-5400000'/>"), 50, &[4, 3, 2, 1]),
        (old.to_owned(), 100, &[1, 5]),
    ] {
        let markdown = format!("![Поле](урок-files/1.png){{width={width}}}");
        let word = Word::new(&paragraph("", &drawing.repeat(2))).file("image", &png());
        let pictures = check(word, &markdown.repeat(2), &[]).pictures;
        assert_eq!((pictures.len(), &*pixels(&pictures[0].bytes)), (1, expected));
    }
}

#[test]
fn a_picture_that_cannot_be_shown_as_in_word_is_left_out() {
    let gif = b"GIF89a\x04\0\x02\0\0\0\0;".to_vec();
    for (drawing, bytes, loss) in [
        (picture("<a:srcRect l='50000'/>", ""), gif, Loss::Uncroppable),
        (picture("<a:srcRect l='half'/>", ""), png(), Loss::Uncroppable),
        (picture("<a:srcRect l='50000'/>", ""), png()[..45].to_vec(), Loss::Uncroppable),
        (picture("", "<a:prstGeom prst='ellipse'/>"), png(), Loss::Uncroppable),
        (picture("<a:stretch><a:fillRect l='-5000'/></a:stretch>", ""), png(), Loss::Uncroppable),
        (picture("", ""), b"\x01\0\0\0 EMF".to_vec(), Loss::PictureFormat),
    ] {
        let page = check(Word::new(&paragraph("", &drawing)).file("image", &bytes), "", &[loss]);
        assert!(page.pictures.is_empty());
    }
    let word = Word::new(&paragraph("", &picture("", "")));
    check(
        word.related("image", "Target='file:///C:/a.png' TargetMode='External'"),
        "",
        &[Loss::LinkedPicture],
    );
}
