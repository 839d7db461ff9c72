//! What sentences state is checked, and what is false stops the build.

use std::collections::BTreeSet;

use crate::helper::Site;

const FALSE_FORK: &str =
    "Допустим, X стоят в A1 и C3, а O — в B1 и B2. Ход X в A3 даёт две угрозы, A2 и B3. Это вилка.";

fn threat(keys: &str) -> String {
    format!("```position\nX X .\n. O .\n. . .\n{keys}\n```\n")
}

/// The indexes of the pages that have a false sentence.
pub(crate) fn refuted(pages: &[String]) -> BTreeSet<usize> {
    let write = |site: Site, (index, page)| site.write(&format!("content/{index}.md"), page);
    let run = pages.iter().enumerate().fold(Site::new(&[]), write).run("check --all");
    assert!(matches!(run.code, Some(0 | 1)), "{}", run.stderr);
    let errors = run.stderr.lines().filter(|line| line.contains("” is false"));
    errors.map(|line| line["content/".len()..line.find(".md:").unwrap()].parse().unwrap()).collect()
}

#[test]
fn a_false_caption_is_quoted_and_refuted_in_both_languages() {
    let site = Site::page(threat("move: B3\nclaim: mistake\ncaption: Ход B3 выигрывает!"))
        .fails(&[("index.md:7", "“Ход B3 выигрывает” is false: O loses by playing B3")]);
    let stderr = site.run("check --lang ru").stderr;
    assert!(
        stderr.contains("«Ход B3 выигрывает» — это неверно: после хода B3 нолики проигрывают"),
        "{stderr}"
    );
    site.run("check").fails(&[("index.md:7", "add `words: unchecked` to the block")]);
}

#[test]
fn an_exercises_caption_and_hint_are_checked() {
    let keys = "caption: Крестики ходят и выигрывают\nhint: X threatens A3.";
    Site::page(threat(keys).replace("position", "exercise")).fails(&[
        ("index.md:5", "O is to move"),
        ("index.md:5", "with best play it is a draw"),
        ("index.md:6", "X threatens only C1"),
    ]);
}

#[test]
fn a_replays_and_a_trees_words_are_checked() {
    let replay = "```replay\nmoves: A1 B2 C3 C1 A3 A2 B3\nC1: This is a fork.\nA3: This is a fork.\ncaption: O wins.\n```\n";
    Site::page(replay).fails(&[("index.md:3", "C1 is no fork"), ("index.md:5", "X has won")]);
    let tree = threat("depth: 1\ncaption: O is on A1.").replace("position", "game-tree");
    Site::page(tree).fails(&[("index.md:6", "O is on B2, and not on A1")]);
}

const GAME: &str = "```replay\nmoves: A1 B2 C3 C1 A3 A2 B3\n```\n";

#[test]
fn prose_that_touches_a_replay_or_a_tree_is_about_its_boards() {
    let earlier = format!("Look.\n\n{}\n", threat(""));
    let truths = "A3 is a fork. O is on C1. X has won.";
    let tree = "```game-tree\nX O X\n. O .\n. X .\ndepth: 4\n```\n";
    let pages: [(String, bool); 11] = [
        (format!("{earlier}{truths}\n\n{GAME}"), false),
        (format!("{earlier}{GAME}\n{truths}"), false),
        (format!("{}\n{truths}\n\n{GAME}", threat("")), false),
        (format!("{}\n> {truths}\n>\n> {}", threat(""), GAME.replace('\n', "\n> ")), false),
        (format!("{GAME}\nX is on B1 and B2, and O is on A1."), false),
        (format!("O wins.\n\n{}", GAME.replace("B3\n", "B3\nwords: unchecked\n")), false),
        (format!("{GAME}\nSo much for that.\n\nO wins."), false),
        (format!("{tree}\nO is on A2 and C3."), false),
        (format!("O wins.\n\n{GAME}"), true),
        (format!("{GAME}\nC1 is a fork."), true),
        (format!("{tree}\nO is on A1."), true),
    ];
    let expected: BTreeSet<usize> = (0..pages.len()).filter(|&index| pages[index].1).collect();
    assert_eq!(refuted(&pages.map(|(page, _)| page)), expected);
    Site::page(format!("{GAME}\nC1 is a fork.")).fails(&[("index.md:5", "C1 is no fork")]);
}

