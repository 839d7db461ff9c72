//! Photos: cleaned, measured, and shown through small copies.

use std::fs;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use jpeg_encoder::{ColorType, Encoder};

use crate::helper::{Site, html, values};

pub(crate) const PLACE: &str = "GPSLatitude 55.75";

pub(crate) fn photo(width: u16, height: u16) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = Encoder::new(&mut bytes, 80);
    encoder.add_app_segment(1, PLACE.as_bytes()).unwrap();
    let pixels = vec![90; usize::from(width) * usize::from(height)];
    encoder.encode(&pixels, width, height, ColorType::Luma).unwrap();
    bytes
}

fn site(markdown: &str) -> Site {
    Site::page(markdown).bare().write("content/a.jpg", photo(3200, 64))
}

fn copy_in(site: &Site) -> String {
    format!("dist/{}", values(&site.read("dist/index.html"), "src")[0])
}

#[test]
fn a_page_shows_a_small_copy_and_the_photo_keeps_its_address_without_its_place() {
    let site = site("![a](a.jpg) ![b](b.jpg) [c](a.jpg)").write("content/b.jpg", photo(30, 20)).builds().has(
        "dist/index.html",
        &[
            "src=\"assets/picture.",
            "alt=\"a\" width=\"1600\" height=\"32\" loading=\"lazy\"",
            "src=\"b.jpg\" alt=\"b\" width=\"30\" height=\"20\"",
            "href=\"a.jpg\"",
        ],
    );
    for name in ["dist/a.jpg", "dist/b.jpg", &copy_in(&site)] {
        let bytes = fs::read(site.path(name)).unwrap();
        assert!(bytes.ends_with(b"\xff\xd9") && !String::from_utf8_lossy(&bytes).contains(PLACE), "{name}");
    }
    let site = site.write("content/index.md", "Nothing shown").builds();
    assert!(!site.files("dist").iter().any(|name| name.contains("picture.")));
}

#[test]
fn a_rebuild_keeps_a_finished_copy_and_makes_a_broken_one_again() {
    let site = site("![a](a.jpg)").builds();
    let (copy, first) = (copy_in(&site), site.tree("dist"));
    let site = site.write(&copy, &photo(1600, 32)[..200]).builds();
    assert!(site.tree("dist") == first);
    // Only a build that did no work on it would leave these bytes.
    let site = site.write(&copy, photo(1600, 32)).builds();
    assert_eq!(fs::read(site.path(&copy)).unwrap(), photo(1600, 32));
}

#[test]
fn a_single_file_holds_the_small_copy() {
    let site = site("---\nsingle_file: true\n---\n![a](a.jpg)").builds();
    let size = fs::read(site.path(&copy_in(&site))).unwrap().len();
    let page = site.read("dist/index.offline.html");
    let embedded = values(&page, "src")[0].strip_prefix("data:image/jpeg;base64,").unwrap();
    assert_eq!(embedded.len(), size.div_ceil(3) * 4);
}

#[test]
fn a_title_is_a_caption_only_for_a_picture_that_stands_alone() {
    let picture = "![a *b*](https://example.org/a.png '<c>')";
    let tag = "<img src=\"https://example.org/a.png\" alt=\"a b\" loading=\"lazy\"";
    let figure = format!("<figure class=\"picture\">{tag} /><figcaption>&lt;c&gt;</figcaption></figure>\n");
    assert_eq!(html(picture), figure);
    assert_eq!(html(&format!("d {picture}")), format!("<p>d {tag} title=\"&lt;c&gt;\" /></p>\n"));
}

