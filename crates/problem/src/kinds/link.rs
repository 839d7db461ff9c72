//! Links that lead nowhere.

texts! {
    /// How to find an anchor's name.
    AnchorMend {
        Guess(id: String) {
            en: "did you mean `#{id}`?";
            ru: "может быть, `#{id}`?";
        }
        Block(id: String) {
            en: "end the paragraph that is meant with a space and `{id}`, or remove the link's part from `#` on";
            ru: "допишите в конец нужного абзаца пробел и `{id}` или уберите конец ссылки начиная со знака `#`";
        }
        Position {
            en: "set the position up on the analysis board, and copy its address from `#` on";
            ru: "расставьте позицию на поле для разбора и скопируйте адрес страницы начиная со знака `#`";
        }
        Heading {
            en: "a heading's anchor is its text in lower case, with hyphens for spaces and no punctuation";
            ru: "после `#` пишут текст заголовка строчными буквами, с дефисами вместо пробелов и без знаков \
                 препинания";
        }
        Id {
            en: "link to an `id` that the finished page has, or remove the part from `#` on";
            ru: "укажите `id`, который есть на готовой странице, или уберите конец адреса начиная со знака `#`";
        }
    }
}

kinds! {
    Link {
        NoFile(link: String) {
            en: "broken link `{link}`: there is no such file",
                "add the file to the content folder, or correct the link";
            ru: "ссылка `{link}` не работает: такого файла нет",
                "положите файл в папку с уроками или исправьте ссылку";
        }
        Misspelt(link: String, guess: String) {
            en: "broken link `{link}`: there is no such file", "did you mean `{guess}`?";
            ru: "ссылка `{link}` не работает: такого файла нет", "может быть, `{guess}`?";
        }
        LetterCase(link: String, right: String) {
            en: "broken link `{link}`: its letter case differs, which works on Windows but not on a host",
                "write `{right}`";
            ru: "ссылка `{link}` не работает: прописные и строчные буквы в ней не те, что в имени файла; Windows \
                 это прощает, а сервер — нет",
                "напишите `{right}`";
        }
        Backslash(link: String, right: String) {
            en: "broken link `{link}`: a web address has no backslashes", "write `{right}`";
            ru: "ссылка `{link}` не работает: в адресах не бывает обратной косой черты", "напишите `{right}`";
        }
        NoScheme(link: String) {
            en: "broken link `{link}`: there is no such file", "if it is another site, write `https://{link}`";
            ru: "ссылка `{link}` не работает: такого файла нет", "если это другой сайт, напишите `https://{link}`";
        }
        NoMailScheme(link: String) {
            en: "broken link `{link}`: there is no such file", "if it is an e-mail address, write `mailto:{link}`";
            ru: "ссылка `{link}` не работает: такого файла нет", "если это адрес почты, напишите `mailto:{link}`";
        }
        OwnComputer(link: String) {
            en: "broken link `{link}`: it is a path on your own computer",
                "copy the file into the content folder and link to it by name";
            ru: "ссылка `{link}` не работает: это путь на вашем компьютере",
                "скопируйте файл в папку с уроками и укажите в ссылке его имя";
        }
        Outside(link: String) {
            en: "broken link `{link}`: it leads out of the content folder", "copy the file into the content folder";
            ru: "ссылка `{link}` не работает: она ведёт за пределы папки с уроками",
                "скопируйте файл в папку с уроками";
        }
        NeedsBaseUrl(link: String) {
            en: "broken link `{link}`: that file is made only for a site with an address",
                "set `base_url` in site.toml, or remove the link";
            ru: "ссылка `{link}` не работает: этот файл создаётся, только если известен адрес сайта",
                "укажите `base_url` в `site.toml` или уберите ссылку";
        }
        SourceInRawHtml(link: String, right: String) {
            en: "broken link `{link}`: raw HTML is not rewritten", "write `{right}`, or use a Markdown link";
            ru: "ссылка `{link}` не работает: адреса внутри HTML попадают на сайт как есть",
                "напишите `{right}` или оформите ссылку как `[текст](адрес)`";
        }
        FragileRawHtml(link: String, right: String) {
            en: "`{link}` will not work from disk or from every host, and raw HTML is not rewritten",
                "write `{right}`";
            ru: "ссылка `{link}` не откроется с диска и на некоторых серверах, а адреса внутри HTML попадают на \
                 сайт как есть",
                "напишите `{right}`";
        }
        TakenAlias(alias: String) {
            en: "the former address `{alias}` is taken by another page or file, so it will not lead here",
                "remove it from `aliases`, or rename what has taken it";
            ru: "прежний адрес `{alias}` занят другой страницей или файлом, поэтому сюда он не приведёт",
                "уберите его из `aliases` или переименуйте то, что его заняло";
        }
        NoAnchor(file: String, id: String, mend: AnchorMend) {
            en: "broken link: {file} has no anchor `#{id}`", "{mend}";
            ru: "ссылка не работает: в {file} нет места с меткой `#{id}`", "{mend}";
        }
    }
}
