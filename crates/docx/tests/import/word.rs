//! Makes Word files. The tests of the program use it too.

use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

pub(crate) struct Word {
    parts: Vec<(String, Vec<u8>)>,
    relations: String,
}

fn xml(root: &str, inside: &str) -> String {
    let spaces = ["w", "r", "m", "a", "wp", "pic", "mc", "v", "o", "wps"];
    let spaces: String = spaces.iter().map(|name| format!(" xmlns:{name}='urn:{name}'")).collect();
    format!("<?xml version='1.0' encoding='UTF-8'?><w:{root}{spaces}>{inside}</w:{root}>")
}

impl Word {
    pub(crate) fn new(body: &str) -> Word {
        let document = xml("document", &format!("<w:body>{body}</w:body>"));
        Word { parts: vec![("word/document.xml".into(), document.into())], relations: String::new() }
    }

    /// A part such as `styles`.
    pub(crate) fn with(self, kind: &str, inside: &str) -> Word {
        self.file(kind, xml(kind, inside).as_bytes())
    }

    /// Its name is also its relation's id and kind.
    pub(crate) fn file(mut self, name: &str, bytes: &[u8]) -> Word {
        self.parts.push((format!("word/parts/{name}"), bytes.to_vec()));
        self.related(name, &format!("Target='parts/{name}'"))
    }

    pub(crate) fn related(mut self, id: &str, target: &str) -> Word {
        self.relations += &format!("<Relationship Id='{id}' Type='urn:/{id}' {target}/>");
        self
    }

    pub(crate) fn bytes(mut self) -> Vec<u8> {
        self.parts.push(("word/_rels/document.xml.rels".into(), xml("all", &self.relations).into()));
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        for (name, bytes) in self.parts {
            zip.start_file(name, SimpleFileOptions::default()).unwrap();
            zip.write_all(&bytes).unwrap();
        }
        zip.finish().unwrap().into_inner()
    }
}

pub(crate) fn run(properties: &str, text: &str) -> String {
    let text = text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    let text = text.replace('\n', "</w:t><w:br/><w:t>").replace('\t', "</w:t><w:tab/><w:t>");
    format!("<w:r><w:rPr>{properties}</w:rPr><w:t>{text}</w:t></w:r>")
}

pub(crate) fn paragraph(properties: &str, inside: &str) -> String {
    format!("<w:p><w:pPr>{properties}</w:pPr>{inside}</w:p>")
}

pub(crate) fn text(text: &str) -> String {
    paragraph("", &run("", text))
}

/// Rows are split by `/` and cells by `|`.
pub(crate) fn table(rows: &str) -> String {
    let cells =
        |row: &str| row.split('|').map(|cell| format!("<w:tc>{}</w:tc>", text(cell))).collect::<String>();
    format!(
        "<w:tbl>{}</w:tbl>",
        rows.split('/').map(|row| format!("<w:tr>{}</w:tr>", cells(row))).collect::<String>()
    )
}

/// The part `image`, 100 by 50 pixels on the page.
pub(crate) fn picture(fill: &str, shape: &str) -> String {
    format!(
        "<w:r><w:drawing><wp:inline><wp:extent cx='952500' cy='476250'/><wp:docPr descr='Поле'/><a:graphic>\
         <a:graphicData><pic:pic><pic:blipFill><a:blip r:embed='image'/>{fill}</pic:blipFill>\
         <pic:spPr>{shape}</pic:spPr></pic:pic></a:graphicData></a:graphic></wp:inline></w:drawing></w:r>"
    )
}
