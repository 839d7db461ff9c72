//! Why a Word file is not imported.

use std::path::PathBuf;

use crate::SystemError;

kinds! {
    Import {
        Unreadable(why: SystemError) {
            en: "this file cannot be read: {why}", "check its name; put a name with spaces in quotes";
            ru: "этот файл не удаётся прочитать: {why}", "проверьте его имя; имя с пробелами возьмите в кавычки";
        }
        OldFormat {
            en: "this file is in an old format of Office, such as `.doc`",
                "open it in Word, choose Save As and the type Word Document (`.docx`)";
            ru: "это файл в старом формате Office, например `.doc`",
                "откройте его в Word, выберите «Сохранить как» и тип «Документ Word» (`.docx`)";
        }
        NotWord {
            en: "this is not a Word document (`.docx`)",
                "open it in Word or LibreOffice, choose Save As and the type Word Document (`.docx`)";
            ru: "это не документ Word (`.docx`)",
                "откройте его в Word или LibreOffice, выберите «Сохранить как» и тип «Документ Word» (`.docx`)";
        }
        Password {
            en: "this file is protected by a password",
                "in Word choose File, Info, Protect Document, clear the password and save a copy";
            ru: "этот файл защищён паролем",
                "в Word выберите «Файл», «Сведения», «Защита документа», сотрите пароль и сохраните копию";
        }
        Damaged {
            en: "this file is damaged, or was not copied to its end",
                "copy it again, or open it in Word and save it under a new name";
            ru: "этот файл повреждён или скопирован не до конца",
                "скопируйте его заново или откройте в Word и сохраните под новым именем";
        }
        TooLarge(megabytes: usize) {
            en: "this file is larger than the limit of {megabytes} MB",
                "split it into lessons, or use Compress Pictures in Word";
            ru: "этот файл больше предела в {megabytes} МБ",
                "разделите его на уроки или выберите в Word «Сжать рисунки»";
        }
        Overpacked(megabytes: usize, text: usize) {
            en: "this file unpacks to more than the limit of {megabytes} MB, or {text} MB without its pictures",
                "split it into lessons; if it is short, do not trust it";
            ru: "в распакованном виде этот файл больше предела: {megabytes} МБ, а без рисунков {text} МБ",
                "разделите его на уроки; если он короткий, не доверяйте ему";
        }
        TooLong(megabytes: usize) {
            en: "this document is too long for one page, whose limit is {megabytes} MB", "split it into lessons";
            ru: "этот документ слишком длинный для одной страницы: её предел — {megabytes} МБ", "разделите его на уроки";
        }
        TooDeep(levels: usize) {
            en: "this document's markup is nested deeper than the limit of {levels} levels",
                "simplify its tables within tables, or its longest equation";
            ru: "вложенность разметки в этом документе больше предела в {levels} уровней",
                "упростите таблицы внутри таблиц или самую длинную формулу";
        }
        TooWide(columns: usize) {
            en: "a table here is wider than the limit of {columns} columns", "split it";
            ru: "одна из таблиц шире предела в {columns} столбцов", "разделите её";
        }
        TooManyCrops(megapixels: usize) {
            en: "the cropped and turned pictures here pass the limit of {megapixels} megapixels",
                "use Compress Pictures in Word, or split the document into lessons";
            ru: "обрезанные и повёрнутые рисунки вместе больше предела в {megapixels} мегапикселей",
                "выберите в Word «Сжать рисунки» или разделите документ на уроки";
        }
        Exists(path: PathBuf) {
            en: "{path} already exists, so nothing was written",
                "rename the Word file, or move the earlier page and its pictures away";
            ru: "файл {path} уже есть, поэтому ничего не записано",
                "переименуйте файл Word или уберите прежнюю страницу и её рисунки";
        }
    }
}
