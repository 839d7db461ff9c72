//! Finding and reading an author's files.

use std::path::PathBuf;

use crate::SystemError;

kinds! {
    File {
        NoContentFolder {
            en: "there is no such content folder",
                "name the folder of your pages with `--content`, or start a site with `krestiki init`";
            ru: "такой папки с уроками нет",
                "укажите свою папку после `--content` или начните новый сайт командой `krestiki init`";
        }
        NoPages {
            en: "there are no pages to publish here", "add a Markdown file that is not a draft, such as index.md";
            ru: "здесь нет ни одной страницы для публикации",
                "добавьте файл урока, например `index.md`, и не помечайте его как черновик";
        }
        Unreadable(error: SystemError) {
            en: "cannot read it: {error}", "check that it exists and that you may read it";
            ru: "не удаётся прочитать: {error}", "проверьте, что файл на месте и у вас есть к нему доступ";
        }
        ChangedMeanwhile {
            en: "this file changed while the site was being built", "build again";
            ru: "файл изменился, пока собирался сайт", "запустите сборку ещё раз";
        }
        NotUtf8 {
            en: "this is not UTF-8 text: the file may be in Windows-1251 (\"ANSI\") or another encoding, or be damaged",
                "save the file as UTF-8 (in Notepad: File, Save As, Encoding)";
            ru: "это не текст в кодировке UTF-8: файл сохранён в Windows-1251 («ANSI») или другой кодировке либо повреждён",
                "сохраните его в UTF-8 (в Блокноте: «Файл», «Сохранить как», «Кодировка»)";
        }
        EndsInTxt(meant: String) {
            en: "this file ends in `.txt`, so it is not read",
                "rename it to `{meant}`; Notepad adds `.txt` unless the file type is \"All files\"";
            ru: "имя файла кончается на `.txt`, поэтому программа его не читает",
                "переименуйте его в `{meant}`; Блокнот дописывает `.txt`, если не выбрать тип «Все файлы»";
        }
        NameNotText {
            en: "this name is not UTF-8 text, so no link could reach it", "rename it";
            ru: "в имени есть нечитаемые знаки, и сослаться на него невозможно", "переименуйте файл";
        }
        Special {
            en: "this is neither a file nor a folder, so it is left out", "remove it";
            ru: "это не файл и не папка, поэтому на сайт не попадёт", "удалите это из папки";
        }
        SymlinkLeaves(folder: PathBuf) {
            en: "this symbolic link leads outside {folder}, or to a hidden file",
                "copy what it points to into the folder, or remove the link";
            ru: "эта символическая ссылка ведёт за пределы папки {folder} или к скрытому файлу",
                "скопируйте в папку то, на что она указывает, или удалите ссылку";
        }
        SymlinkWithinSymlink {
            en: "this link to a folder is itself in a linked folder", "replace one of the links with a copy";
            ru: "эта ссылка на папку сама лежит в папке, подключённой ссылкой",
                "замените одну из ссылок копией папки";
        }
        SymlinkLoops {
            en: "this symbolic link loops back to a folder above it", "remove the link";
            ru: "эта символическая ссылка ведёт по кругу, в папку выше себя", "удалите ссылку";
        }
        SymlinkDangles {
            en: "this symbolic link leads nowhere, so it is left out", "mend or remove the link";
            ru: "эта символическая ссылка никуда не ведёт, поэтому пропущена", "исправьте или удалите её";
        }
    }
}
