//! What a folder of pages publishes, and under which names.

texts! {
    /// What Windows has against a name.
    Forbidden {
        Sign(sign: char) {
            en: "it has `{sign}`";
            ru: "в нём есть знак `{sign}`";
        }
        Ending {
            en: "it ends with a dot or a space";
            ru: "оно кончается точкой или пробелом";
        }
        Device(word: String) {
            en: "`{word}` names a device";
            ru: "слово `{word}` там обозначает устройство";
        }
    }
}

kinds! {
    Folder {
        NotOnWindows(why: Forbidden) {
            en: "Windows forbids this name: {why}", "rename it, or the site cannot be copied to a Windows computer";
            ru: "в Windows такое имя запрещено: {why}",
                "выберите другое имя, иначе сайт не удастся скопировать на компьютер с Windows";
        }
        RuleOrFrontMatter {
            en: "this could be front matter, but its blank lines or long keys make it text, which is published",
                "for front matter, remove the blank lines and keep each key short; for a rule, write `***`";
            ru: "это похоже на шапку страницы, но из-за пустых строк или длинных названий будет опубликовано как текст",
                "если это шапка, уберите пустые строки и сократите названия параметров; если нужна черта, напишите `***`";
        }
    }
}
