//! One lesson that is written out to be sent.

use std::path::PathBuf;

use super::KeptBack;
use crate::{Guess, Quoted, SystemError};

kinds! {
    Export {
        NoSuchPage(typed: String, guess: Option<Guess>) {
            en: "there is no page `{typed}` in this folder{guess}",
                "name a lesson's `.md` file by its path within the folder; `check --files` lists them all";
            ru: "в этой папке нет страницы `{typed}`{guess}",
                "укажите путь к файлу урока (`.md`) внутри этой папки; все файлы покажет `check --files`";
        }
        Ambiguous(typed: String, pages: Quoted) {
            en: "`{typed}` may mean any of {pages}", "write one of these names in full";
            ru: "под имя `{typed}` подходит несколько страниц: {pages}", "напишите одно из этих имён полностью";
        }
        Excluded {
            en: "this page fits `exclude` in site.toml, so it is never read",
                "take it out of `exclude`; to keep it off the site, make it a draft";
            ru: "имя этой страницы подходит под список `exclude` в `site.toml`, а такие файлы не читаются",
                "уберите её из списка `exclude`; чтобы она не попала на сайт, сделайте её черновиком";
        }
        Hidden(why: KeptBack) {
            en: "this page is hidden, as {why}, but it is exported all the same",
                "it stays off the site; whoever gets the file can read it";
            ru: "эта страница скрыта, так как {why}, но в файл она записана",
                "на сайт она по-прежнему не попадёт; прочитать её сможет каждый, кто получит файл";
        }
        LinkedFile(name: String) {
            en: "`{name}` is only linked to, so it does not go inside, and its link becomes plain text",
                "send that file too";
            ru: "на `{name}` здесь только ссылка, поэтому внутрь этот файл не попадёт, а ссылка станет простым текстом",
                "отправьте этот файл отдельно";
        }
        NoFormat {
            en: "this name does not say what to write",
                "end it with `.html` for a single file, or with `.zip` for a SCORM package";
            ru: "по этому имени непонятно, что записать",
                "закончите его на `.html`, чтобы получить страницу одним файлом, или на `.zip`, чтобы получить пакет SCORM";
        }
        AmongSources(folder: PathBuf) {
            en: "this is inside {folder}, which an export never changes",
                "give `--out` a place outside that folder";
            ru: "это место внутри папки {folder}, а в ней при экспорте ничего не меняется",
                "укажите в `--out` место вне этой папки";
        }
        NotOurs {
            en: "this name is taken by something other than an earlier export, so nothing was written",
                "give `--out` another name, or move that away yourself";
            ru: "это имя занято, и не прежним экспортом урока, поэтому ничего не записано",
                "укажите в `--out` другое имя или сами уберите то, что там лежит";
        }
        Unwritable(why: SystemError) {
            en: "cannot write this file: {why}", "close it if another program has it open, or choose another place";
            ru: "не удаётся записать этот файл: {why}",
                "закройте его, если он открыт в другой программе, или выберите другое место";
        }
    }
}
