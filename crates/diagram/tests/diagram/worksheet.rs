use std::collections::BTreeSet;

use diagram::Kind;
use engine::{Cell, Position, Topic};
use view::Record;

use crate::{accepted, html, markup_of, parse, refused, values};

/// Each variant's tasks, as in analysis links.
fn dealt(html: &str) -> Vec<Vec<String>> {
    let tasks = |variant: &str| {
        let pairs = values(variant, "data-board").into_iter().zip(values(variant, "data-turn"));
        pairs.map(|(board, turn)| format!("{board}.{turn}")).collect()
    };
    html.split(" data-variant=").skip(1).map(tasks).collect()
}

/// `None` if the block is refused. Otherwise it must keep every promise.
fn checked(tasks: &str, variants: usize) -> Option<Vec<Vec<Position>>> {
    let html = markup_of(&parse(Kind::Worksheet, &format!("tasks: {tasks}/variants: {variants}")).0?);
    let read = |texts: &Vec<String>| texts.iter().map(|text| Record::parse_position(text).unwrap()).collect();
    let sheets: Vec<Vec<Position>> = dealt(&html).iter().map(read).collect();
    let all = sheets.concat();
    assert_eq!((sheets.len(), BTreeSet::from_iter(&all).len()), (variants, all.len()), "{tasks}");
    for sheet in &sheets {
        let shapes: BTreeSet<_> = sheet.iter().map(|task| (task.board().canonical(), task.turn())).collect();
        assert_eq!(shapes.len(), sheets[0].len(), "{tasks}");
    }
    let answer = |task: &Position| Vec::from_iter(task.right_moves().iter().map(Cell::name)).join(" ");
    assert_eq!(values(&html, "data-answer"), Vec::from_iter(all.iter().map(answer)));
    Some(sheets)
}

/// Teachers have published these. If this test fails, mend the code: never the expected values.
#[test]
fn the_same_block_gives_the_same_tasks_in_every_release() {
    let small = dealt(&html(Kind::Worksheet, "tasks: win 1, block 1, fork 1, prevent 1/variants: 2"));
    assert_eq!(
        small.concat().join(" "),
        "XXOO--XXO.O -X-X-O--O.X --X--OOX-.X ----OX-X-.O X-OXOO-X-.X -O--OXXX-.O XXO-X--O-.O --O-OXX--.X"
    );
    let print = |text: &str| {
        let tasks = dealt(&markup_of(&parse(Kind::Worksheet, text).0.unwrap())).concat().concat();
        tasks.bytes().fold(0_u32, |sum, byte| sum.wrapping_mul(31).wrapping_add(byte.into()))
    };
    let whole_pools = Topic::ALL.map(|topic| {
        let count = Position::all().filter(|&position| topic.deals(position)).count();
        print(&format!("tasks: {} 1/variants: {count}/answers: none", topic.name()))
    });
    let medley = print("tasks: fork 2, mixed 7, block 3, fork 1/variants: 25/seed: 4294967295");
    assert_eq!((whole_pools, medley), ([1479078080, 864435840, 2944154688, 3818228864], 1352355177));
}

#[test]
fn a_topic_gives_all_that_it_has_and_no_more() {
    for topic in Topic::ALL {
        let pool: BTreeSet<Position> = Position::all().filter(|&position| topic.deals(position)).collect();
        let shapes: BTreeSet<_> = pool.iter().map(|task| (task.board().canonical(), task.turn())).collect();
        let ask = |count: usize, variants: usize| checked(&format!("{} {count}", topic.name()), variants);
        assert_eq!(BTreeSet::from_iter(ask(1, pool.len()).unwrap().concat()), pool);
        assert!(ask(shapes.len(), 1).is_some());
        assert!(ask(1, pool.len() + 1).is_none() && ask(shapes.len() + 1, 1).is_none());
    }
}

