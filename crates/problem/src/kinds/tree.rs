//! A game tree's size.

kinds! {
    Tree {
        TooLarge(most: usize, key: &'static str, depth: usize) {
            en: "this tree would have more than {most} boards; the greatest depth that fits is {depth}",
                "write `{key}: {depth}`, or start from a position with fewer free cells";
            ru: "в этом дереве было бы больше {most} позиций; наибольшая подходящая глубина — {depth}",
                "напишите `{key}: {depth}` или начните с позиции, где меньше свободных клеток";
        }
    }
}