#[test]
fn the_manuals_examples_are_proved_where_true_and_refuted_where_false() {
    let board = |rows: &str| format!("```position\n{}\n```", rows.replace('/', "\n"));
    let (block, fork, win) =
        (board("XX./.O./..."), board("X.O/.O./..X/turn: X"), board("X.O/.X./.O./turn: X"));
    let (open, forked) = (board("X.O/.X./..."), board("X.O/.O./X.X"));
    let (lost, drawn) = (board("X.X/OOO/X.."), board("XOX/XOO/OXX"));
    let examples: [(&str, &str, &str); 19] = [
        ("Крестики стоят на A1 и B2, нолик — на C1", &open, &block),
        ("X занимают A1 и B1", &block, &open),
        ("O is on B2", &block, &open),
        ("O is in the centre", &block, &open),
        ("Ход ноликов", &block, &fork),
        ("Крестики ходят", &fork, &block),
        ("O to move", &block, &fork),
        ("Ход C3 выигрывает", &win, &block),
        ("Ход C3 проигрывает", &block, &win),
        ("Ход C3 ведёт к ничьей", &open, &block),
        ("A3 — вилка", &fork, &block),
        ("A3 — ошибка", &block, &fork),
        ("Единственная защита — C1", &block, &win),
        ("Ход на A3. Это вилка", &fork, &block),
        ("Угрозы на A2 и B3", &forked, &block),
        ("Крестики грозят пойти на C1", &block, &forked),
        ("Победили нолики", &lost, &drawn),
        ("Крестики выигрывают", &win, &block),
        ("Это ничья", &drawn, &lost),
    ];
    for (words, true_of, false_of) in examples {
        for (block, verdict) in [(true_of, "true: "), (false_of, "false: ")] {
            let caption = block.replace("\n```", &format!("\ncaption: {words}.\n```"));
            let site = Site::page(format!("{words}.\n\n{block}\n\n## Next\n\n{caption}\n"));
            let listed = site.run("check --proofs").stdout;
            let sentences = listed.split("index.md:").filter(|sentence| sentence.contains(verdict));
            assert_eq!(sentences.count(), 2, "{words} {verdict}{listed}");
            assert!(verdict == "false: " || !listed.contains("false: "), "{listed}");
        }
    }
}

#[test]
fn a_false_fork_is_caught_from_the_words_alone() {
    Site::page(FALSE_FORK).fails(&[("index.md:1", "A3 is no fork, as O wins at B3")]);
    Site::page(FALSE_FORK.replace("B1", "C1")).builds();
}

#[test]
fn moves_are_a_whole_game_only_where_nothing_came_before_them() {
    let moves = "X plays B2, O answers C1, and X plays A1. This is a fork.";
    let board = "Look.\n\n```position\n. . .\n. . .\nX O .\nturn: X\n```\n";
    let pages: [(String, bool); 6] = [
        (moves.to_owned(), true),
        (format!("Sit down.\n\n{moves}"), true),
        (format!("X opens on A3.\n\n{moves}"), false),
        (format!("{board}\n{moves}"), false),
        (format!("{board}\n## Next\n\n{moves}"), false),
        (format!("{board}\n{}", moves.replacen("plays", "starts with", 1)), true),
    ];
    let expected: BTreeSet<usize> = (0..pages.len()).filter(|&index| pages[index].1).collect();
    assert_eq!(refuted(&pages.map(|(page, _)| page)), expected);
}

#[test]
fn the_error_is_on_the_line_of_the_words() {
    let prose = "> Look at\n> the *board*. O is\n> on B2, and\n> **X** is on `A1`\n> and B2.\n\n";
    Site::page(prose.to_owned() + &threat("")).fails(&[("index.md:4", "“X is on A1 and B2” is false")]);
}

#[test]
fn markup_neither_drops_words_from_a_sentence_nor_joins_two() {
    for prose in ["$C1$ X is on B2.", "It is so. <del>Look. X is on B2.</del>", "> ## X is\n> on B2."] {
        Site::page(format!("{prose}\n\n{}", threat(""))).builds();
    }
    Site::page(format!("X is on<br>B2.\n\n{}", threat(""))).fails(&[("index.md:1", "X is on B2")]);
}

#[test]
fn a_paragraph_sets_up_its_position_by_any_name_of_the_sides() {
    for (crosses, noughts) in [("иксы", "кружки"), ("×", "○"), ("кресты", "нули")] {
        let page = format!(
            "Допустим, {crosses} стоят в A1 и C3, а {noughts} — в B1 и B2. {crosses} ходят в A3. Это вилка."
        );
        Site::page(page).fails(&[("index.md:1", "A3 is no fork")]);
    }
    Site::page("Crosses are on A1 and C3, and circles are on B1 and B2. X plays A3. This is a fork.")
        .fails(&[("index.md:1", "A3 is no fork")]);
}

#[test]
fn an_unchecked_block_exempts_its_caption_and_prose() {
    for key in ["words: unchecked", "слова: без проверки"] {
        let block = threat(&format!("caption: Ход крестиков.\n{key}"));
        Site::page(format!("Победили нолики.\n\n{block}\n{FALSE_FORK}")).builds();
    }
    Site::page(threat("words: no")).fails(&[("index.md:5", "`unchecked`")]);
}

