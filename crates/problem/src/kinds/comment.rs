//! Comments whose ends are missing or in doubt.

kinds! {
    Comment {
        Unclosed(closing: &'static str) {
            en: "this comment is never closed, so all that follows it is hidden from readers",
                "end it with `{closing}`; to show the signs themselves, put them in backticks";
            ru: "комментарий не закрыт, поэтому всё, что идёт дальше, скрыто от читателей",
                "поставьте `{closing}` в его конце; если нужны сами знаки, возьмите их в обратные кавычки";
        }
        UnclosedInBlock(closing: &'static str) {
            en: "this comment is never closed, so it would hide the rest of its block", "end it with `{closing}`";
            ru: "комментарий не закрыт и скрыл бы остаток блока", "поставьте `{closing}` в его конце";
        }
        OddSign {
            en: "this `%%` has no pair: a comment is never closed, or its start is escaped or within code",
                "check that each comment on the page both starts and ends with `%%`";
            ru: "у этих знаков `%%` нет пары: какой-то комментарий не закрыт либо его начало стоит после `\\` или внутри кода",
                "проверьте, что каждый комментарий на странице начинается и кончается знаками `%%`";
        }
        DoubledPerCent {
            en: "`%%` right after a number starts no comment, so readers will see it and what follows",
                "write one `%` for per cent, or put a space before a comment";
            ru: "знаки `%%` сразу после числа не начинают комментарий: читатели увидят и их, и текст за ними",
                "для процентов оставьте один знак `%`, а перед комментарием поставьте пробел";
        }
        PerCentOrComment {
            en: "`%%` right after a number may mean per cent, or start a comment that a later `%%` ends",
                "write one `%` for per cent, or put a space before a comment";
            ru: "непонятно, что значат `%%` сразу после числа: проценты или начало комментария",
                "для процентов оставьте один знак `%`, а перед комментарием поставьте пробел";
        }
        Nested {
            en: "this `-->` closes nothing: a comment within a comment has ended them both, and the words between would show",
                "remove the inner `<!--` and `-->`, or put the outer comment between `%%` and `%%`";
            ru: "этим знакам `-->` нечего закрывать: вложенный комментарий закрыл и внешний, и текст после него был бы виден",
                "уберите внутренние `<!--` и `-->` или поставьте внешний комментарий между `%%` и `%%`";
        }
        Escaped {
            en: "a backslash before this comment, such as pandoc adds, would show it to readers",
                "remove each `\\` from its signs; to show them, put them in backticks";
            ru: "перед комментарием стоит знак `\\` (такие добавляет pandoc), поэтому читатели увидели бы его",
                "уберите `\\` из этих знаков; если их нужно показать, возьмите их в обратные кавычки";
        }
        InScript {
            en: "within `<script>` or `<style>` these signs may start a private comment, or be part of the code",
                "put a comment outside the element; move code that needs the signs to a file of its own";
            ru: "внутри `<script>` или `<style>` эти знаки могут быть и началом личной заметки, и частью кода",
                "заметку вынесите из элемента; код, которому нужны эти знаки, перенесите в отдельный файл";
        }
        Tangled {
            en: "too many comments on this page hold a fence or a backtick with no pair",
                "close the fences and backticks within comments, or split the page";
            ru: "на странице слишком много комментариев с незакрытым блоком или непарной обратной кавычкой",
                "закройте блоки и кавычки внутри комментариев или разбейте страницу на части";
        }
    }
}
