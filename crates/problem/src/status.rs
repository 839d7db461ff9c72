//! What a command says of its work, in the terminal and on the preview's own pages.

use std::path::PathBuf;

use crate::kinds::{KeptBack, Published};
use crate::{Count, Decimal};

texts! {
    Status {
        /// Starts with its verb in every language.
        Done(verb: Part, pages: Count, place: Option<Part>, seconds: Decimal, warnings: Option<Part>) {
            en: "{verb} {pages}{place} in {seconds} s{warnings}";
            ru: "{verb}{place} за {seconds} с: {pages}{warnings}";
        }
        /// In kilobytes.
        Weight(page: String, total: Decimal, html: Decimal, styles: Decimal, scripts: Decimal) {
            en: "{page} weighs {total} KB gzipped (HTML {html}, CSS {styles}, scripts {scripts})";
            ru: "{page} весит {total} КБ в сжатом виде (текст {html}; стили {styles}; скрипты {scripts})";
        }
        Stopped(errors: Count, warnings: Option<Part>) {
            en: "stopped by {errors}{warnings}";
            ru: "работа остановлена: {errors}{warnings}";
        }
        StoppedByStrict(warnings: Count) {
            en: "stopped by {warnings}, as `--strict` allows none";
            ru: "работа остановлена: {warnings}, а с параметром `--strict` их быть не должно";
        }
        /// Follows the last problem of a kind that is shown.
        Folded(rest: Count) {
            en: "… and {rest} of this kind not shown; `check --all` lists every one";
            ru: "… и ещё {rest} того же рода; полный список даёт команда `check --all`";
        }
        FilePublished(path: PathBuf, why: Published) { en: "{path}: published: {why}"; ru: "{path}: публикуется: {why}"; }
        FileKeptBack(path: PathBuf, why: KeptBack) { en: "{path}: kept back: {why}"; ru: "{path}: не публикуется: {why}"; }
        Refused(cause: String, mend: String) { en: "{cause}\nhelp: {mend}"; ru: "{cause}\nсовет: {mend}"; }
        ExportedPage(file: PathBuf, kilobytes: usize, warnings: Option<Part>) {
            en: "Exported the page into {file} ({kilobytes} KB){warnings}; it opens in any browser, with no internet";
            ru: "Записано: страница {file} ({kilobytes} КБ){warnings}; она откроется в любом браузере и без интернета";
        }
        ExportedPackage(file: PathBuf, kilobytes: usize, warnings: Option<Part>) {
            en: "Exported the page into {file} ({kilobytes} KB){warnings}; add it to Moodle as a SCORM package, without unpacking it";
            ru: "Записано: пакет {file} ({kilobytes} КБ){warnings}; добавьте его в Moodle как «Пакет SCORM», не распаковывая";
        }
        StarterWritten(content: PathBuf, place: Option<Part>) {
            en: "Wrote a starter site into {content}; preview it with `krestiki serve`{place}";
            ru: "Заготовка сайта записана в папку {content}; чтобы увидеть её, выполните `krestiki serve`{place}";
        }
        Imported(page: PathBuf, pictures: usize, warnings: Option<Part>) {
            en: "Wrote {page} (pictures: {pictures}){warnings}; preview it with `krestiki serve`";
            ru: "Готово: страница {page} (рисунков: {pictures}){warnings}; чтобы увидеть её, выполните `krestiki serve`";
        }
        Previewing(url: String) {
            en: "Previewing at {url} (Ctrl+C stops)";
            ru: "Откройте в браузере {url} (остановить просмотр: Ctrl+C)";
        }
        DoubleClicked {
            en: "krestiki has no window of its own: it takes commands in a terminal.\n\n\
                 1. If it is still in its archive, right-click that and choose Extract All.\n\
                 2. In the folder with krestiki.exe, type cmd into the address bar and press Enter.\n\
                 3. In the window that opens, type these commands, with Enter after each:\n\n    \
                 krestiki init           makes a first lesson in the folder content\n    \
                 krestiki serve --open   shows it in the browser\n\n\
                 Press Enter to close this window.";
            ru: "У программы krestiki нет своего окна: ей дают команды в терминале.\n\n\
                 1. Если она ещё в архиве, извлеките её: правая кнопка мыши, «Извлечь все».\n\
                 2. В папке с krestiki.exe введите cmd в адресную строку и нажмите Enter.\n\
                 3. В появившемся окне введите эти команды, нажимая Enter после каждой:\n\n    \
                 krestiki init           создаст первый урок в папке content\n    \
                 krestiki serve --open   покажет его в браузере\n\n\
                 Чтобы закрыть это окно, нажмите Enter.";
        }
        NotBuilt { en: "The site did not build"; ru: "Сайт не удалось собрать"; }
        Warnings(count: usize) { en: "Warnings: {count}"; ru: "Предупреждения: {count}"; }
        ErrorsElsewhere(errors: Count, warnings: Option<Part>) {
            en: "The site cannot be published yet: {errors}{warnings}";
            ru: "Сайт пока нельзя опубликовать: {errors}{warnings}";
        }
        NotOpened {
            en: "No browser could be opened; open the address above yourself";
            ru: "Не удалось запустить браузер; откройте адрес, указанный выше, сами";
        }
        Reloads {
            en: "This page reloads when you save a file.";
            ru: "Эта страница обновится сама, когда вы сохраните файл.";
        }
    }
}

texts! {
    /// A part of a [`Status`].
    Part {
        Built { en: "Built"; ru: "Собрано"; }
        Checked { en: "Checked"; ru: "Проверено"; }
        IntoFolder(folder: PathBuf) { en: " into {folder}"; ru: " в папку {folder}"; }
        InFolder(folder: PathBuf) { en: " in {folder}"; ru: " в папке {folder}"; }
        With(warnings: Count) { en: ", with {warnings}"; ru: " и {warnings}"; }
    }
}
