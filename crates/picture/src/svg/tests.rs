use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use super::*;
use crate::tests::{has, photo};

/// What is between `«` and `»` must be cut, and nothing else.
#[track_caller]
fn check(marked: &str) {
    let noted = marked.replace(['«', '»'], "");
    let drawing: String = marked.split(['«', '»']).step_by(2).collect();
    assert!(is_svg(noted.as_bytes()));
    for text in [&noted, &drawing] {
        assert_eq!(String::from_utf8(clean_svg(text.as_bytes()).unwrap()).unwrap(), drawing);
    }
}

#[test]
fn notes_are_cut_and_the_drawing_stays() {
    check(
        "\u{feff}<?xml version='1.0'?>\r\n«<!-- a -->»<?xml-stylesheet href='a.css'?>«<?a b?>»<svg/>«<!---->»",
    );
    check(
        "\n<svg><title>Поле</title><desc>a</desc>«<metadata><a><!-- b --></a></metadata>»<g  id = 'a'/></svg>",
    );
    check("<svg><style><![CDATA[ <!-- --> ]]></style><text>&lt;!-- a«<!-- b -->»</text></svg>");
    check("<s:svg xmlns:s='http://www.w3.org/2000/svg'>«<s:metadata/>»<s:g/></s:svg>");
    check("<svg><foreignObject><p xmlns='http://www.w3.org/1999/xhtml'>a</p></foreignObject></svg>");
}

#[test]
fn what_editors_keep_for_themselves_is_cut() {
    check(
        "<svg«\n e:docname='a'» xmlns:e='urn:e' xml:space='a'>«<e:view><g/></e:view>»<use xlink:href='#a'/></svg>",
    );
    check("<svg« content='&lt;mxfile/&gt;'»>«<rdf:RDF/>»«<a xmlns='urn:a'>b</a>»<a/></svg>");
    check(
        "<!DOCTYPE svg [«<!-- a -->»<!ENTITY svg 'http://www.w3.org/2000/svg'><!ENTITY ai 'urn:ai'>]>\
         <svg xmlns:i='&ai;'><g xmlns='&svg;'« i:extraneous='self'»/>«<i:pgf><![CDATA[a]]></i:pgf>»</svg>",
    );
}

#[test]
fn a_photo_inside_is_cleaned() {
    let (noted, cleaned) = photo();
    let drawing = |payload: &str| format!("<svg><image href='data:image/jpeg;base64,{payload}'/></svg>");
    let lines = STANDARD.encode(noted).as_bytes().chunks(76).collect::<Vec<_>>().join(b"&#10;".as_slice());
    let noted = drawing(str::from_utf8(&lines).unwrap());
    assert_eq!(clean_svg(noted.as_bytes()).unwrap(), drawing(&STANDARD.encode(cleaned)).as_bytes());
}

#[test]
fn a_drawing_keeps_its_encoding() {
    let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>();
    let noted = utf16("\u{feff}<?xml version='1.0' encoding='UTF-16'?><svg>я<!-- я --></svg>");
    assert_eq!(
        clean_svg(&noted).unwrap(),
        utf16("\u{feff}<?xml version='1.0' encoding='UTF-16'?><svg>я</svg>")
    );
    assert!(is_svg(&noted) && clean_svg(&noted[2..]).is_err());
    assert_eq!(clean_svg(b"<svg>\xff\x98<!-- \xff --></svg>").unwrap(), b"<svg>\xff\x98</svg>");
}

#[test]
fn a_gzipped_drawing_loses_its_notes_and_its_name() {
    let mut packer = flate2::GzBuilder::new().filename("SECRET").write(Vec::new(), Compression::fast());
    packer.write_all(b"<svg><!-- a --></svg>").unwrap();
    let noted = packer.finish().unwrap();
    let (cleaned, mut text) = (clean_svg(&noted).unwrap(), String::new());
    MultiGzDecoder::new(cleaned.as_slice()).read_to_string(&mut text).unwrap();
    assert!(is_svg(&noted) && !has(&cleaned, b"SECRET"));
    assert_eq!(text, "<svg></svg>");
}

#[test]
fn what_is_not_xml_is_refused_at_its_line() {
    for rest in ["<!-- a", "<metadata>a", "<metadata></g>a</metadata>", "<g a=b/>", "<g e:a='b'"] {
        assert_eq!(
            clean_svg(format!("<svg>\n{rest}").as_bytes()),
            Err(Uncleanable::MalformedSvg { line: 2 })
        );
    }
    assert!(clean_svg(b"<!DOCTYPE svg [<!ENTITY a '<metadata/>'>]><svg>&a;</svg>").is_err());
    assert_eq!(clean_svg(b"").unwrap(), b"");
    assert!(!is_svg(b"<!DOCTYPE html><svg/>") && !is_svg(b"<p><svg/></p>") && !is_svg(b"svg"));
}

#[test]
fn no_note_is_left_wherever_the_file_is_cut() {
    let file =
        "<!--SECRET--><svg e:a='SECRET' я='я'><?a SECRET?><metadata>SECRET</metadata></svg>".as_bytes();
    for end in 0..=file.len() {
        assert!(!has(&clean_svg(&file[..end]).unwrap_or_default(), b"SEC"), "{end}");
    }
}
