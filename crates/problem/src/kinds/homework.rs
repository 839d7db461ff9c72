//! What a page's homework needs.

kinds! {
    Homework {
        NothingToHandIn {
            en: "this page has no exercises or questions, so there is nothing to hand in",
                "add some to this page, or delete this block";
            ru: "на этой странице нет ни задач, ни вопросов, поэтому сдавать нечего",
                "добавьте их на эту же страницу или удалите этот блок";
        }
        Repeated {
            en: "a page's tasks are handed in all together, so only its last homework block is shown",
                "delete this block, or give each homework a page of its own";
            ru: "задачи страницы сдаются все вместе, поэтому показан будет только последний такой блок",
                "удалите этот блок или сделайте для каждого домашнего задания свою страницу";
        }
        TakesNoText {
            en: "a homework block must be empty: it hands in all the exercises and questions of its page",
                "move this text above the block";
            ru: "этот блок должен быть пустым: через него сдают все задачи и вопросы страницы",
                "перенесите этот текст выше блока";
        }
    }
}
