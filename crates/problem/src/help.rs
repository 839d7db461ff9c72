//! The words of `--help`.

texts! {
    Help {
        Program {
            en: "Builds tic-tac-toe lessons with proved diagrams and playable boards";
            ru: "Собирает сайт с уроками по крестикам-ноликам: с проверенными диаграммами, задачами и игрой";
        }

        Usage { en: "Usage"; ru: "Как вызвать"; }
        Commands { en: "Commands"; ru: "Команды"; }
        Arguments { en: "Arguments"; ru: "Значения"; }
        Options { en: "Options"; ru: "Параметры"; }
        Examples { en: "Examples"; ru: "Примеры"; }

        AnyOptions { en: "OPTIONS"; ru: "ПАРАМЕТРЫ"; }
        AnyCommand { en: "COMMAND"; ru: "КОМАНДА"; }
        AnyFolder { en: "DIR"; ru: "ПАПКА"; }
        AnyPage { en: "PAGE"; ru: "СТРАНИЦА"; }
        AnyFile { en: "FILE"; ru: "ФАЙЛ"; }
        AnyUrl { en: "URL"; ru: "АДРЕС"; }
        AnyNumber { en: "N"; ru: "НОМЕР"; }
        AnyLang { en: "LANG"; ru: "ЯЗЫК"; }
        AnyDocument { en: "DOCUMENT"; ru: "ДОКУМЕНТ"; }
        AnyShell { en: "SHELL"; ru: "ОБОЛОЧКА"; }

        Init {
            en: "Write a small starter site; never overwrites a file";
            ru: "Создать заготовку сайта; ваши файлы останутся нетронутыми";
        }
        Build { en: "Check the lessons and write the site"; ru: "Проверить уроки и собрать сайт"; }
        Check {
            en: "Report the problems that a build would, and write nothing";
            ru: "Найти те же ошибки, что и при сборке, ничего не записывая";
        }
        Import {
            en: "Make a page and its pictures from a Word file; never overwrites a file";
            ru: "Сделать из файла Word страницу с рисунками; ваши файлы останутся нетронутыми";
        }
        Serve {
            en: "Preview the site on this computer; the browser reloads when a file is saved";
            ru: "Показать сайт на этом компьютере; страница обновится, когда вы сохраните файл";
        }
        Export {
            en: "Write one lesson as a single file to send, or as a package for Moodle";
            ru: "Сохранить один урок одним файлом для отправки или пакетом для Moodle";
        }
        Completions {
            en: "Print a script that completes these commands in a shell";
            ru: "Вывести сценарий, с которым терминал сам дописывает эти команды";
        }
        HelpCommand {
            en: "Print this message or the help of a command";
            ru: "Показать эту справку или справку по команде";
        }

        Folder {
            en: "Where to write it [default: the current folder]";
            ru: "Где её создать [по умолчанию: в текущей папке]";
        }
        Document { en: "The Word file; the page gets its name"; ru: "Файл Word; страница получит его имя"; }
        Shell {
            en: "One of `bash`, `elvish`, `fish`, `powershell`, `zsh`";
            ru: "Одна из оболочек: `bash`, `elvish`, `fish`, `powershell`, `zsh`";
        }
        Content {
            en: "The folder of Markdown pages, images and site.toml [default: content]";
            ru: "Папка с уроками, картинками и файлом `site.toml` [по умолчанию: `content`]";
        }
        Templates {
            en: "A folder whose files override the stock templates by name [default: templates]";
            ru: "Папка с вашими шаблонами; они заменяют одноимённые стандартные [по умолчанию: `templates`]";
        }
        BaseUrl {
            en: "The site's public address; adds a sitemap, canonical links and a 404 page";
            ru: "Адрес сайта в интернете; добавляет карту сайта, ссылки для поисковиков и страницу 404";
        }
        Out {
            en: "Where to write the site [default: dist]";
            ru: "Куда записать сайт [по умолчанию: `dist`]";
        }
        ExportedPage {
            en: "The lesson's file within the content folder, such as `forks.md`; it may be a draft";
            ru: "Файл урока в папке с уроками, например `вилки.md`; можно и черновик";
        }
        ExportedFile {
            en: "What to write: `NAME.html` for a single file, or `NAME.zip` for a SCORM 1.2 package";
            ru: "Что записать: `ИМЯ.html` — страницу одним файлом или `ИМЯ.zip` — пакет SCORM 1.2";
        }
        Strict { en: "Fail on a warning too"; ru: "Считать предупреждения ошибками"; }
        Files {
            en: "List each file of the content folder as published or kept back, with the reason";
            ru: "Показать, какие файлы из папки с уроками публикуются, а какие нет и почему";
        }
        All {
            en: "List every problem, not only the first five of each kind";
            ru: "Перечислить все замечания, а не только первые пять каждого рода";
        }
        Proofs {
            en: "List each sentence that was checked";
            ru: "Перечислить все проверенные предложения";
        }
        Port(default: u16) {
            en: "The port to listen on; 0 takes any free one [default: {default}]";
            ru: "Номер порта в адресе просмотра; 0 — любой свободный [по умолчанию: {default}]";
        }
        Drafts {
            en: "Include drafts and all other hidden pages";
            ru: "Включить в сайт черновики и все другие скрытые страницы";
        }
        Open { en: "Open the preview in the browser"; ru: "Сразу открыть сайт в браузере"; }
        Lang {
            en: "The language of messages and help: `ru` or `en` [default: the system's, else English]";
            ru: "Язык сообщений и справки: `ru` или `en` [по умолчанию: язык системы, иначе английский]";
        }
        HelpFlag { en: "Print help"; ru: "Показать справку"; }
        Version { en: "Print version"; ru: "Показать номер версии"; }

        InitExample { en: "Start a site in the folder `lessons`"; ru: "Начать сайт в папке `lessons`"; }
        ServeExample { en: "Preview it while you write"; ru: "Смотреть на него, пока пишете уроки"; }
        BuildExample {
            en: "Write it to `dist`, ready to publish";
            ru: "Собрать его в папку `dist`, готовую к публикации";
        }
        BaseUrlExample {
            en: "The same, with a sitemap and a 404 page";
            ru: "То же, с картой сайта и страницей 404";
        }
    }
}
