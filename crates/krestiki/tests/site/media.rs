//! What is embedded like a picture and is none, or is one that needs care.

use crate::helper::{Site, values};

fn with_file(markdown: &str, name: &str, bytes: impl AsRef<[u8]>) -> Site {
    Site::page(markdown).bare().write(&format!("content/{name}"), bytes)
}

#[test]
fn a_recording_or_a_video_becomes_a_player() {
    for (markdown, name, parts) in [
        ("![](a.mp3)", "a.mp3", ["<audio controls preload=\"none\" src=\"a.mp3\"", ">a.mp3</a></audio>"]),
        ("![[звук.M4A]]", "звук.M4A", ["<audio controls", "aria-label=\"звук.M4A\""]),
        (
            "![Игра \\<1>](a.mp4 \"Вилка\")",
            "a.mp4",
            ["aria-label=\"Игра &lt;1&gt;\"", "</video><figcaption>Вилка"],
        ),
        ("![[a.webm#t=10|300]]", "a.webm", ["src=\"a.webm#t=10\"", " width=\"300\""]),
    ] {
        let site = with_file(markdown, name, "").builds().holds(&["index.html", name]);
        site.has("dist/index.html", &parts).lacks("dist/index.html", &["<img"]);
    }
}

#[test]
fn an_embedded_document_becomes_a_link_with_no_warning() {
    for (markdown, link) in [
        ("![](a.pdf)", "<a href=\"a.pdf\">a.pdf</a>"),
        ("![Правила](a.pdf)", "<a href=\"a.pdf\">Правила</a>"),
        ("![[a.pdf#page=3]]", "<a href=\"a.pdf#page=3\">a.pdf</a>"),
    ] {
        with_file(markdown, "a.pdf", "").builds().has("dist/index.html", &[link]);
    }
    with_file("![](a.avi)", "a.avi", "").builds().has("dist/index.html", &["<a href=\"a.avi\">a.avi</a>"]);
}

#[test]
fn a_picture_that_few_browsers_show_is_an_error_that_says_how_to_save_it() {
    let heic = b"\0\0\0\x18ftypheic\0\0\0\0mif1heic";
    for (markdown, name) in
        [("\n![](a.heic)", "a.heic"), ("\n![[a.HEIC]]", "a.HEIC"), ("\n<img src=a.jpg>", "a.jpg")]
    {
        with_file(markdown, name, heic).fails(&[("index.md:2", "save it as JPEG")]);
    }
    with_file("![](a.tif)", "a.tif", b"II*\0\x08\0\0\0").fails(&[("index.md:1", "TIFF")]);
    with_file("[to download](a.heic)", "a.heic", heic).builds();
    with_file("![](a.avif)", "a.avif", b"\0\0\0\x18ftypavif\0\0\0\0mif1avif").builds();
}

fn png(width: u32, height: u32, colours: png::ColorType, depth: png::BitDepth, data: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width, height);
    encoder.set_color(colours);
    encoder.set_depth(depth);
    encoder.set_compression(png::Compression::Fast);
    encoder.write_header().unwrap().write_image_data(data).unwrap();
    bytes
}

fn noise(length: usize) -> Vec<u8> {
    let next = |state: &u32| Some(state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223));
    std::iter::successors(Some(1), next).map(|state| (state >> 24) as u8).take(length).collect()
}

/// The name and the weight of what a page shows for this picture, and its width there.
fn shown(picture: &[u8]) -> (String, usize, usize) {
    let site = with_file("![](a.png)", "a.png", picture);
    assert_eq!(site.run("build").code, Some(0));
    let html = site.read("dist/index.html");
    let name = values(&html, "src")[0];
    let weight = std::fs::read(site.path(&format!("dist/{name}"))).unwrap().len();
    (name.to_owned(), weight, values(&html, "width")[0].parse().unwrap())
}

#[test]
fn a_small_copy_is_never_heavier_than_its_picture() {
    let scan = png(2400, 400, png::ColorType::Grayscale, png::BitDepth::One, &noise(300 * 400));
    let (_, weight, _) = shown(&scan);
    assert!(weight <= scan.len(), "{weight} for {}", scan.len());
}

#[test]
fn a_png_whose_alpha_hides_nothing_is_a_photo() {
    let mut data = noise(4 * 400 * 400);
    data.iter_mut().skip(3).step_by(4).for_each(|alpha| *alpha = u8::MAX);
    let picture = |data: &[u8]| png(400, 400, png::ColorType::Rgba, png::BitDepth::Eight, data);
    let (name, weight, _) = shown(&picture(&data));
    assert!(name.ends_with(".jpg") && weight < 400_000, "{name}, {weight}");
    *data.last_mut().unwrap() = 0;
    assert_eq!(shown(&picture(&data)).0, "a.png");
}

#[test]
fn a_tall_screenshot_keeps_a_legible_width() {
    for (width, height, expected) in [(720, 6000, 720), (1440, 4000, 1080), (1200, 2000, 960)] {
        let picture = png(
            width,
            height,
            png::ColorType::Grayscale,
            png::BitDepth::One,
            &vec![0; (width / 8 * height) as usize],
        );
        assert_eq!(shown(&picture).2, expected);
    }
}
