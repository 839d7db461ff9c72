//! A SCORM 1.2 package: the single file with `scorm.js` added, and a manifest.

use std::io::{Cursor, Write};

use lesson::html::escaped;
use xxhash_rust::xxh3::xxh3_64;
use zip::result::ZipResult;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, System, ZipArchive, ZipWriter};

use crate::paths::INDEX;
use crate::plan::Page;
use crate::theme::{Asset, Theme};

const MANIFEST: &str = "imsmanifest.xml";
/// The comment of each entry, by which a package is known as ours. As it is not ASCII, `zip` sets the UTF-8 flag.
const MARK: &str = "krestiki · SCORM";
/// In letters, by the standard's schema.
const LONGEST_TITLE: usize = 200;

/// `html` is the page's single file.
pub(super) fn package(theme: &Theme, page: &Page, html: &str) -> Vec<u8> {
    let files = [(MANIFEST, manifest(page)), (INDEX, with_reporting(theme, page, html))];
    zipped(&files).expect("a zip of two small files is written to memory")
}

/// One to which anything was added is no longer ours.
pub(super) fn is_package(bytes: &[u8]) -> bool {
    let Ok(mut archive) = ZipArchive::new(Cursor::new(bytes)) else { return false };
    archive.len() == 2 && (0..2).all(|index| archive.by_index(index).is_ok_and(|file| file.comment() == MARK))
}

fn with_reporting(theme: &Theme, page: &Page, html: &str) -> String {
    let inline = |ending: &str, name: &str| Asset::new("scorm", ending, theme.files.published(name)).inline();
    let (styles, script) = (inline("css", "styles/progress.css"), inline("js", "scorm.js"));
    let label = escaped(theme.languages[page.language].string("progress.solved"));
    // An author's template may leave out either closing tag.
    let body = html.trim_end().trim_end_matches("</html>").trim_end().trim_end_matches("</body>");
    let end = &html[body.len()..];
    format!("{body}<style>{styles}</style>\n<script data-solved-label=\"{label}\">{script}</script>\n{end}")
}

fn manifest(page: &Page) -> String {
    // A system keeps pupils' results under these names, so they stay the same when the lesson is edited.
    let name = format!("krestiki-{:016x}", xxh3_64(page.source.name.as_bytes()));
    let is_in_xml = |sign: &char| !sign.is_control() && !matches!(sign, '\u{fffe}' | '\u{ffff}');
    let title = escaped(&page.title.chars().filter(is_in_xml).take(LONGEST_TITLE).collect::<String>());
    format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="{name}" version="1" xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2" xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="{name}-course">
    <organization identifier="{name}-course">
      <title>{title}</title>
      <item identifier="{name}-lesson" identifierref="{name}-page">
        <title>{title}</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="{name}-page" type="webcontent" adlcp:scormtype="sco" href="{INDEX}">
      <file href="{INDEX}"/>
    </resource>
  </resources>
</manifest>
"#
    )
}

/// The same bytes on every system and at any time.
fn zipped(files: &[(&str, String)]) -> ZipResult<Vec<u8>> {
    let options =
        SimpleFileOptions::DEFAULT.compression_method(CompressionMethod::Deflated).system(System::Unix);
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in files {
        archive.start_file(name, options.into_full_options().with_file_comment(MARK))?;
        archive.write_all(text.as_bytes())?;
    }
    Ok(archive.finish()?.into_inner())
}