#[test]
fn a_refusal_names_the_most_variants_that_can_be_dealt() {
    let crowded =
        (1..).map(|count| format!("prevent {count}")).take_while(|tasks| checked(tasks, 1).is_some());
    for tasks in crowded.chain(["block 9 fork 9".to_owned(), "mixed 5, prevent 2".to_owned()]) {
        let faults = parse(Kind::Worksheet, &format!("tasks: {tasks}/variants: 4294967295")).1;
        let most: usize =
            faults[0].kind.cause(problem::Lang::English).rsplit(' ').next().unwrap().parse().unwrap();
        assert!(checked(&tasks, most).is_some() && checked(&tasks, most + 1).is_none(), "{tasks}");
    }
}

#[test]
fn tasks_come_in_the_order_of_their_themes() {
    for sheet in checked("fork 2, win 1, prevent 1, block 2", 30).unwrap() {
        let topics = [Topic::Fork, Topic::Fork, Topic::Win, Topic::PreventFork, Topic::Block, Topic::Block];
        assert!(sheet.len() == 6 && topics.iter().zip(sheet).all(|(topic, task)| topic.deals(task)));
    }
}

#[test]
fn answers_change_no_task_and_none_leaves_no_trace() {
    let with = |line: &str| html(Kind::Worksheet, &format!("tasks: block 2, fork 2/variants: 3/{line}"));
    let [end, none, only] = ["", "answers: none", "answers: only"].map(with);
    let (tasks, key) = end.split_at(end.find("<div class=\"answers\"").unwrap());
    assert_eq!([none, only], [format!("{tasks}</div>\n"), format!("<div class=\"worksheet\">{key}")]);
    assert!(!tasks.contains("answer") && !tasks.contains("frame") && !key.contains("data-task"));
    assert_ne!(dealt(&end), dealt(&with("seed: 2")));
}

#[test]
fn russian_names_give_the_same_sheet() {
    assert_eq!(
        accepted(
            Kind::Worksheet,
            "задачи: против вилки 2; вперемешку 1/варианты: 2/набор: 1/ответы: в конце"
        ),
        accepted(Kind::Worksheet, "tasks: prevent 2, mixed 1/variants: 2")
    );
}

#[test]
fn a_broken_order_is_refused_and_an_overfull_sheet_is_a_warning() {
    for (text, expected) in [
        ("variants: 2", "0: this worksheet has no tasks"),
        ("tasks: win 1, fork", "1: `fork` is not a theme followed by a count of 1 or more"),
        ("tasks: fork 0", "1: `fork 0` is not a theme followed by a count of 1 or more"),
        ("tasks: 2 fork", "1: `2 fork` is not a theme followed by a count of 1 or more"),
        ("tasks: trap 1", "1: unknown theme `trap`"),
        ("tasks: win 1/variants: 0", "2: `variants` must be a whole number from 1 to 4294967295"),
    ] {
        refused(Kind::Worksheet, text, &[expected]);
    }
    accepted(Kind::Worksheet, "tasks: win 20");
    let (block, faults) = parse(Kind::Worksheet, "tasks: win 21");
    assert!(block.is_some() && faults.len() == 1);
}

#[test]
fn a_key_gives_away_the_same_tasks_however_they_are_ordered() {
    let deal = |text: &str| accepted(Kind::Worksheet, text).deal().unwrap();
    for (test, key, is_given_away) in [
        ("block 2, fork 1", "tasks: block 2, fork 1", true),
        ("block 2, fork 1", "задачи: защита 2 вилка 1/варианты: 1/набор: 1/ответы: только", true),
        ("block 2, fork 1/variants: 9", "tasks: fork 1, block 1, block 1/variants: 9", true),
        ("mixed 4/seed: 7", "tasks: win 1, block 1, fork 1, prevent 1/seed: 7", true),
        ("win 2/variants: 3", "tasks: win 6", true),
        ("block 2, fork 1", "tasks: block 2, fork 1/answers: none", false),
        ("block 2, fork 1", "tasks: block 2, fork 1/seed: 2", false),
        ("block 2, fork 1", "tasks: block 2, fork 1/variants: 2", false),
        ("block 2, fork 1", "tasks: block 1, fork 2", false),
    ] {
        let (withheld, printed) = (deal(&format!("tasks: {test}/answers: none")), deal(key));
        assert_eq!(printed.gives_away(&withheld), is_given_away, "{test} and {key}");
        assert!(!withheld.gives_away(&printed) && !printed.gives_away(&printed));
    }
}
