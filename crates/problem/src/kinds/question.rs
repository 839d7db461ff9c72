//! A question that cannot be put as it is written.

kinds! {
    Question {
        NoAnswer(ask: &'static str, answer: &'static str) {
            en: "this question has no answer",
                "add a number such as `{answer}: 4`, options that start with `- [x]` and `- [ ]`, or a grid and `{ask}`";
            ru: "у этого вопроса нет ответа",
                "добавьте число (`{answer}: 4`), варианты, которые начинаются с `- [x]` и `- [ ]`, или поле и строку `{ask}`";
        }
        NoText(key: &'static str) {
            en: "the question itself is missing", "write it on a line that starts with `{key}:`";
            ru: "не написан сам вопрос", "напишите его в строке, которая начинается с `{key}:`";
        }
        NoGrid(key: &'static str) {
            en: "`{key}` is about a board, but there is no grid", "add three rows such as `X . O`, or remove the line";
            ru: "строка `{key}` относится к полю, а поля нет", "добавьте три ряда вида `X . O` или уберите эту строку";
        }
        StrayLine(text: &'static str) {
            en: "this line is neither a row of the grid, nor a key, nor an option",
                "write the whole question on one line after `{text}:`, and start each option with `- [x]` if it is right or `- [ ]` if not";
            ru: "эта строка — не ряд поля, не параметр и не вариант ответа",
                "напишите весь вопрос в одну строку после `{text}:`, верный вариант начните с `- [x]`, а неверный — с `- [ ]`";
        }
        NotANumber(text: String, ask: &'static str) {
            en: "the answer `{text}` is not a number",
                "write only a number, such as 4, 0.5 or 1/2; for words, list options with `- [x]` and `- [ ]`; for cells, add `{ask}`";
            ru: "ответ `{text}` — не число",
                "напишите только число, например 4, 0,5 или 1/2; для ответа словами перечислите варианты с `- [x]` и `- [ ]`, а для ответа клетками добавьте строку `{ask}`";
        }
        DoubtfulComma(text: String, whole: String, decimal: String) {
            en: "`{text}` may be a whole number or a decimal", "write `{whole}` or `{decimal}`";
            ru: "`{text}` можно прочитать и как целое число, и как дробь", "напишите `{whole}` или `{decimal}`";
        }
        LongNumber(most: usize) {
            en: "the answer has too many digits: the limit is {most}", "ask for a shorter number";
            ru: "в ответе слишком много цифр: предел — {most}", "спросите о числе покороче";
        }
        OptionsBeside(key: &'static str) {
            en: "a question has either options or `{key}`, not both",
                "remove `{key}` and mark the right options with `[x]`, or remove the options";
            ru: "у вопроса бывают либо варианты ответа, либо строка `{key}`",
                "уберите строку `{key}` и отметьте верные варианты знаком `[x]` или уберите варианты";
        }
        OneOption {
            en: "there is only one option to choose from", "add a wrong one, on a line that starts with `- [ ]`";
            ru: "вариант ответа всего один", "добавьте неверный: строку, которая начинается с `- [ ]`";
        }
        NoRightOption {
            en: "no option is marked as right", "start each right one with `- [x]`";
            ru: "ни один вариант не отмечен как верный", "начните каждый верный вариант с `- [x]`";
        }
        BlankOption {
            en: "this option has no words", "write them after the brackets, or remove the line";
            ru: "в этом варианте нет текста", "напишите его после скобок или уберите строку";
        }
        RepeatedOption(text: String) {
            en: "the option `{text}` is given twice", "keep one of the two lines";
            ru: "вариант `{text}` указан дважды", "оставьте одну из двух строк";
        }
    }
}