#[test]
fn counts_denials_and_lines_of_play_are_refuted_with_what_is_true() {
    for (words, truth) in [
        ("У крестиков три угрозы.", "X threatens C1"),
        ("Осталось пять свободных клеток.", "the number of free cells is 6"),
        ("Через центр проходят три линии.", "4 lines pass through B2"),
        ("Крестиков на поле три.", "the board has 2 of X and 1 of O"),
        ("У ноликов два верных хода.", "the number of such moves is 1: C1"),
        ("Крестики ничем не грозят.", "X threatens C1"),
        ("C1 does not save O.", "C1 leads to a draw"),
        ("Нолики идут на C1, крестики отвечают A3, нолики закрывают A2 и выигрывают.", "it is a draw"),
        ("If O plays C1, X answers A3 and wins.", "it is a draw"),
        ("If O plays C1, X answers B2.", "B2 is taken"),
        ("O plays C1, and then O plays A3.", "O would move twice running"),
        ("O tries A3. Pens down, everyone. Think it over. This move draws.", "O loses by playing A3"),
    ] {
        Site::page(format!("{words}\n\n{}", threat(""))).fails(&[("index.md:1", truth)]);
    }
}

#[test]
fn a_comment_exempts_its_own_paragraph_and_no_other() {
    let pages: [(&str, bool); 11] = [
        ("O wins. %% unchecked %%", false),
        ("%% Без проверки %% Победили нолики.", false),
        ("%%без проверки: это загадка%%\nO wins.", false),
        ("O wins.\r\n%% unchecked %%", false),
        ("> O wins.\n> %% unchecked %%", false),
        ("- Look. %% unchecked %%\n- O wins.", false),
        ("%% a %% O wins. <!-- unchecked -->", false),
        ("O wins. %% checked %%", true),
        ("O wins. `%% unchecked %%`", true),
        ("Look. %% unchecked %%\n\nO wins.", true),
        ("%% unchecked %%\n\nO wins.", true),
    ];
    let expected: BTreeSet<usize> = (0..pages.len()).filter(|&index| pages[index].1).collect();
    assert_eq!(refuted(&pages.map(|(prose, _)| format!("{prose}\n\n{}", threat("")))), expected);
    Site::page(FALSE_FORK).fails(&[("index.md:1", "add `%% unchecked %%` to the paragraph")]);
    Site::page(format!("{FALSE_FORK} %% без проверки %%")).builds();
}

#[test]
fn options_are_no_statements_but_other_lists_are() {
    let pages: [(&str, bool); 10] = [
        ("Выберите верное:\n\n- Ходят крестики.\n- Победили нолики.", false),
        ("Что здесь происходит?\n1. Ходят крестики. Победили нолики.", false),
        ("Выберите верное:\nа) ходят крестики.\nб) победили нолики.", false),
        ("- [ ] X is to move.\n- [x] O wins.", false),
        ("Вот что мы знаем:\n\n- Ходят крестики.", true),
        ("- O wins.", true),
        ("Маленький тест. Читайте внимательно.\n\n- Ходят крестики.", false),
        ("На карточках:\n\n- Ходят крестики.\n- Победили нолики.\n- Центр занят.", false),
        ("На карточках:\n\n- Ходят крестики.\n- Центр занят.", true),
        ("- Ходят крестики.\n- Победили нолики.", true),
    ];
    let expected: BTreeSet<usize> = (0..pages.len()).filter(|&index| pages[index].1).collect();
    assert_eq!(refuted(&pages.map(|(prose, _)| format!("{prose}\n\n{}", threat("")))), expected);
}

#[test]
fn words_between_two_diagrams_are_false_only_if_false_of_both() {
    let page =
        |words: &str| format!("Look.\n\n{}\n{words}\n\n```position\nO . .\n. . .\n. . X\n```\n", threat(""));
    Site::page(page("O is on B2. O is on A1.")).builds();
    Site::page(page("O is on C1.")).fails(&[("index.md:10", "O is on A1, and not on C1")]);
    Site::page(page("## Next\n\nO is on B2.")).fails(&[("index.md:12", "is false")]);
}

#[test]
fn proofs_lists_each_checked_sentence_and_its_checked_parts() {
    let site = Site::page("Look.\nO is to move, poor thing. B3 wins.\n\n".to_owned() + &threat(""));
    let listed = site.run("check --proofs").stdout.replace('\\', "/");
    let expected = "content/index.md:2: O is to move, poor thing.\n  true: “O is to move”\n\
        content/index.md:2: B3 wins.\n  false: “B3 wins”\n";
    assert!(listed.starts_with(expected), "{listed}");
    assert!(!site.run("check").stdout.contains("true: "));
}

#[test]
fn a_win_to_come_does_not_prove_any_line() {
    for (rows, is_proved) in [("X.O\n.O.\n..X", false), ("XX.\nOO.\n...", true)] {
        let page = format!("X wins along the top row.\n\n```position\n{rows}\nturn: X\n```");
        assert_eq!(Site::page(page).run("check --proofs").stdout.contains("true: "), is_proved, "{rows}");
    }
}

#[test]
fn the_starter_site_builds_strictly() {
    let site = Site::new(&[]);
    site.run("init").succeeds(&[]);
    site.run("build --strict").succeeds(&[]);
}
