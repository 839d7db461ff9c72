use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, percent_encode};

use super::*;
use crate::tests::photo;

/// Each has a URL's payload in place of its `@`.
const PLACES: [&str; 9] = [
    "<img src=\"data:image/jpeg;base64,@\" alt=a>",
    "<img src=DATA:image/png;BASE64,@>",
    "a { background: url( data:;base64,@ ) }",
    "<p style=\"background:url(&quot;data:application/octet-stream;base64,@&quot;)\">",
    "![я](data:image/jpeg;name=я(1).jpg; base64,@ 'a')",
    "[a]: data:image/jpeg;base64,@\n\n# a",
    "f({data:a,b:\"data:image\\/jpeg;base64,@\"})",
    "<img srcset='data:image/jpeg;base64,@ 1x, data:image/jpeg;base64,@ 2x'>",
    "data:image/jpeg;base64,@ and words",
];

#[test]
fn a_photo_is_cleaned_wherever_it_stands() {
    let (noted, cleaned) = photo();
    // With each length of padding.
    for extra in 0..3 {
        let noted = STANDARD.encode([noted.as_slice(), &[0; 2][..extra]].concat());
        for place in PLACES {
            let expected = place.replace('@', &STANDARD.encode(&cleaned));
            assert_eq!(clean_data_urls(&place.replace('@', &noted)).unwrap(), expected);
            assert!(matches!(clean_data_urls(&expected), Ok(Cow::Borrowed(_))));
        }
    }
}

#[test]
fn base64_is_read_however_it_is_broken_or_escaped() {
    let (noted, cleaned) = photo();
    let (noted, cleaned) = (STANDARD.encode(noted), STANDARD.encode(cleaned));
    let broken = |text: &str, gap: &str| {
        text.as_bytes().chunks(50).map(|line| str::from_utf8(line).unwrap()).collect::<Vec<_>>().join(gap)
    };
    let gaps = ["\r\n  ", " ", "&#10;", "&#xA;", "%0A", "\\n", "\\\n", "\" +\n \""];
    let escaped = ["\\/", "%2F", "&#x2F;", "\\u002f"].map(|stroke| noted.replace('/', stroke));
    for payload in gaps.map(|gap| broken(&noted, gap)).iter().chain(&escaped) {
        let text = PLACES[0].replace('@', payload);
        assert_eq!(clean_data_urls(&text).unwrap(), PLACES[0].replace('@', &cleaned));
    }
    let text = PLACES[0].replace('@', &broken(&cleaned, "\n"));
    assert_eq!(clean_data_urls(&text).unwrap(), text);
}

#[test]
fn a_percent_encoded_photo_is_cleaned() {
    let (noted, cleaned) = photo();
    let text = format!("url(data:,{})", percent_encode(&noted, NON_ALPHANUMERIC));
    let text = clean_data_urls(&text).unwrap();
    assert_eq!(percent_decode_str(&text["url(data:,".len()..text.len() - 1]).collect::<Vec<u8>>(), cleaned);
}

#[test]
fn a_drawing_is_cleaned_however_it_is_written() {
    let cleaned = "%3Csvg%20a=%27f%281%29%27%3E%3C/svg%3E";
    for (place, noted) in [
        ("url(\"data:image/svg+xml;utf8,@\")", "<svg a='f(1)'><!-- a --></svg>"),
        ("url('data:image/svg+xml,@#a')", "<svg a=\\'f(1)\\'><metadata/></svg>"),
        ("url(data:image/svg+xml,@) a", "%3Csvg%20a='f(1)'%3E%3C!--a--%3E%3C/svg%3E"),
        ("<img src=\"data:image/svg+xml,@\">", "&lt;svg a=&#x27;f(1)&#x27;&gt;&lt;?a b?&gt;&lt;/svg&gt;"),
        ("<img srcset=\"data:text/plain,@ 2x\">", "%3Csvg%20a='f(1)'%3E%3C!--a--%3E%3C/svg%3E"),
    ] {
        assert_eq!(clean_data_urls(&place.replace('@', noted)).unwrap(), place.replace('@', cleaned));
    }
}

#[test]
fn what_is_no_picture_stays() {
    for text in [
        "data:",
        "яя: data: one, two; metadata:a,b",
        "<code>data:image/png;base64,iVBORw0KGgoAAAANSU...</code>",
        "<code>data:image/jpeg;base64,/9j/4AAQSkZJRgABAQ</code>",
        "a = \"data:image/svg+xml,<svg width='\" + width + \"'/>\"; b = 'data:' + type + ';base64,' + c",
        "url(data:font/woff2;base64,d09GMgABAAAA/w==) \"data:text/plain,я\\",
    ] {
        assert!(matches!(clean_data_urls(text), Ok(Cow::Borrowed(_))), "{text}");
    }
}

#[test]
fn what_cannot_be_cleaned_is_refused_at_its_place() {
    let url = |bytes: &[u8]| format!("data:image/svg+xml;base64,{}", STANDARD.encode(bytes));
    let nested = |inner: String, depth: usize| {
        (0..depth).fold(inner, |inner, _| url(format!("<svg><image href='{inner}'/></svg>").as_bytes()))
    };
    let (noted, cleaned) = photo();
    assert_eq!(clean_data_urls(&nested(url(&noted), 3)).unwrap(), nested(url(&cleaned), 3));
    for (url, why) in [
        (nested(url(b"GIF89a exif:GPSLatitude='55,45N'"), 1), Uncleanable::HoldsLocation),
        (url(b"<svg><!-- a"), Uncleanable::MalformedSvg { line: 1 }),
        (nested(url(&noted), 4), Uncleanable::Overpacked),
    ] {
        assert_eq!(clean_data_urls(&format!("a({url})")), Err((2..2 + url.len(), why)));
    }
}
