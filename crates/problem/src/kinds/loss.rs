//! What of a Word file does not reach its page as it was.

use crate::{Lang, Worded};

texts! {
    /// How to find the place in Word, which has no line numbers.
    Whereabouts {
        Start { en: " (at the document's start)"; ru: " (в начале документа)"; }
        At(words: String) { en: " (in Word, at “{words}”)"; ru: " (в документе — у слов «{words}»)"; }
        After(words: String) { en: " (in Word, after “{words}”)"; ru: " (в документе — после слов «{words}»)"; }
    }
}

kinds! {
    Loss {
        Hidden {
            en: "hidden text is left out, here and wherever else it is", "";
            ru: "скрытый текст не перенесён ни здесь, ни дальше", "";
        }
        Deleted {
            en: "tracked deletions are left out, here and wherever else they are", "";
            ru: "текст, удалённый в режиме исправлений, не перенесён ни здесь, ни дальше", "";
        }
        Comments {
            en: "reviewers' comments are left out, here and wherever else they are", "";
            ru: "примечания рецензентов не перенесены ни здесь, ни дальше", "";
        }
        TypedComment {
            en: "what is typed between `%%` or after `<!--` is ordinary text in Word, so readers will see it",
                "if it is a private note, delete it from the page";
            ru: "то, что набрано между `%%` или после `<!--`, в Word — обычный текст, поэтому читатели его увидят",
                "если это пометка для себя, удалите её со страницы";
        }
        TextBox {
            en: "a text box cannot be carried over, so its words follow as ordinary text",
                "move them to where they belong";
            ru: "надпись (текст в рамке) перенести нельзя, поэтому её слова идут следом обычным текстом",
                "переставьте их на нужное место";
        }
        Drawing {
            en: "a drawing (a shape, WordArt or SmartArt) is left out",
                "take a screenshot of it, and put that in as a picture";
            ru: "рисунок из фигур, WordArt или SmartArt не перенесён",
                "сделайте снимок экрана и вставьте его как картинку";
        }
        Chart {
            en: "a chart is left out", "take a screenshot of it, and put that in as a picture";
            ru: "диаграмма не перенесена", "сделайте снимок экрана и вставьте её как картинку";
        }
        OldEquation {
            en: "an old Equation object, or a formula from MathType, is left out",
                "retype it with Insert, Equation in Word, or in the page between `$` signs";
            ru: "формула из старого редактора (Equation или MathType) не перенесена",
                "наберите её заново: в Word через «Вставка», «Уравнение» или на странице между знаками `$`";
        }
        InEquation {
            en: "a picture or a footnote inside an equation is left out", "put it beside the equation";
            ru: "рисунок или сноска внутри формулы не перенесены", "поставьте их рядом с формулой";
        }
        Object {
            en: "an embedded object or document is left out", "paste what it holds as text or as a picture";
            ru: "встроенный объект или документ не перенесён", "вставьте его содержимое как текст или картинку";
        }
        OpenField {
            en: "a field is never closed, so the text after its start is left out",
                "open the file in Word and save it again";
            ru: "одно из полей не закрыто, поэтому текст после его начала не перенесён",
                "откройте файл в Word и сохраните его заново";
        }
        PictureFormat {
            en: "a picture in a format that browsers do not show, such as EMF, WMF or TIFF, is left out",
                "in Word right-click it, choose Save as Picture and PNG, and put that in";
            ru: "рисунок в формате, который браузеры не показывают (например, EMF, WMF или TIFF), не перенесён",
                "щёлкните по нему в Word правой кнопкой, выберите «Сохранить как рисунок» и тип PNG и вставьте этот файл";
        }
        LinkedPicture {
            en: "a picture is left out, as the document only links to it", "save it beside the page, and put it in";
            ru: "рисунок не перенесён: в документе только ссылка на него", "сохраните его рядом со страницей и вставьте";
        }
        MissingPicture {
            en: "a picture is left out, as it is damaged or missing from the document", "put it in again";
            ru: "рисунок не перенесён: он повреждён или его нет в документе", "вставьте его заново";
        }
        Uncroppable {
            en: "a picture is left out, as it cannot be cropped or turned here as it is in Word",
                "take a screenshot of it, and put that in";
            ru: "рисунок не перенесён: его не удаётся обрезать или повернуть так же, как в Word",
                "сделайте снимок экрана и вставьте его";
        }
        Tilt {
            en: "a tilted picture is set straight", "if its angle matters, put in a screenshot of it";
            ru: "наклонённый рисунок поставлен прямо", "если наклон важен, вставьте снимок экрана";
        }
        Symbol {
            en: "a sign from a font of symbols is not known, and `\u{fffd}` stands in its place", "type the sign there";
            ru: "знак из символьного шрифта не распознан, на его месте стоит `\u{fffd}`", "впишите туда нужный знак";
        }
        Link(address: String) {
            en: "readers could not follow the link to `{address}`, so only its words are kept",
                "put the file beside the page, and link to it there";
            ru: "читатели не смогли бы открыть ссылку на `{address}`, поэтому остались только её слова",
                "положите файл рядом со страницей и сошлитесь на него";
        }
        Bookmark {
            en: "a link leads to a bookmark that is gone, so only its words are kept", "link them to a heading";
            ru: "ссылка ведёт на закладку, которой нет, поэтому остались только её слова", "сошлитесь на заголовок";
        }
        MergedCells {
            en: "a table's merged cells are split, with their words in the first", "check that it still reads well";
            ru: "объединённые ячейки таблицы разделены, их текст стоит в первой", "проверьте, понятна ли таблица";
        }
        NestedTable {
            en: "a table holds other tables or blocks, so its cells are set one under another",
                "check their order";
            ru: "внутри таблицы есть другие таблицы или блоки, поэтому её ячейки идут одна под другой",
                "проверьте их порядок";
        }
        Coordinates {
            en: "this board had other coordinates: on the site its columns are A, B, C and its top row is 1",
                "check the cells that the text names";
            ru: "у этого поля были другие координаты: на сайте столбцы называются A, B, C, а верхняя строка — 1",
                "проверьте, верно ли названы клетки в тексте";
        }
        Margin(words: String) {
            en: "a header or footer is left out: “{words}”", "if readers need it, add it to the page";
            ru: "колонтитул не перенесён: «{words}»", "если он нужен читателям, впишите его в страницу";
        }
        MarginPicture {
            en: "a picture in a header or footer is left out", "if readers need it, add it to the page";
            ru: "рисунок из колонтитула не перенесён", "если он нужен читателям, вставьте его в страницу";
        }
    }
}

impl Loss {
    /// Whether it is left out on purpose, as the author would not want it published.
    pub fn is_private(&self) -> bool {
        matches!(self, Loss::Hidden | Loss::Deleted | Loss::Comments)
    }
}

/// A loss, and where it is in the Word file unless it belongs to the whole.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Lost {
    pub loss: Loss,
    pub near: Option<Whereabouts>,
}

impl Lost {
    pub(crate) fn row(&self) -> &'static str {
        self.loss.row()
    }

    pub(crate) fn cause_and_mend(&self, lang: Lang) -> (String, String) {
        let (cause, mend) = self.loss.cause_and_mend(lang);
        (cause + &self.near.worded(lang), mend)
    }
}
