//! What happens to the editor, and what it asks of the browser in return.

use std::collections::BTreeMap;
use std::ops::Range;

use problem::Lang;
use problem::kinds::Opening;

use crate::files::{Bytes, Tree};
use crate::keeping::{Header, Stored, Write, Written};
use crate::protocol::{Framed, Reply, Request};

/// A form's values, by the names of its fields.
pub type Fields = BTreeMap<String, String>;

#[derive(Clone, Debug)]
pub enum Event {
    /// The page has opened. It brings the course that was written last, if the store has any.
    Started(Option<Stored>),
    /// The whole text after an edit, and the selection in it.
    Typed(String, Range<usize>),
    Selected(Range<usize>),
    /// A button, with its `data-value` and the fields of its form.
    Pressed {
        action: Action,
        value: String,
        fields: Fields,
    },
    /// Files that were picked or dropped, by name.
    FilesChosen(Vec<(String, Bytes)>),
    FolderChosen(Tree),
    /// Files that were picked or dropped to be shown in the page.
    PhotosChosen(Vec<(String, Bytes)>),
    /// All that the clipboard holds.
    Pasted {
        html: String,
        text: String,
        files: Vec<(String, Bytes)>,
    },
    /// The name of a file or a folder, and why it was not read.
    NotOpened(String, Opening),
    Replied(Reply),
    BuilderCrashed,
    PreviewLoaded,
    /// A link in the preview, as a path in the site. `None` if it leads out of the site.
    LinkFollowed(Option<String>),
    Written(Written),
    WrittenElsewhere(Write),
    /// The stored courses, newest first, each with its date in the author's language.
    Listed(Vec<(Header, String)>),
    /// `None` if the store did not give it.
    Loaded(Option<Stored>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    /// Puts a whole text into the textarea, which forgets its undo.
    ShowText {
        text: String,
        selection: Range<usize>,
    },
    ScrollTextToTop,
    /// Edits the textarea as typing would, so that it can be undone. `selection` is in the new text.
    Replace {
        range: Range<usize>,
        text: String,
        selection: Range<usize>,
    },
    /// Focuses the textarea, and scrolls to this selection.
    Select(Range<usize>),
    Ask(Request),
    RestartBuilder,
    /// `None` empties the preview. `cursor` is a byte of the page's file.
    ShowPreview {
        page: Option<Framed>,
        cursor: Option<usize>,
    },
    ScrollPreview(usize),
    Print(Framed),
    Pick(Picker),
    Download {
        name: String,
        bytes: Bytes,
    },
    Store(Write),
    ListCourses,
    LoadCourse(String),
    ForgetCourse(String),
    RememberLanguage(Lang),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Picker {
    Files,
    Folder,
    Photos,
}

macro_rules! actions {
    ($($(#[$note:meta])* $action:ident $name:literal,)+) => {
        /// What a button does. Its name is the button's `data-action`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Action {
            $($(#[$note])* $action),+
        }

        impl Action {
            pub fn name(self) -> &'static str {
                match self {
                    $(Action::$action => $name),+
                }
            }

            pub fn named(name: &str) -> Option<Action> {
                match name {
                    $($name => Some(Action::$action),)+
                    _ => None,
                }
            }
        }
    };
}

actions! {
    ChooseFiles "choose-files",
    ChooseFolder "choose-folder",
    ListCourses "courses",
    NewCourse "new-course",
    OpenCourse "open-course",
    AskToForgetCourse "ask-forget-course",
    ForgetCourse "forget-course",
    /// Opens the next course, although this one is kept nowhere.
    Abandon "abandon",
    SaveCourse "save-course",
    /// Shows what would go out; pressed there again, it downloads.
    DownloadSite "download-site",
    DownloadLesson "download-lesson",
    DownloadPackage "download-scorm",
    Print "print",
    OpenFile "open-file",
    AskToAddPage "ask-add-page",
    AddPage "add-page",
    AskToRename "ask-rename",
    Rename "rename",
    Delete "delete",
    Undo "undo",
    MovePage "move-page",
    SwitchDraft "draft",
    OpenSettings "settings",
    ResetAccent "reset-accent",
    SaveSettings "save-settings",
    Format "format",
    InsertTable "table",
    AskForLink "ask-link",
    InsertLink "link",
    ChoosePhotos "choose-photos",
    OpenBlock "block",
    EditBlock "edit-block",
    PickTool "tool",
    PressCell "cell",
    Choose "choose",
    TakeBack "take-back",
    SignMove "sign",
    TickOption "tick-option",
    AddOption "add-option",
    WriteBlock "write-block",
    ToggleOtherFiles "other-files",
    GoToFinding "go-to-problem",
    SetWidth "width",
    SwitchLanguage "language",
    CloseDialog "close-dialog",
    CloseNotice "close-notice",
}
