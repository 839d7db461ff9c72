//! An author's own templates and strings.

use crate::{Count, Quoted};

kinds! {
    Theme {
        Unused {
            en: "this file is not used",
                "a theme has .html templates, .css styles and strings/xx.toml; put other files in the content folder";
            ru: "этот файл не используется",
                "в папке оформления место шаблонам `.html`, стилям `.css` и надписям `strings/xx.toml`; \
                 остальное кладите в папку с уроками";
        }
        Template(detail: String) {
            en: "{detail}", "correct the template; docs/themes.md lists the variables, and the syntax is Tera 2";
            ru: "в шаблоне ошибка (подробности по-английски: {detail})",
                "исправьте шаблон; переменные перечислены в `docs/themes.md`, язык шаблонов — Tera 2";
        }
        NoAssets {
            en: "this template leaves out the stylesheet, without which a live board cannot be played",
                "put `{{{{ page.assets }}}}` in its `<head>`";
            ru: "шаблон не подключает стили, а без них на поле нельзя играть",
                "добавьте `{{{{ page.assets }}}}` внутрь `<head>`";
        }
        MissingStrings(count: Count, keys: Quoted) {
            en: "this language lacks {count}, so English stands in: {keys}",
                "copy what is missing from the stock `strings/en.toml`, and translate it";
            ru: "перевод неполный ({count}), и вместо пропущенного будет английский текст: {keys}",
                "скопируйте недостающее из стандартного файла `strings/en.toml` и переведите";
        }
        MisspeltString(key: String, meant: String) {
            en: "no stock string is named `{key}`, so no label changes",
                "write `{meant}`; if it is for a template of your own, give it a name unlike that one";
            ru: "стандартной надписи `{key}` нет, поэтому на сайте ничего не изменится",
                "напишите `{meant}`, а если надпись нужна вашему шаблону, дайте ей непохожее имя";
        }
        BlankString(key: String) {
            en: "the string `{key}` is blank", "write its text, or remove the line to get the stock one";
            ru: "надпись `{key}` пуста", "впишите текст или уберите строку, чтобы осталась стандартная надпись";
        }
        NotAShortWord(word: String) {
            en: "`{word}` is not a short word", "keep to words of at most 4 Cyrillic or 8 Latin letters";
            ru: "`{word}` — слишком длинное слово для этого списка",
                "оставьте слова не длиннее 4 русских или 8 латинских букв";
        }
        PlaceholderInLabel(key: &'static str) {
            en: "`{key}` is a label, and takes no placeholder", "write the words out";
            ru: "в надписи `{key}` подстановки в фигурных скобках не работают", "напишите нужные слова сами";
        }
        OpenPlaceholder(key: &'static str) {
            en: "a `{{` in `{key}` is never closed", "add `}}` after the placeholder's name";
            ru: "в надписи `{key}` не закрыта скобка `{{`", "добавьте `}}` после имени подстановки";
        }
    }
}
