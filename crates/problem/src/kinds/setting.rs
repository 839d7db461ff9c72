//! The syntax of front matter, `site.toml` and strings files.

texts! {
    /// How a base URL is written.
    BaseUrlForm {
        Whole {
            en: "write the site's whole address, with no `?` or `#`, such as https://example.org/lessons/";
            ru: "напишите полный адрес сайта, без знаков `?` и `#`, например `https://example.org/lessons/`";
        }
    }
}

kinds! {
    Setting {
        SecondFile(read: String) {
            en: "this file is ignored: the settings are read from `{read}`", "keep only one of the two";
            ru: "этот файл не учитывается: настройки берутся из `{read}`", "оставьте только один из двух файлов";
        }
        NotToml(detail: String) {
            en: "this is not valid TOML: {detail}",
                "write `key = \"text\"`, one to a line, with straight quotes around text";
            ru: "эту строку настроек не удаётся прочитать (подробности по-английски: {detail})",
                "пишите `параметр = \"текст\"`, по одному в строке; названия параметров — английские, кавычки — прямые, а «да» и «нет» пишутся `true` и `false`, без кавычек";
        }
        NotYaml(detail: String) {
            en: "this is not valid YAML: {detail}",
                "write `key: value`, one to a line; put a value in quotes if it has `:` or `#`, or starts with a sign";
            ru: "эту строку в шапке страницы не удаётся прочитать (подробности по-английски: {detail})",
                "пишите `параметр: значение`, по одному в строке; если в значении есть `:` или `#` или оно \
                 начинается не с буквы, возьмите его в прямые кавычки";
        }
        NotAMap {
            en: "front matter must be `key: value` lines",
                "write `key: value`, one to a line, with a space after the colon";
            ru: "шапка страницы должна состоять из строк вида `параметр: значение`",
                "пишите по одному параметру в строке, с пробелом после двоеточия";
        }
        NeverClosed(fence: String) {
            en: "the front matter is never closed", "add a `{fence}` line after its last key";
            ru: "шапка страницы не закрыта", "добавьте строку `{fence}` после последнего параметра";
        }
        CutByComment(text: String) {
            en: "YAML takes `#{text}` for a comment and drops it", "put the value in quotes";
            ru: "`#{text}` считается комментарием и на страницу не попадёт",
                "возьмите значение в прямые кавычки";
        }
        NotAColour(text: String) {
            en: "`{text}` is not a colour", "write `#` and six signs from 0 to 9 or a to f, such as `accent = \"#1a7f5a\"`";
            ru: "`{text}` не похоже на код цвета",
                "напишите `#` и шесть знаков: цифры или латинские буквы от a до f, например `accent = \"#1a7f5a\"`";
        }
        NoLogo(name: String) {
            en: "the logo `{name}` is not among the site's pictures",
                "put a PNG, JPEG, WebP or SVG file beside `site.toml`, and write its name exactly, letter case included";
            ru: "логотипа `{name}` нет среди картинок сайта",
                "положите файл PNG, JPEG, WebP или SVG рядом с `site.toml` и напишите его имя точно, \
                 с теми же большими и маленькими буквами";
        }
        NotABaseUrl(text: String, form: BaseUrlForm) {
            en: "`{text}` is not a base URL", "{form}";
            ru: "`{text}` не похоже на адрес сайта", "{form}";
        }
    }
}
