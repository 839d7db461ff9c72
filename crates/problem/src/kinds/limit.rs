//! The limits that keep a build's time and memory in bounds.

use crate::Count;

kinds! {
    Limit {
        FileSize(megabytes: usize) {
            en: "the file is larger than the limit of {megabytes} MB", "shorten it, or split it into several";
            ru: "файл больше допустимых {megabytes} МБ", "сократите его или разделите на несколько";
        }
        FolderDepth(levels: usize) {
            en: "this folder is nested deeper than the limit of {levels} levels", "move it up, or list it in `exclude`";
            ru: "эта папка вложена глубже допустимых {levels} уровней", "переместите её выше или внесите в список `exclude`";
        }
        KeyLength(bytes: usize) {
            en: "this key is longer than the limit of {bytes} bytes", "shorten it";
            ru: "имя параметра длиннее допустимых {bytes} байт", "сократите его";
        }
        Margin(columns: usize) {
            en: "this line is indented or nested deeper than the limit of {columns} columns",
                "flatten the lists or quotes";
            ru: "отступ этой строки шире допустимых {columns} знаков", "упростите вложенные списки и цитаты";
        }
        Nesting(levels: usize) {
            en: "this is nested deeper than the limit of {levels} levels", "flatten the lists, quotes or emphasis";
            ru: "вложенность здесь глубже допустимых {levels} уровней",
                "упростите вложенные списки, цитаты и выделения";
        }
        OmittedCells(cells: usize) {
            en: "table rows leave out more than the limit of {cells} cells",
                "give each row as many cells as its table's heading has";
            ru: "в строках таблиц пропущено больше допустимых {cells} ячеек",
                "сделайте в каждой строке столько же ячеек, сколько в заголовке таблицы";
        }
        FencedBlocks(blocks: usize) {
            en: "the page has more than the limit of {blocks} fenced blocks", "split it into several pages";
            ru: "на странице больше допустимых {blocks} блоков", "разделите её на несколько страниц";
        }
        Elements(elements: usize) {
            en: "the page has more than the limit of {elements} paragraphs, cells, links and other elements",
                "split it into several pages";
            ru: "на странице больше допустимых {elements} абзацев, ячеек, ссылок и других элементов",
                "разделите её на несколько страниц";
        }
        Headings(headings: usize) {
            en: "the page has more than the limit of {headings} headings", "split it into several pages";
            ru: "на странице больше допустимых {headings} заголовков", "разделите её на несколько страниц";
        }
        PageSize(megabytes: usize) {
            en: "by this line the finished page is larger than the limit of {megabytes} MB",
                "split it into several pages";
            ru: "к этой строке готовая страница становится больше допустимых {megabytes} МБ",
                "разделите её на несколько страниц";
        }
        References(kilobytes: usize) {
            en: "the addresses of reference links add up to more than the limit of {kilobytes} KB or the page's own size",
                "write the addresses in place, as in `[text](address)`";
            ru: "адреса, вынесенные из ссылок, в сумме длиннее и допустимых {kilobytes} КБ, и самой страницы",
                "пишите адреса прямо в ссылках: `[текст](адрес)`";
        }
        Embedded(file: String, megabytes: usize) {
            en: "with {file}, what the single file holds is over the limit of {megabytes} MB",
                "make it smaller, link to it instead, or remove `single_file`";
            ru: "вместе с {file} страница одним файлом выходит больше допустимых {megabytes} МБ",
                "уменьшите этот файл, замените его ссылкой или уберите параметр `single_file`";
        }
        Problems(rest: Count, most: usize) {
            en: "the rest of this file's problems are not shown ({rest})",
                "even `check --all` lists only {most} for a file: mend those, then check again";
            ru: "остальное по этому файлу не показано (ещё {rest})",
                "даже `check --all` перечисляет не больше {most} на файл: исправьте их и повторите проверку";
        }
    }
}
