//! An error of the operating system, whose own words are English or the system's.

use std::io::{self, ErrorKind};

use crate::{Lang, Worded};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct SystemError {
    kind: ErrorKind,
    text: String,
}

impl From<&io::Error> for SystemError {
    fn from(error: &io::Error) -> SystemError {
        SystemError { kind: error.kind(), text: error.to_string() }
    }
}

impl Worded for SystemError {
    fn worded(&self, lang: Lang) -> String {
        let russian = match self.kind {
            ErrorKind::NotFound => "такого файла или папки нет",
            ErrorKind::PermissionDenied => "нет доступа",
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => "на диске не осталось места",
            ErrorKind::ReadOnlyFilesystem => "диск защищён от записи",
            ErrorKind::AlreadyExists => "это имя уже занято",
            ErrorKind::NotADirectory => "это не папка",
            ErrorKind::IsADirectory => "это папка, а не файл",
            ErrorKind::FileTooLarge => "файл слишком велик",
            ErrorKind::InvalidFilename => "имя слишком длинное или недопустимое",
            ErrorKind::AddrInUse => "он уже занят",
            _ => return lang.choose(self.text.clone(), format!("система отвечает «{}»", self.text)),
        };
        lang.choose(self.text.as_str(), russian).to_owned()
    }
}
