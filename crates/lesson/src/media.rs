//! What an embedded file is, by the ending of its name.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Media {
    Picture,
    Audio,
    Video,
    /// No browser can show or play it in a page, so it becomes a link.
    Document,
}

const ENDINGS: [(Media, &str); 4] = [
    (Media::Picture, "png jpg jpeg jfif gif svg webp avif bmp ico heic heif tif tiff"),
    (Media::Audio, "mp3 m4a aac wav ogg oga opus flac"),
    (Media::Video, "mp4 m4v mov webm ogv mkv 3gp"),
    (
        Media::Document,
        "pdf djvu epub doc docx odt rtf xls xlsx ods csv ppt pptx pps ppsx odp txt zip rar 7z \
        avi wmv mpg mpeg flv wma amr mid midi",
    ),
];

impl Media {
    /// `None` for a page, and for any other ending.
    pub(crate) fn of(address: &str) -> Option<Media> {
        let (_, ending) = address.split(['?', '#']).next()?.rsplit_once('.')?;
        let has_it = |endings: &str| endings.split(' ').any(|known| known.eq_ignore_ascii_case(ending));
        ENDINGS.into_iter().find(|(_, endings)| has_it(endings)).map(|(media, _)| media)
    }
}
