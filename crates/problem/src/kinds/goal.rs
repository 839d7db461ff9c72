//! An exercise that is played to the end.

use engine::Mark;

kinds! {
    Goal {
        OnlyDraws(side: Mark, line: String) {
            en: "{side} cannot win here: against the best defence it is a draw",
                "write `{line}`, or correct the grid";
            ru: "выиграть здесь {side} не могут: при лучшей защите будет ничья",
                "напишите `{line}` или исправьте поле";
        }
        Wins(side: Mark, line: String) {
            en: "{side} can win here, so playing for a draw would be a mistake",
                "write `{line}`, or correct the grid";
            ru: "здесь {side} могут выиграть, так что играть на ничью было бы ошибкой",
                "напишите `{line}` или исправьте поле";
        }
        Lost(side: Mark, key: &'static str) {
            en: "{side} loses here against best play, so no goal can be reached",
                "show the board before the mistake, or remove `{key}`";
            ru: "при лучшей игре соперника {side} здесь проигрывают, так что цель недостижима",
                "покажите поле до ошибки или уберите строку `{key}`";
        }
    }
}