#[test]
fn a_file_that_cannot_be_made_fit_gets_a_warning() {
    let whole = photo(3200, 64);
    let frame = whole.windows(2).position(|marker| marker == b"\xff\xc0").unwrap();
    let changed = |at: usize, bytes: &[u8]| [&whole[..at], bytes, &whole[at + bytes.len()..]].concat();
    let site = Site::page("![a](rare.jpg)")
        .publishing_all()
        .write("content/cut.jpg", &whole[..whole.len() / 2])
        .write("content/huge.jpg", changed(frame + 5, &[0xf0, 0, 0xf0, 0]))
        .write("content/plain.mp4", b"\0\0\0\x20ftyp\xa9xyz by chance")
        .write("content/rare.jpg", changed(frame + 1, &[0xc9]))
        .write("content/text.png", "<html>".repeat(20));
    let warnings = [
        ("cut.jpg", "damaged"),
        ("huge.jpg", "61440 by 61440"),
        ("rare.jpg", "picture"),
        ("text.png", "damaged"),
    ];
    // Only making its small copy shows what is wrong with the rare one.
    site.run("check").succeeds(&[warnings[0], warnings[1], warnings[3]]);
    site.warns(&warnings).warns(&warnings);
}

#[test]
fn a_raw_tag_from_pandoc_or_of_a_large_photo_is_treated_as_markdown_is() {
    let copy = copy_in(&site("![a](a.jpg)").builds()).replace("dist/", "");
    for (raw, written) in [
        (
            "src=\"a.jpg\"\nstyle=\"width:6.25in;height:1in\"",
            "src=\"COPY\" width=\"600\" height=\"12\" loading=\"lazy\"\n",
        ),
        ("src=a.jpg alt=b", "src=\"COPY\" width=\"1600\" height=\"32\" loading=\"lazy\" alt=b"),
        ("height=9 src='a.jpg' loading=eager", "height=9 src=\"COPY\" loading=eager"),
        ("src=a.jpg usemap=#m", "src=a.jpg usemap=#m"),
        ("src=small.jpg", "src=small.jpg"),
    ] {
        let page = |tag: &str| format!("<figure><img {tag} /><img {tag} /></figure>\n");
        let site = site(&page(raw)).write("content/small.jpg", photo(30, 20));
        site.builds().is("dist/index.html", &page(&written.replace("COPY", &copy)));
    }
}

#[test]
fn a_width_that_is_asked_for_keeps_the_shape() {
    for picture in ["![[a.jpg|300]]", "![b|300](a.jpg)", "![](a.jpg){width=\"3.125in\" height=\"1in\"}"] {
        site(picture).builds().has("dist/index.html", &["assets/picture.", "width=\"300\" height=\"6\""]);
    }
}

#[test]
fn a_drawing_has_the_size_that_a_browser_would_give_it() {
    for (attributes, size) in [
        ("width='1in' height='48px'", " width=\"96\" height=\"48\""),
        ("height='10' viewBox='0,0,3,1'", " width=\"30\" height=\"10\""),
        ("width='100%' viewBox='0 0 3 1'", " width=\"1200\" height=\"400\""),
        ("width='2em' viewBox='0 0 3 1'", ""),
        ("viewBox='0 0 3 0'", ""),
    ] {
        let drawing = format!("<?xml version='1.0'?><svg {attributes}><rect width='5' height='5'/></svg>");
        let site = Site::new(&[("index.md", "![](a.svg)"), ("a.svg", &drawing)]).bare().builds();
        site.has("dist/index.html", &[&format!("alt=\"\"{size} loading")]);
    }
}

#[test]
fn a_heavy_picture_that_cannot_be_shrunk_gets_a_warning_once_it_is_shown() {
    let chunk = |name: &[u8], body: &[u8]| [name, &(body.len() as u32).to_le_bytes(), body].concat();
    let pixels = chunk(b"VP8L", &[b"\x2f\x09\x40\x02\0".as_slice(), &vec![0; 499_975]].concat());
    Site::page("[a](a.webp)")
        .write("content/a.webp", chunk(b"RIFF", &[b"WEBP".as_slice(), &pixels].concat()))
        .builds()
        .write("content/index.md", "![](a.webp) <img src=a.webp>")
        .warns(&[("a.webp", "500 KB")]);
}

