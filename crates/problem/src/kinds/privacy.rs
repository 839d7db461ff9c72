//! What goes out, what is kept back, and why.

use crate::{Count, Quoted};

texts! {
    /// Why a file goes out.
    Published {
        Page(output: String) { en: "a page, at `{output}`"; ru: "страница с адресом `{output}`"; }
        UsedBy(name: String) { en: "used by `{name}`"; ru: "файл используется в `{name}`"; }
        Logo { en: "the `logo` in site.toml"; ru: "это эмблема, `logo` в `site.toml`"; }
        ByTheme { en: "used by the theme"; ru: "файл нужен оформлению сайта"; }
        BySetting { en: "it fits `publish` in site.toml"; ru: "файл указан в списке `publish` в `site.toml`"; }
        KnownToHosts { en: "hosts know it by its name"; ru: "серверы и поисковики ищут файл по этому имени"; }
    }
}

texts! {
    /// Why a file or a page does not.
    KeptBack {
        Unused { en: "nothing published uses it"; ru: "ни одна опубликованная страница его не использует"; }
        Draft { en: "it is a draft"; ru: "это черновик"; }
        TranslationOfDraft(draft: String) {
            en: "its original is hidden by the draft `{draft}`";
            ru: "это перевод, а оригинал скрыт: `{draft}` — черновик";
        }
        UnderDraftIndex(index: String) {
            en: "its folder's index, `{index}`, is a draft";
            ru: "главная страница папки, `{index}`, — черновик";
        }
        Underscore(name: String) { en: "the name `{name}` starts with `_`"; ru: "имя `{name}` начинается со знака `_`"; }
        PrivateFolder(folder: String) {
            en: "it is in the private folder `{folder}`";
            ru: "папка `{folder}` — личная";
        }
        Excluded { en: "it fits `exclude` in site.toml"; ru: "имя подходит под список `exclude` в `site.toml`"; }
        Settings { en: "it holds the site's settings"; ru: "это настройки сайта"; }
    }
}

texts! {
    /// How to publish what is kept back.
    Release {
        Unmark { en: "remove the line that hides that page"; ru: "удалите на той странице строку, которая её скрывает"; }
        UnmarkOther(page: String) {
            en: "remove the line that hides `{page}`";
            ru: "удалите в `{page}` строку, которая скрывает эту страницу";
        }
        SayPublished {
            en: "write `draft: false` in the translation's front matter";
            ru: "напишите в шапке перевода `черновик: нет`";
        }
        List(name: String) {
            en: "move or rename it, or add `publish = [\"{name}\"]` to site.toml";
            ru: "переместите или переименуйте файл либо добавьте в `site.toml` строку `publish = [\"{name}\"]`";
        }
        Include { en: "take it out of `exclude`"; ru: "уберите файл из списка `exclude`"; }
    }
}

impl KeptBack {
    /// `name` is that of the file that is kept back.
    pub fn remedy(&self, name: &str) -> Release {
        match self {
            KeptBack::Draft => Release::Unmark,
            KeptBack::TranslationOfDraft { .. } => Release::SayPublished,
            KeptBack::UnderDraftIndex { index } => Release::UnmarkOther { page: index.clone() },
            KeptBack::Excluded => Release::Include,
            _ => Release::List { name: name.to_owned() },
        }
    }
}

kinds! {
    Privacy {
        HiddenPage(link: String, why: KeptBack, mend: Release) {
            en: "broken link `{link}`: that page is not published, as {why}",
                "remove the link or, if readers may see that page, {mend}";
            ru: "ссылка `{link}` не работает: та страница не публикуется, так как {why}",
                "уберите ссылку, а если ту страницу можно показывать всем, {mend}";
        }
        WithheldFile(link: String, why: KeptBack, mend: Release) {
            en: "`{link}` is used here but is not published, as {why}",
                "remove it from here or, if readers may see that file, {mend}";
            ru: "здесь нужен файл `{link}`, но он не публикуется, так как {why}",
                "уберите упоминание файла, а если его можно показывать всем, {mend}";
        }
        DraftFrontPage {
            en: "the front page is a draft, which hides every page under it, so there are no pages to publish",
                "remove the line that hides it, or look at the site with `--drafts`";
            ru: "главная страница — черновик, а с ней скрыты и все остальные, так что публиковать нечего",
                "удалите строку, которая её скрывает, или посмотрите сайт с параметром `--drafts`";
        }
        NotAPattern(pattern: String) {
            en: "`{pattern}` is not a pattern of names within the content folder",
                "write a name such as `files/rules.pdf`, or a pattern such as `files/*.pdf`; close each bracket";
            ru: "`{pattern}` не годится как образец имён внутри папки с уроками",
                "напишите имя, например `файлы/правила.pdf`, или образец, например `файлы/*.pdf`; закройте все скобки";
        }
        FitsNothing(pattern: String, meant: String) {
            en: "`{pattern}` fits no file or folder", "did you mean `{meant}`? Give each name its own quotes";
            ru: "нет ни файла, ни папки с именем `{pattern}`", "может быть, `{meant}`? Каждое имя пишут в своих кавычках";
        }
        TooManyPatterns {
            en: "this list has too many patterns", "name whole folders, or use `*` for many files";
            ru: "в этом списке слишком много образцов", "укажите папки целиком или замените часть имён знаком `*`";
        }
        KeptBack(counts: Counted, first: Quoted, more: &'static str) {
            en: "kept back {counts}: {first}{more}", "`check --files` says why";
            ru: "не публикуется — {counts}: {first}{more}", "причины покажет `check --files`";
        }
    }
}

texts! {
    Counted {
        OneKind(count: Count) { en: "{count}"; ru: "{count}"; }
        Both(files: Count, pages: Count) { en: "{files} and {pages}"; ru: "{files} и {pages}"; }
    }
}
