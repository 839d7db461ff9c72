//! Markdown that would not do what its author meant.

kinds! {
    Markdown {
        SpaceInAddress(address: String) {
            en: "the address `{address}` has a space, so the link stays text",
                "put it in angle brackets: `(<{address}>)`";
            ru: "в адресе `{address}` есть пробел, поэтому ссылка останется обычным текстом",
                "возьмите адрес в угловые скобки: `(<{address}>)`";
        }
        UndefinedReference(label: String) {
            en: "the reference `[{label}]` is not defined, so it stays text",
                "write a link as `[{label}](address)`, or `\\[` for a plain bracket";
            ru: "у ссылки `[{label}]` нет адреса, поэтому она останется обычным текстом",
                "ссылку пишут так: `[{label}](адрес)`; если нужна просто скобка, напишите `\\[`";
        }
        UndefinedFootnote(label: String) {
            en: "the footnote `[{label}]` is not defined, so it stays text",
                "add a line `[{label}]: text`, or write `\\[` for a plain bracket";
            ru: "у сноски `[{label}]` нет текста, поэтому она останется в скобках",
                "добавьте строку `[{label}]: текст сноски`; если нужна просто скобка, напишите `\\[`";
        }
        UncitedFootnote(label: String) {
            en: "nothing on the page cites the footnote `[^{label}]`, so it is left out",
                "write `[^{label}]` where it belongs in the text, or remove the footnote";
            ru: "на сноску `[^{label}]` в тексте нет ссылки, поэтому на страницу она не попадёт",
                "поставьте `[^{label}]` в нужном месте текста или удалите сноску";
        }
        WordsAsAddress {
            en: "this line is taken for the address of a link that nothing uses, so it is left out",
                "to show it, start it with `\\[`";
            ru: "эта строка принята за адрес ссылки, которой нет в тексте, поэтому на страницу она не попадёт",
                "чтобы она осталась, начните её с `\\[`";
        }
        RepeatedFootnote(label: String) {
            en: "the footnote `[^{label}]` is defined twice", "give one of them another label";
            ru: "текст сноски `[^{label}]` задан дважды", "дайте одной из сносок другую метку";
        }
        NoBreakSpaceInHeading {
            en: "the space after `#` is a no-break one, so this is text and not a heading",
                "delete that space and type it again";
            ru: "после `#` стоит неразрывный пробел, поэтому вместо заголовка выйдет обычный текст",
                "сотрите этот пробел и наберите его заново";
        }
        BlockInRawHtml {
            en: "this block is taken for part of the HTML above, so it is neither checked nor drawn",
                "leave a blank line before it";
            ru: "этот блок слился с HTML над ним, поэтому не проверен и не нарисован",
                "оставьте перед блоком пустую строку";
        }
    }
}
