//! Markup from GitHub, Obsidian, pandoc and Word that did not work out.

use crate::Quoted;

kinds! {
    Dialect {
        Crowded {
            en: "the page has too many highlights, bare addresses and the like, so from here on they stay as typed",
                "split the page";
            ru: "на странице слишком много выделений, адресов и подобной разметки: дальше она останется как набрана",
                "разбейте страницу на части";
        }
        BadFormula(near: String) {
            en: "this formula cannot be read at `{near}`, so it stays as typed",
                "check its commands and braces, or write `\\$` for a dollar sign";
            ru: "формулу не удалось прочитать начиная с `{near}`, поэтому она останется как набрана",
                "проверьте команды и фигурные скобки; если нужен знак доллара, напишите `\\$`";
        }
        UnknownTexCommand(name: String) {
            en: "formulas here have no command `{name}`, so this one stays as typed",
                "check its spelling, or define it earlier on this page with `\\newcommand`";
            ru: "команда `{name}` здесь неизвестна, поэтому формула останется как набрана",
                "проверьте её написание или определите её выше на этой странице через `\\newcommand`";
        }
        LooseFormula {
            en: "this formula is not recognised, so it stays text",
                "pair up its braces and its dollar signs: `$x^2$`";
            ru: "формула не распознана, поэтому останется обычным текстом",
                "проверьте, что у каждой фигурной скобки и у каждого знака доллара есть пара: `$x^2$`";
        }
        BracketedFormula {
            en: "a formula between `\\(` and `\\)`, or `\\[` and `\\]`, is not recognised, so it stays text",
                "put it between dollar signs: `$x^2$`, or `$$x^2$$` on a line of its own";
            ru: "формула между `\\(` и `\\)` или `\\[` и `\\]` не распознаётся, поэтому останется обычным текстом",
                "поставьте её между знаками доллара: `$x^2$`, а на отдельной строке — `$$x^2$$`";
        }
        HugeFormula {
            en: "this formula is too long or deep, or the page has too many, so it stays as typed",
                "split the formula, or the page";
            ru: "формула слишком длинная или сложная либо формул на странице слишком много: она останется как набрана",
                "разбейте формулу или страницу на части";
        }
        NoSuchName(name: String) {
            en: "no page or file is named `{name}`, so the wiki link stays text",
                "write the file's name between `[[` and `]]`, or add the file to the content folder";
            ru: "страницы или файла с именем `{name}` нет, поэтому вики-ссылка останется текстом",
                "напишите между `[[` и `]]` имя файла или положите такой файл в папку с уроками";
        }
        Ambiguous(name: String, files: Quoted) {
            en: "the name `{name}` is ambiguous, so the wiki link stays text: it fits {files}",
                "add the folder: `[[folder/{name}]]`";
            ru: "имя `{name}` подходит нескольким файлам, поэтому вики-ссылка останется текстом: {files}",
                "добавьте папку: `[[папка/{name}]]`";
        }
        Embedded(name: String) {
            en: "only a picture, a recording or a video can be embedded, so `![[{name}]]` becomes a link",
                "copy its text here, or write `[[{name}]]`";
            ru: "встроить можно только картинку, звук или видео, поэтому `![[{name}]]` станет ссылкой",
                "перенесите сюда сам текст или напишите `[[{name}]]`";
        }
        TakenId(id: String) {
            en: "the id `{id}` is taken, so this heading does not get it", "choose another";
            ru: "метка `{id}` уже занята, поэтому заголовок её не получит", "выберите другую";
        }
        UnnamedGrid {
            en: "this grid's fence has no name, so it is neither checked nor drawn",
                "write `position` right after the opening backticks, or `text` to keep it as it is";
            ru: "у блока с полем нет названия, поэтому он не проверен и не нарисован",
                "сразу после открывающих кавычек напишите `позиция`, а чтобы оставить как есть — `text`";
        }
        QuotesForFence {
            en: "this block is fenced with `'''`, so it is neither checked nor drawn",
                "use three backticks, on the key left of 1, or `~~~`";
            ru: "блок ограждён апострофами `'''`, поэтому не проверен и не нарисован",
                "нужны три обратные кавычки (клавиша Ё в английской раскладке) или `~~~`";
        }
        EscapedFence {
            en: "this block's backticks have backslashes, as pandoc writes them, so it is neither checked nor drawn",
                "remove each `\\` from the block's first and last lines";
            ru: "перед кавычками блока стоят знаки `\\` (их добавляет pandoc), поэтому он не проверен и не нарисован",
                "уберите все `\\` из первой и последней строки блока";
        }
        SpacedBold {
            en: "there is a space before the closing `**`, so the words are not bold and the stars show",
                "move the space: `**Note:** text`";
            ru: "перед закрывающими `**` стоит пробел, поэтому слова не станут жирными, а звёздочки будут видны",
                "перенесите пробел: `**Важно:** текст`";
        }
        TightHeading(signs: String) {
            en: "there is no space after `{signs}`, so this is text and not a heading", "put a space after `{signs}`";
            ru: "после `{signs}` нет пробела, поэтому вместо заголовка выйдет обычный текст",
                "поставьте пробел после `{signs}`";
        }
        LostStars {
            en: "the stars in this product are read as emphasis, and vanish", "write `9 * 8 * 7`, `9×8×7` or `9\\*8\\*7`";
            ru: "звёздочки в этом произведении приняты за выделение и пропадут",
                "напишите `9 * 8 * 7`, `9×8×7` или `9\\*8\\*7`";
        }
        Container {
            en: "`:::` containers are not supported, so the colons stay in the text",
                "write a callout: `> [!NOTE]`, then lines that start with `>`";
            ru: "блоки `:::` не поддерживаются, поэтому двоеточия останутся в тексте",
                "сделайте врезку: строка `> [!NOTE]`, а под ней строки, которые начинаются с `>`";
        }
        Mermaid {
            en: "`mermaid` charts are not drawn, so readers will see the code",
                "save the chart as a picture, and write `![description](chart.png)`";
            ru: "схемы `mermaid` не рисуются, поэтому читатели увидят их код",
                "сохраните схему картинкой и напишите `![описание](схема.png)`";
        }
        DashedTable {
            en: "a table ruled with dashes is not recognised, so its columns run together",
                "write its rows as `| a | b |` with `|---|---|` under the first, or run pandoc with `-t gfm`";
            ru: "таблица, расчерченная дефисами, не распознаётся, поэтому её столбцы сольются",
                "пишите строки как `| а | б |`, а под первой — `|---|---|`; или запустите pandoc с ключом `-t gfm`";
        }
        UnruledTable {
            en: "these rows are not read as a table, so readers will see them as text with bars",
                "under the first row write `|---|---|`, with one `---` for each cell of that row";
            ru: "эти строки не распознаны как таблица, поэтому читатели увидят текст с чёрточками",
                "под первой строкой напишите `|---|---|`: по одному `---` на каждую её ячейку";
        }
        InlineFootnote {
            en: "a footnote written as `^[text]` is not supported, so it stays in the line",
                "write `[^1]` here, and `[^1]: text` in a paragraph of its own";
            ru: "сноска вида `^[текст]` не поддерживается, поэтому останется в строке",
                "напишите здесь `[^1]`, а отдельным абзацем — `[^1]: текст`";
        }
        Directive(generator: &'static str) {
            en: "this is a command for {generator} and is not carried out here, so readers will see it as typed",
                "put the text, picture or link that it stands for in its place; to show the command, put it in backticks";
            ru: "это команда для {generator}: здесь она не выполняется, и читатели увидят её как есть",
                "замените её самим текстом, картинкой или ссылкой; чтобы показать команду, возьмите её в обратные кавычки";
        }
        Admonition {
            en: "MkDocs's `!!!` and `???` boxes are not supported, so this line stays as typed",
                "write a callout: `> [!TIP]`, then lines that start with `>`";
            ru: "врезки `!!!` и `???` из MkDocs не поддерживаются, поэтому строка останется как набрана",
                "сделайте врезку: строка `> [!TIP]`, а под ней строки, которые начинаются с `>`";
        }
        BulletedLines(sign: String) {
            en: "lines that start with `{sign}` are not a list, so they run together",
                "start each with a hyphen and a space, or leave blank lines between them";
            ru: "строки со знаком `{sign}` в начале не считаются списком, поэтому сольются в один абзац",
                "начните каждую с дефиса и пробела или разделите их пустыми строками";
        }
        LetteredList {
            en: "a list with letters is not recognised, so its items run together",
                "number them `1.`, `2.`, or leave blank lines between them";
            ru: "список с буквами не распознаётся, поэтому его пункты сольются",
                "пронумеруйте их (`1.`, `2.`) или разделите пустыми строками";
        }
    }
}