#[test]
fn full_size_photos_take_nothing_from_a_first_visit() {
    let heavy = [
        &photo(3200, 32)[..2],
        &[b"\xff\xe2\xff\xffICC_PROFILE\0".as_slice(), &[0; 65_521]].concat().repeat(40),
        &photo(3200, 32)[2..],
    ]
    .concat();
    let site = site("![a](a.jpg) [b](unshown.jpg)").write("content/unshown.jpg", heavy).builds();
    assert!(fs::metadata(site.path("dist/unshown.jpg")).unwrap().len() > 2 << 20);
    let worker = site.read("dist/sw.js");
    let (at_once, when_used) = worker.lines().next().unwrap().split_once("whenUsed").unwrap();
    assert!(at_once.contains("assets/picture.") && when_used.contains("\"a.jpg\""), "{worker}");
}

fn photo_url() -> String {
    format!("data:image/jpeg;base64,{}", STANDARD.encode(photo(30, 20)))
}

#[test]
fn a_photo_written_into_a_text_loses_its_place() {
    let site = Site::page("![a](a.jpg)").write("content/a.jpg", photo(30, 20)).builds();
    let cleaned = STANDARD.encode(fs::read(site.path("dist/a.jpg")).unwrap());
    let (url, noted) = (photo_url(), STANDARD.encode(photo(30, 20)));
    let page = format!("![a]({url}) <img src='{url}'> ![b](b.svg) [c](c.html)");
    let site = Site::page(format!("---\nsingle_file: true\n---\n{page}"))
        .write("content/b.svg", format!("<svg><image href='{url}'/></svg>"))
        .write(
            "content/c.html",
            format!("<link rel=stylesheet href=d.css><script src=e.js></script><img src={url}>"),
        )
        .write("content/d.css", format!("a {{ background: url({url}) }}"))
        .write("content/e.js", format!("picture.src = '{url}';"))
        .builds();
    for name in ["index.html", "index.offline.html", "b.svg", "c.html", "d.css", "e.js"] {
        let text = site.read(&format!("dist/{name}"));
        assert!(text.contains(&cleaned) && !text.contains(&noted), "{name}");
    }
}

#[test]
fn a_drawing_loses_its_notes_under_any_name_and_in_a_single_file() {
    let noted =
        format!("<!-- {PLACE} --><svg e:path='{PLACE}' xmlns:e='urn:e'><metadata>{PLACE}</metadata></svg>");
    let cleaned = "<svg xmlns:e='urn:e'></svg>";
    Site::page("---\nsingle_file: true\n---\n![a](a.svg) [b](b.xml)")
        .write("content/a.svg", &noted)
        .write("content/b.xml", &noted)
        .builds()
        .is("dist/a.svg", cleaned)
        .is("dist/b.xml", cleaned)
        .has("dist/index.offline.html", &[&STANDARD.encode(cleaned)])
        .write("content/a.svg", "<svg>\n<!-- a")
        .fails(&[("a.svg", "line 2")]);
}

#[test]
fn a_file_whose_place_cannot_be_removed_stops_the_build_only_if_it_is_used() {
    let video =
        b"\0\0\0\x0cftypisom\0\0\0\x2emoov\0\0\0\x26udta\0\0\0\x1e\xa9xyz\0\x12\x15\xc7+55.7558+037.6173/";
    let heic = [b"\0\0\0\x0cftypheic\0\0\0\0mdat".as_slice(), PLACE.as_bytes()].concat();
    for (name, bytes) in [("a.mp4", video.as_slice()), ("a.m4a", video), ("a.jpg", &heic), ("a.dat", &heic)] {
        let site = Site::page("Nothing used").write(&format!("content/{name}"), bytes).builds();
        assert!(!site.path(&format!("dist/{name}")).exists());
        let site = site.write("content/index.md", format!("[a]({name})"));
        site.run("check").fails(&[(name, "where it was taken")]);
        site.fails(&[(name, "where it was taken")]);
    }
    Site::page(format!("a\n\n![a](data:image/heic;base64,{})", STANDARD.encode(heic)))
        .fails(&[("index.md:3", "where it was taken")]);
}
