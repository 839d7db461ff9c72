//! The editor's own words. Those of problems are in `problem`.

use problem::Lang;

use crate::finding::Said;

macro_rules! texts {
    ($($name:ident $english:literal $russian:literal)+) => {
        /// Each `{}` is a place for an argument. Words between backticks are shown as code.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum Text {
            $($name),+
        }

        impl Text {
            #[cfg(test)]
            const ALL: &[Text] = &[$(Text::$name),+];

            pub(crate) fn get(self, lang: Lang) -> &'static str {
                match (self, lang) {
                    $((Text::$name, Lang::English) => $english, (Text::$name, Lang::Russian) => $russian),+
                }
            }
        }
    };
}

impl Text {
    pub(crate) fn with(self, lang: Lang, arguments: &[&str]) -> String {
        let mut text = String::new();
        for (index, piece) in self.get(lang).split("{}").enumerate() {
            text += piece;
            text += arguments.get(index).copied().unwrap_or_default();
        }
        text
    }

    pub(crate) fn said(self) -> Said {
        self.said_with(&[])
    }

    pub(crate) fn said_with(self, arguments: &[&str]) -> Said {
        Said::new(|lang| self.with(lang, arguments))
    }
}

texts! {
    Product "Lesson editor" "Редактор уроков"
    Courses "My courses" "Мои курсы"
    OpenFiles "Open a file…" "Открыть файл…"
    OpenFilesHint "A saved course, a Word file or a Markdown file" "Сохранённый курс, документ Word или файл Markdown"
    OpenFolder "Open a folder…" "Открыть папку…"
    SaveCourse "Save the course" "Сохранить курс"
    DownloadSite "Download the site" "Скачать сайт"
    Close "Close" "Закрыть"
    Cancel "Cancel" "Отмена"

    Pages "Pages" "Страницы"
    AddPage "Add a page" "Добавить страницу"
    OtherFiles "Other files: {}" "Другие файлы: {}"
    Draft "draft" "черновик"
    HasErrors "has errors" "есть ошибки"
    Rename "Rename" "Переименовать"
    Delete "Delete" "Удалить"
    Undo "Undo" "Вернуть как было"
    UndoHint "Takes back the last change to the list of pages" "Отменяет последнее изменение в списке страниц"
    NewPage "New page" "Новая страница"
    OrderKey "order" "порядок"
    PageTitle "Title" "Название"
    Add "Add" "Добавить"
    FileName "File name" "Имя файла"
    FileNameHint "It is a part of the page’s address. To change the title, edit the line that starts with `#`."
        "Оно входит в адрес страницы. Чтобы изменить название, исправьте строку, которая начинается с `#`."
    BadName "A name cannot be empty, start with a dot, or have any of / \\ : * ? \" < > |"
        "Имя не может быть пустым, начинаться с точки или содержать знаки / \\ : * ? \" < > |"
    NameTaken "The course already has a file of this name." "Файл с таким именем в курсе уже есть."
    Renamed "The file is now named `{}`." "Теперь файл называется `{}`."
    DeletedAndUnlinked "Deleted: “{}”. The links to it are plain words now. “Undo”, under the pages, brings it all back."
        "Удалено: «{}». Ссылки на эту страницу стали обычными словами. Под списком страниц есть кнопка «Вернуть как было»."
    AddOrUnlink "correct or remove the link, or add that file to the course with “Open a file…”"
        "исправьте или уберите ссылку либо добавьте этот файл в курс кнопкой «Открыть файл…»"
    Deleted "Deleted: “{}”. “Undo”, under the pages, brings it back."
        "Удалено: «{}». Под списком страниц есть кнопка «Вернуть как было»."
    Added "`{}` is added to the course." "Файл `{}` добавлен в курс."
    Undone "The change is undone." "Изменение отменено."

    SourceOf "Text: {}" "Текст: {}"
    NotEditable "This file cannot be edited here." "Этот файл здесь править нельзя."
    NoPages "The course has no pages. Press “Add a page”." "В курсе нет страниц. Нажмите «Добавить страницу»."
    Checking "Checking the course…" "Курс проверяется…"
    NoProblems "No problems found" "Замечаний нет"
    ProblemCounts "Errors: {}. Warnings: {}" "Ошибок: {}. Предупреждений: {}"
    Error "Error" "Ошибка"
    Warning "Warning" "Предупреждение"
    AtLine "{}, line {}" "{}, строка {}"
    WholeCourse "the whole course" "весь курс"
    MoreProblems "And {} more." "И ещё {}."

    Preview "The page as pupils will see it" "Страница, какой её увидят ученики"
    Width "Width of the preview" "Ширина просмотра"
    FullWidth "Wide" "Широко"
    PhoneWidth "Phone" "Телефон"
    OneFile "As one file" "Одним файлом"
    OneFileHint "Download this lesson as one file, to send by a messenger" "Скачать этот урок одним файлом, чтобы отправить в мессенджере"
    ForMoodle "For Moodle" "Для Moodle"
    ForMoodleHint "Download this lesson as a SCORM package" "Скачать этот урок как пакет SCORM"
    Print "Print" "Печать"
    PreviewBehind "This is the page as it was before the error." "Так страница выглядела до ошибки."
    PreviewMissing "The page will appear once its errors are mended." "Страница появится, когда ошибки будут исправлены."
    LinkWorksOnSite "This link will work on the finished site." "Эта ссылка заработает на готовом сайте."
    BuilderCrashed "The page could not be made, because of a fault in the editor. Your text is safe. If this happens again, undo your last edit."
        "Страницу не удалось собрать из-за сбоя в редакторе. Ваш текст цел. Если сбой повторится, отмените последнюю правку."

    Untouched "This is a sample course: change anything in it." "Это пример курса: меняйте в нём что угодно."
    KeptAndSaved "Kept in this browser, and saved to a file." "Курс хранится в этом браузере и сохранён в файл."
    KeptOnly "Kept in this browser, but not saved to a file." "Курс хранится в этом браузере, но не сохранён в файл."
    MayBeCleared "A browser may clear its store, so press “Save the course” when you finish."
        "Браузер может очистить своё хранилище, поэтому в конце работы нажмите «Сохранить курс»."
    NotKept "The browser is not keeping your work: its store is full or turned off. Press “Save the course” before you close this tab."
        "Браузер не хранит вашу работу: его хранилище заполнено или отключено. Нажмите «Сохранить курс», прежде чем закрыть вкладку."
    SavedOnly "Saved to a file. The browser is not keeping the course: its store is full or turned off."
        "Курс сохранён в файл. Браузер его не хранит: хранилище заполнено или отключено."
    Overtaken "This course was changed in another tab too. Your text here goes on as a copy; both are in “My courses”."
        "Этот курс изменён и в другой вкладке. Здешний текст стал отдельной копией; обе есть в списке «Мои курсы»."
    CourseFile "{}-course.zip" "{}-курс.zip"
    CourseSaved "The course is in your downloads as `{}`. “Open a file” opens it again."
        "Курс лежит в загрузках: `{}`. Открыть его снова можно кнопкой «Открыть файл»."
    NotOpened "`{}` was not opened: {}. What to do: {}." "Не удалось открыть `{}`: {}. Что делать: {}."
    NotLoaded "The browser no longer has that course." "Этого курса в браузере больше нет."
    EarlierCourseKept "The course that was open before is in “My courses”." "Прежний курс остался в списке «Мои курсы»."
    NoCourses "This browser keeps no courses yet." "В этом браузере пока нет курсов."
    NewCourse "Start a new course" "Начать новый курс"
    Untitled "Untitled" "Без названия"
    OpenNow "open now" "открыт сейчас"
    SavedToFile "saved to a file" "сохранён в файл"
    NotSavedToFile "not saved to a file" "не сохранён в файл"
    ForgetNamed "Delete “{}”" "Удалить «{}»"
    ForgetSaved "The course will be deleted from this browser. The file that you saved stays."
        "Курс будет удалён из этого браузера. Сохранённый файл останется."
    ForgetUnsaved "Its latest changes are not saved to a file, and will be lost for good."
        "Последние изменения этого курса не сохранены в файл и пропадут навсегда."
    LeaveTitle "Save this course first?" "Сначала сохранить этот курс?"
    LeaveHint "The browser is not keeping it, so opening another would lose your changes."
        "Браузер его не хранит: если открыть другой, ваши изменения пропадут."
    Abandon "Do not save" "Не сохранять"

    MoveUp "↑ Up" "↑ Выше"
    MoveDown "↓ Down" "↓ Ниже"
    MovedUp "The page has moved up." "Страница поднята выше."
    MovedDown "The page has moved down." "Страница опущена ниже."
    DraftSwitch "Draft" "Черновик"
    NowDraft "The page is a draft: it stays off the site." "Теперь это черновик: на сайт он не попадёт."
    NoLongerDraft "The page no longer calls itself a draft." "Пометка «черновик» снята."
    HiddenOtherwise "The page is hidden by its name, its folder or its original. “Download the site” tells which."
        "Страницу скрывает её имя, папка или оригинал перевода. Причину покажет кнопка «Скачать сайт»."
    Settings "Site settings" "Настройки сайта"
    SiteTitle "The site’s name" "Название сайта"
    Logo "Logo" "Эмблема"
    NoLogo "none" "нет"
    AddLogo "Choose a file…" "Выбрать файл…"
    Accent "Colour of links and buttons" "Цвет ссылок и кнопок"
    UsualAccent "The usual colour" "Обычный цвет"
    Footer "A line under every page" "Строка внизу каждой страницы"
    SiteAddress "The site’s address, once it is published" "Адрес сайта, если он уже опубликован"
    SettingsSaved "The settings are changed." "Настройки изменены."

    Formatting "Formatting" "Оформление"
    Heading "Heading" "Заголовок"
    Subheading "Subheading" "Подзаголовок"
    Bold "Bold" "Жирный"
    Italic "Italic" "Курсив"
    Bullets "List" "Список"
    Numbers "Numbered list" "Нумерованный список"
    Link "Link" "Ссылка"
    Table "Table" "Таблица"
    Formula "Formula" "Формула"
    Photo "Photo" "Фото"
    ExampleWords "text" "текст"
    Column "Column {}" "Столбец {}"
    NotInProse "Put the cursor in the lesson’s text first." "Сначала поставьте курсор в текст урока."
    LinkWords "The link’s words" "Текст ссылки"
    LinkAddress "A web address" "Адрес в интернете"
    LinkPage "Or a page of the course" "Или страница курса"
    PhotoDescription "What the picture shows" "Что на картинке"
    PhotoAdded "The picture is added. Type what it shows, for those who cannot see it."
        "Картинка добавлена. Напишите, что на ней, — для тех, кто её не видит."
    PicturesNotPasted "Pictures and equations do not come with pasted text. Paste each picture alone, or open the whole Word file."
        "Картинки и формулы вместе с текстом не вставляются. Вставьте каждую картинку отдельно или откройте весь файл Word."

    Blocks "Boards and tasks" "Доски и задания"
    EditBlock "Edit…" "Изменить…"
    EditBlockHint "Put the cursor in a board or a task to open its form again." "Поставьте курсор в доску или задание, чтобы снова открыть их форму."
    Insert "Insert" "Вставить"
    Apply "Apply" "Применить"
    Board "Board" "Доска"
    PressPuts "A press on a cell" "Нажатие на клетку"
    PressAgain "A second press takes a mark away." "Второе нажатие убирает знак."
    Cross "cross" "крестик"
    Nought "nought" "нолик"
    EmptyCell "empty" "пусто"
    Framed "framed" "в рамке"
    MoveNumber "move {}" "ход {}"
    TakeBack "Take the move back" "Вернуть ход"
    CommentOn "Comment on {}" "Пояснение к {}"
    StrongMove "strong" "сильный"
    WrongMove "mistake" "ошибка"
    Options "Options to choose from" "Варианты ответа"
    OptionNumber "Option {}" "Вариант {}"
    RightOption "right" "верный"
    AddOption "Add an option" "Добавить вариант"
    NumberAnswer "Or a number as the answer" "Или ответ числом"
    TaskCounts "Tasks in each variant" "Сколько задач в варианте"

    Working "Working…" "Минуту…"
    PublishTitle "What goes onto the site" "Что попадёт на сайт"
    GoesOut "Anyone with the address will see: {}" "Увидит каждый, кто знает адрес: {}"
    KeptBack "Stays with you: {}" "Останется только у вас: {}"
    WarningsLeft "Warnings: {}. They do not stop the download." "Предупреждений: {}. Скачать сайт они не мешают."
    SiteFile "{}-site.zip" "{}-сайт.zip"
    SiteSaved "The site is in your downloads as `{}`. Give it to a host, or unpack it and open `index.html`."
        "Сайт лежит в загрузках: `{}`. Загрузите его на хостинг или распакуйте и откройте `index.html`."
    LessonSaved "The lesson is in your downloads as `{}`. It works with no network."
        "Урок лежит в загрузках: `{}`. Он работает без интернета."
    PackageSaved "The package is in your downloads as `{}`. In Moodle, add it as a “SCORM package”."
        "Пакет лежит в загрузках: `{}`. В Moodle добавьте его как «Пакет SCORM»."
    ExportRemarks "The lesson is downloaded, but note this" "Урок скачан, но есть замечания"
    ImportRemarks "What changed on the way from Word" "Что изменилось при переносе из Word"
    StoppedTitle "Mend the errors first" "Сначала исправьте ошибки"
    StoppedHint "Press an error to go to its place." "Нажмите на ошибку, чтобы перейти к ней."
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_text_is_in_its_language_and_has_the_same_places() {
        let has_cyrillic = |text: &str| text.chars().any(|sign| ('А'..='я').contains(&sign));
        for &text in Text::ALL {
            let [english, russian] = Lang::ALL.map(|lang| text.get(lang));
            assert!(!has_cyrillic(english) && has_cyrillic(russian), "{text:?}");
            assert_eq!(english.matches("{}").count(), russian.matches("{}").count(), "{text:?}");
        }
    }
}
