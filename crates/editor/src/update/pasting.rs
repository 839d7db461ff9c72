//! What is pasted or dropped into a page: formatted text, and photos.

use problem::Lang;

use super::writing::path_from;
use crate::files::{self, Bytes, CONTENT, Changes};
use crate::formatting::{self, Edit};
use crate::state::{Dialog, Editor};
use crate::texts::Text;

pub(crate) fn is_picture(path: &str) -> bool {
    site::media_type(path).starts_with("image/")
        && !path.starts_with(files::TEMPLATES)
        && !files::is_litter(path)
}

impl Editor {
    /// Word puts a bitmap of the text beside its HTML, so `files` count only if the HTML has no words.
    pub(super) fn paste(&mut self, html: &str, plain: &str, files: Vec<(String, Bytes)>) {
        let selection = self.selection();
        let plain = plain.replace("\r\n", "\n");
        let Some(pasted) = docx::paste(html, self.page_lang() == Lang::English) else {
            if plain.is_empty() || html.is_empty() && !files.is_empty() {
                return self.add_photos(files);
            }
            return self.edit(Edit::typing(selection, plain));
        };
        let markdown = pasted.markdown.trim_end();
        if markdown.is_empty() && pasted.has_pictures && !files.is_empty() {
            return self.add_photos(files);
        }
        if pasted.has_pictures {
            self.warn(Text::PicturesNotPasted.said());
        }
        if markdown.is_empty() {
            return;
        }
        let edit = if !self.is_in_prose() {
            Edit::typing(selection, pasted.text)
        } else if pasted.is_phrase {
            let space = |is_there: bool| if is_there { " " } else { "" };
            Edit::typing(
                selection,
                [space(plain.starts_with(' ')), markdown, space(plain.ends_with(' '))].concat(),
            )
        } else {
            formatting::set_apart(&self.source.text, selection, markdown)
        };
        self.edit(edit);
    }

    /// They go beside the open page and are shown in it, unless the settings are asking for a logo.
    pub(super) fn add_photos(&mut self, given: Vec<(String, Bytes)>) {
        let is_logo = matches!(self.dialog, Some(Dialog::Settings(_)));
        let (photos, others): (Vec<_>, Vec<_>) =
            given.into_iter().partition(|(name, _)| is_picture(name) && (is_logo || self.is_writing_page()));
        let folder = if is_logo { CONTENT } else { files::split(&self.source.path).0 }.to_owned();
        let description = Text::PhotoDescription.get(self.page_lang());
        let mut pictures: Vec<String> = Vec::new();
        for (name, bytes) in photos {
            let (stem, ending) = files::split_ending(&name);
            let stem = Some(files::name_from(stem)).filter(|stem| !stem.is_empty());
            let wanted = format!("{folder}{}{}", stem.as_deref().unwrap_or("photo"), ending.to_lowercase());
            let is_there = self.files.get(&wanted) == Some(&bytes);
            let path = if is_there { wanted } else { files::free_path(&self.files, &wanted) };
            if !is_there && !self.change_files(Changes::from([(path.clone(), Some(bytes))])) {
                break;
            }
            match &mut self.dialog {
                Some(Dialog::Settings(settings)) => files::shown(&path).clone_into(&mut settings.logo),
                _ => pictures.push(format!("![{description}]({})", path_from(&self.source.path, &path))),
            }
        }
        if !pictures.is_empty() {
            self.edit(self.new_block(&pictures.join("\n\n")).selecting(description));
            self.tell(Text::PhotoAdded.said());
        }
        self.open_files(others);
    }
}
