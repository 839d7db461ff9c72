//! Files that are not imported.

use problem::kinds::Import;

use crate::word::{Word, paragraph, run, table, text};

fn refusal(bytes: &[u8]) -> Import {
    docx::import(bytes, "a").unwrap_err()
}

#[test]
fn other_formats_and_passwords_are_told_apart() {
    let compound = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1".to_vec();
    assert_eq!(refusal(&compound), Import::OldFormat);
    let stream = "EncryptedPackage".encode_utf16().flat_map(u16::to_le_bytes);
    assert_eq!(refusal(&compound.into_iter().chain(stream).collect::<Vec<u8>>()), Import::Password);
    assert_eq!(refusal(b"# Markdown"), Import::NotWord);
    assert_eq!(refusal(&[b"PK\x05\x06".as_slice(), &[0; 18]].concat()), Import::NotWord);
    assert_eq!(refusal(&Word::new("<w:p>").bytes()), Import::Damaged);
}

#[test]
fn damage_anywhere_is_refused_or_harmless() {
    let whole = Word::new(&text("слово")).bytes();
    for at in 2..whole.len() {
        assert_eq!(refusal(&whole[..at]), Import::Damaged);
        let mut changed = whole.clone();
        changed[at] ^= 0x55;
        if let Ok(page) = docx::import(&changed, "a") {
            assert_eq!(page.markdown, "слово\n");
        }
    }
}

#[test]
fn a_small_file_cannot_ask_for_much() {
    let mut bomb = Word::new("").bytes();
    let directory = bomb.windows(4).position(|sign| sign == b"PK\x01\x02").unwrap();
    for size in [60_000_000_u32, 3_000_000_000] {
        bomb[directory + 24..][..4].copy_from_slice(&size.to_le_bytes());
        assert!(matches!(refusal(&bomb), Import::Overpacked { .. }));
    }
    // It unpacks to more than it says.
    bomb[directory + 24..][..4].copy_from_slice(&9_u32.to_le_bytes());
    assert_eq!(refusal(&bomb), Import::Damaged);

    let deep = "<w:sdt>".repeat(10_000) + &"</w:sdt>".repeat(10_000);
    assert!(matches!(refusal(&Word::new(&deep).bytes()), Import::TooDeep { .. }));
    let wide = table("a").replace("<w:tc>", "<w:tc><w:tcPr><w:gridSpan w:val='4000000000'/></w:tcPr>");
    assert!(matches!(refusal(&Word::new(&wide).bytes()), Import::TooWide { .. }));
    let link = paragraph("", &format!("<w:hyperlink r:id='a'>{}</w:hyperlink>", run("", "a")));
    let address = format!("Target='https://{}' TargetMode='External'", "a".repeat(7_000));
    assert!(matches!(
        refusal(&Word::new(&link.repeat(1_000)).related("a", &address).bytes()),
        Import::TooLong { .. }
    ));
}
