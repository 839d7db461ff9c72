//! Files as people save them give byte for byte what clean files give.

use crate::helper::{BOM, ENGLISH_STRINGS, Site};

const GRID: &str = "X . O\n. O .\n. . X\n";
const KEYS: &str = "turn: X\nmove: A3\nclaim: block, fork\n";

fn page(block: &str) -> String {
    format!("---\ntitle: Мой\n---\n# Ёлка\n\nДве  \nстроки\nтекста\n\n```position\n{block}```\n")
}

fn utf_16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

type Save = fn(&str) -> Vec<u8>;

const WAYS_TO_SAVE: [(&str, Save); 9] = [
    ("BOM", |text| format!("{BOM}{text}").into()),
    ("CRLF", |text| text.replace('\n', "\r\n").into()),
    ("CR", |text| text.replace('\n', "\r").into()),
    ("no last line end", |text| text.trim_end().into()),
    ("Notepad's Unicode", |text| utf_16(&format!("{BOM}{}", text.replace('\n', "\r\n")), u16::to_le_bytes)),
    ("UTF-16 BE", |text| utf_16(&format!("{BOM}{text}"), u16::to_be_bytes)),
    ("decomposed", |text| text.replace('й', "и\u{306}").replace('Ё', "Е\u{308}").into()),
    ("tildes", |text| text.replace("```", "~~~").into()),
    ("pasted spaces", |text| text.replace("title: ", "title:\u{a0}").replace(" = ", "\u{a0}=\u{a0}").into()),
];

#[test]
fn every_kind_of_file_may_be_saved_in_any_way() {
    let build = |save: Save| {
        Site::page(save(&page(&format!("{GRID}{KEYS}"))))
            .write("content/a.en.md", save("+++\ntitle = \"Мой\"\n+++\n```game\n```\n"))
            // Composing would change the ohm sign, so line ends must not decide whether it happens.
            .write("content/b.md", save("1 \u{2126}\n"))
            .write("content/site.toml", save("# Сайт\ntitle = \"Мой\"\n"))
            .write("templates/strings/en.toml", save(ENGLISH_STRINGS))
            .write("templates/footer.html", save("<p>Мой\n{{ site.title -}}\n"))
            .write("templates/own.css", save("a {\n  content: 'й'\n}\n"))
            .builds()
            .tree("dist")
    };
    let clean = build(|text| text.into());
    for (way, save) in WAYS_TO_SAVE {
        assert!(build(save) == clean, "{way}");
    }
}

#[test]
fn a_block_may_be_typed_in_any_way() {
    let build = |block: &str| Site::page(page(block)).builds().read("dist/index.html");
    let clean = build(&format!("{GRID}{KEYS}"));
    for (grid, keys) in [
        ("x . o\n. o .\n. . x\n", "Turn: x\nMOVE: a3\nclaim: Block,Fork\n"),
        ("Х . О\n. о .\n. . х\n", "turn: Х\nmove: А3\nclaim: block, fork\n"),
        ("X _ 0\n- 0 ·\n* _ X\n", KEYS),
        ("X.O\n.O.\n..X\n", KEYS),
        ("| X |   | O |\n|   | O |   |\n|   |   | X |\n", KEYS),
        (
            "\nX\t.\tO\n\n.\u{a0}O\u{a0}.\n  . . X  \n\n",
            "turn:\tX\n\nmove\u{a0}:\u{a0}A3\nclaim:block, fork\n",
        ),
    ] {
        assert_eq!(build(&format!("{grid}{keys}")), clean, "{grid}{keys}");
    }
}

#[test]
fn windows_1251_is_refused_by_name_in_every_kind_of_file() {
    for name in ["content/a.md", "content/site.toml", "templates/strings/ru.toml", "templates/page.html"] {
        Site::page("")
            .write(name, b"\n# \xd3\xf0\xee\xea\n")
            .fails(&[(&format!("{name}:2"), "Windows-1251")]);
    }
}

#[test]
fn a_heading_spoilt_by_a_pasted_space_gets_a_warning() {
    Site::page("\n##\u{a0}Вилка").warns(&[("index.md:2", "no-break")]);
}

#[test]
fn what_is_neither_utf_8_nor_marked_utf_16_gets_one_message() {
    for (bytes, place) in [
        (["Урок\n\n".as_bytes(), b"\xd0"].concat(), "index.md:3"),
        (b"Text\n\0\0\0\0".to_vec(), "index.md:2"),
        (b"\xff\xfeA\0B".to_vec(), "index.md:1"),
        (utf_16("# Lesson", u16::to_le_bytes), "index.md:1"),
        (utf_16("# Урок", u16::to_be_bytes), "index.md:1"),
    ] {
        Site::page(bytes).fails(&[(place, "not UTF-8 text")]);
    }
}

#[test]
fn the_settings_are_found_in_any_letter_case() {
    Site::new(&[("index.md", ""), ("Site.TOML", "title = \"Школа\"")])
        .builds()
        .holds(&["index.html"])
        .has("dist/index.html", &["Школа"]);
}
