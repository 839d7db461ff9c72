//! Signs that a page may be meant to stay private, which are too doubtful to act on.

kinds! {
    Hiding {
        NotAFlag(key: String) {
            en: "`{key}` must be true or false, so it is unclear whether this page is hidden",
                "write `draft: true` to hide the page, or remove this line to publish it";
            ru: "в параметре `{key}` должно быть `да` или `нет`: непонятно, скрывать ли страницу",
                "чтобы скрыть страницу, напишите `черновик: да`; чтобы опубликовать, уберите эту строку";
        }
        Misspelt(word: String, meant: &'static str) {
            en: "`{word}` may be meant to hide this page: did you mean `{meant}`?",
                "write `draft: true` to hide the page, or remove this line to publish it";
            ru: "непонятно, скрывать ли страницу: может быть, вместо `{word}` должно быть `{meant}`?",
                "чтобы скрыть страницу, напишите `черновик: да`; чтобы опубликовать, уберите эту строку";
        }
        Unclear(key: String) {
            en: "it is unclear whether `{key}` is meant to hide this page",
                "write `draft: true` to hide the page, or remove this line to publish it";
            ru: "непонятно, должен ли параметр `{key}` скрыть страницу",
                "чтобы скрыть страницу, напишите `черновик: да`; чтобы опубликовать, уберите эту строку";
        }
        Nested(key: String) {
            en: "`{key}` stands inside another key or a table, where it cannot hide the page",
                "to hide the page, make it the first line of the front matter, with no indent; to publish it, remove it";
            ru: "параметр `{key}` оказался внутри другого параметра или таблицы и страницу не скроет",
                "чтобы скрыть страницу, поставьте его первым в шапке, без отступа; чтобы опубликовать, уберите его";
        }
        OutsideHead(key: String) {
            en: "`{key}` looks meant to hide this page, but it is not in the front matter",
                "begin the file with three lines: `---`, `draft: true`, `---` (three plain hyphens, and nothing above \
                 them); if this is text for readers, reword it or put it in a code block";
            ru: "похоже, строка с `{key}` должна скрыть страницу, но она стоит не в шапке",
                "начните файл с трёх строк: `---`, `черновик: да`, `---` (три обычных дефиса, не тире, и выше них \
                 ничего); если это текст для читателей, напишите его иначе";
        }
        InComment(key: String) {
            en: "`{key}` looks meant to hide this page, but in a comment it cannot",
                "to hide the page, begin the file with three lines: `---`, `draft: true`, `---`; to publish it, \
                 remove this from the comment";
            ru: "похоже, пометка `{key}` должна скрыть страницу, но в комментарии она не действует",
                "чтобы скрыть страницу, начните файл с трёх строк: `---`, `черновик: да`, `---`; чтобы опубликовать, \
                 уберите эту пометку";
        }
        Password(key: String) {
            en: "`{key}` protects nothing: a published page is open to everyone",
                "write `draft: true` to keep the page off the site, or remove this line to publish it";
            ru: "параметр `{key}` ничего не защищает: опубликованная страница открыта всем",
                "чтобы страница не попала на сайт, напишите `черновик: да`; чтобы опубликовать её, уберите эту строку";
        }
        Schedule(key: String) {
            en: "`{key}` does nothing: a page cannot appear or vanish on a date",
                "remove this line, write `draft: true` while the page must be hidden, and build again on the day; \
                 for a plain date, write `date`";
            ru: "параметр `{key}` не сработает: страница не может сама появиться или исчезнуть в нужный день",
                "уберите эту строку; пока страницу нужно скрывать, пишите `черновик: да`, а в нужный день соберите \
                 сайт заново; просто дату можно указать в параметре `дата`";
        }
    }
}
