//! What a worksheet asks for.

kinds! {
    Worksheet {
        NoTasks(example: &'static str) {
            en: "this worksheet has no tasks", "add a line such as `{example}`";
            ru: "в листке нет задач", "добавьте строку вида `{example}`";
        }
        NoCount(text: String, example: &'static str) {
            en: "`{text}` is not a theme followed by a count of 1 or more", "write them as in `{example}`";
            ru: "в записи `{text}` нужна тема, а за ней число задач, не меньше 1",
                "напишите по образцу: `{example}`";
        }
        TooManyInVariant(theme: &'static str, wanted: usize, most: usize) {
            en: "a variant needs {wanted} `{theme}` tasks, but there are only {most}, not counting turned or \
                 mirrored ones",
                "ask for fewer tasks";
            ru: "задач на тему `{theme}` в варианте нужно {wanted}, а без поворотов и отражений их всего {most}",
                "уменьшите число задач";
        }
        TooManyVariants(theme: &'static str, key: &'static str, most: usize) {
            en: "the `{theme}` tasks run out: without repeats, the number of variants is at most {most}",
                "write `{key}: {most}`, or ask for fewer tasks";
            ru: "задач на тему `{theme}` не хватает: вариантов без повторов выйдет не больше {most}",
                "напишите `{key}: {most}` или уменьшите число задач";
        }
        KeyGivenAway(page: String) {
            en: "this worksheet prints the answers that `{page}` withholds: both have the same tasks",
                "make this page a draft with `draft: true`, or give this block another `seed` for other tasks";
            ru: "этот листок печатает ответы, которые скрыты на странице `{page}`: задачи у них одни и те же",
                "сделайте эту страницу черновиком (`черновик: да`) или поставьте в этом блоке другое число в строке \
                 `набор`, чтобы получить другие задачи";
        }
        Overfull(tasks: usize, most: usize) {
            en: "a printed sheet holds {most} tasks, but a variant has {tasks}",
                "ask for fewer, or split them between two blocks";
            ru: "на печатном листе помещается {most} задач, а в варианте их {tasks}",
                "уменьшите число задач или разделите их на два блока";
        }
    }
}
