//! Homework as a pupil does it: sittings, a shared phone and the message.

use browser::{Host, Key, Page, Size, Tab, axe, file_url};

use crate::stored;
use crate::support::homework::{A3, C1, C2, Device, NAME, lesson};
use crate::support::{Board, NONE, STRICT_POLICY, Site, assert_says, small_targets};

const STATUS: &str = ".hand-in [role=status]";

fn change_pupil(phone: &Device) {
    phone.0.eval("window.isOld = true");
    phone
        .press("another-pupil")
        .0
        .wait_until("!window.isOld && document.querySelector('[data-homework][data-state]')");
}

#[test]
fn work_goes_on_over_sittings_and_the_site_the_single_file_and_an_export_are_one_page() {
    let site = Site::of(&format!("---\nsingle_file: true\n---\n{}", lesson(&[C1, C2, A3])));
    site.export("index.md", "sent.html");
    let phone = Device::at(&site.url());
    phone.attempt("XX-", "C1").attempt("X--", "C3");
    phone.open(&file_url(&site.path("sent.html"))).attempt("X--", "B3 C2");
    let message = phone.hand_in("Иванова Маша");
    assert!(message.starts_with("Домашка X·O «Иванова Маша»\nВилки\nXOHW1"), "{message}");
    assert_says(&phone.0.text(STATUS), "Заданий без ответа: 1.");

    let teacher = Device::at(&file_url(&site.dist().join("index.offline.html")));
    teacher.paste(&message);
    assert_eq!(teacher.rows(), ["Иванова Маша: first later none"]);

    phone.attempt("XO-", "A3");
    assert_eq!(phone.0.count_visible("[data-work]"), 0);
    assert_says(&phone.0.text(STATUS), "ещё раз");
    assert_eq!([phone.0.complaints(), teacher.0.complaints()], [NONE, NONE]);
}

#[test]
fn two_children_on_one_phone_never_get_each_others_results() {
    let site =
        Site::with(&[("content/site.toml", "progress = true"), ("content/index.md", &lesson(&[C1, C2]))]);
    site.build(&[]);
    let phone = Device::at(&site.url());
    let masha = phone.attempt("XX-", "C1").attempt("X--", "C3").hand_in("Маша");
    // He solves first, and only then types his name over hers.
    assert_says(&phone.open(&site.url()).0.text(".whose-homework"), "Маша");
    let petya = phone.attempt("X--", "C2").hand_in("Петя");
    change_pupil(&phone);
    assert_eq!((phone.standing().as_str(), phone.0.count("[data-solved]")), ("none none", 2));
    assert_eq!(phone.0.count_visible("[data-task-name] .tick"), 0);
    // She does not hand in before the phone is taken from her.
    phone.name("Оля").attempt("XX-", "C3");
    let masha_again = phone.name("маша").attempt("X--", "C2").hand_in("маша");
    assert_eq!(phone.0.count_visible("[data-task-name] .tick"), 2);
    let olya = phone.hand_in("Оля");

    let teacher = Device::at(&site.url());
    teacher.paste(&[masha, petya, masha_again, olya].join("\n"));
    assert_eq!(teacher.rows(), ["Маша: first later", "Оля: wrong none", "Петя: none first"]);
}

#[test]
fn a_name_can_be_completed_or_mended_and_unsigned_work_is_erased_only_after_asking() {
    let site = Site::of(&lesson(&[C1, C2]));
    let phone = Device::at(&site.url());
    phone.attempt("XX-", "C1").press("hand-in");
    assert_eq!((phone.0.count_visible("[data-work]"), phone.0.count(&format!("{NAME}:focus"))), (0, 1));
    phone.will_confirm(false).press("another-pupil");
    assert_says(&phone.0.text(STATUS), "чьи это ответы");

    phone.name("Маша").attempt("X--", "C3").hand_in("Ивнова Маша");
    assert_eq!(phone.standing(), "first wrong");
    phone.hand_in("Иванова Маша");
    assert_eq!(phone.standing(), "none none");
    assert_eq!(phone.press("same-pupil").standing(), "first wrong");
}

#[test]
fn a_look_at_the_answer_or_a_slip_in_a_game_is_not_right_at_once() {
    let goal = "```exercise\nX . O\n. O .\n. . X\nturn: X\ngoal: win\n```\n";
    let site = Site::of(&lesson(&[C1, A3, goal]));
    let phone = Device::at(&site.url());
    phone.0.click("[data-exercise^='XX-'] summary");
    phone.0.wait_until("localStorage.length");
    assert_eq!(phone.standing(), "none none none");
    Board::at(&phone.0, "[data-exercise^='XO-']").act("hint");
    phone.attempt("XX-", "C1").attempt("XO-", "A3").attempt("X-O", "B1");
    assert_eq!(phone.standing(), "later first wrong");
}

#[test]
fn a_message_for_twenty_tasks_is_short_and_has_nothing_for_a_messenger_to_change() {
    let number =
        |index| format!("```question\ntext: Сколько будет {index} и ещё один?\nanswer: {}\n```\n", index + 1);
    let tasks: Vec<String> = (1..=20).map(number).collect();
    let site = Site::of(&lesson(&tasks.iter().map(String::as_str).collect::<Vec<&str>>()));
    let phone = Device::at(&site.url());
    phone.0.wait_until("!document.querySelector('[data-question]:not([data-state])')");
    let answer = "(element.querySelector('input').value = '123 456 789 012', element.querySelector('[data-action=check]').click())";
    phone.0.collect("[data-question]", answer);
    let name = "Константинопольская-Преображенская Александра Вячеславовна, 5 «Б» *_~";
    let message = phone.hand_in(name);
    assert!(message.chars().count() < 400, "{message}");
    assert!(message.chars().all(|sign| sign.is_alphanumeric() || " \n-·«»…".contains(sign)), "{message}");
    phone.paste(&message);
    assert_eq!(phone.rows(), [format!("{name}:{}", " wrong".repeat(20))]);
}

#[test]
fn refused_damaged_or_newer_storage_loses_nothing_in_the_sitting() {
    let site = Site::of(&lesson(&[C1]));
    let refuse = "Object.defineProperty(window, 'localStorage', { get() { throw new Error('refused') } })";
    let holding = |text| format!("Storage.prototype.getItem = () => '{text}'");
    for (script, warnings) in [(refuse.to_owned(), 2), (holding(r#"{"version":2}"#), 2), (holding("{"), 0)] {
        let phone = Device(Page::blank());
        phone.0.preload(&script);
        phone.paste(&phone.open(&site.url()).attempt("XX-", "C3 C1").hand_in("Маша"));
        assert_eq!(phone.rows(), ["Маша: later"], "{script}");
        assert_eq!(phone.0.count_visible(".homework .warning"), warnings, "{script}");
        assert_eq!(phone.0.complaints(), NONE);
    }
}

#[test]
fn a_new_name_is_asked_about_answers_left_unsigned_in_an_earlier_sitting() {
    let site = Site::of(&lesson(&[C1, C2, A3]));
    for (is_his, his, hers) in
        [(true, "none first wrong", "first none none"), (false, "none none wrong", "first first none")]
    {
        let phone = Device::at(&site.url());
        phone.attempt("XX-", "C1").hand_in("Маша");
        phone
            .attempt("X--", "C2")
            .open(&site.url())
            .will_confirm(is_his)
            .attempt("XO-", "C3")
            .hand_in("Петя");
        assert_eq!(phone.standing(), his);
        assert_says(&phone.0.text(".whose-homework"), "Петя");
        phone.hand_in("Маша");
        assert_eq!(phone.standing(), hers);
    }
}

#[test]
fn the_message_is_copied_or_shared_under_a_strict_policy() {
    let site = Site::of(&lesson(&[C1]));
    let host = Host::serve("/", &site.dist()).with_header("Content-Security-Policy", STRICT_POLICY);
    let phone = Device(Page::blank());
    phone.0.preload("navigator.share = async ({ text }) => (window.shared = text)");
    phone.open(&host.url("/")).0.allow_clipboard(true);
    let message = phone.hand_in("Маша");
    assert_eq!(phone.press("share-work").0.eval("shared"), message);
    phone.press("copy-work").0.wait_until("document.body.textContent.includes('Скопировано. ')");
    assert_eq!(phone.0.eval("navigator.clipboard.readText()"), message);
    assert_eq!(phone.0.complaints(), NONE);
}

#[test]
fn it_works_by_keyboard_in_english_on_a_phone_with_tasks_on_both_sides_of_two_blocks() {
    let site = Site::with(&[
        ("content/site.toml", "language = \"en\""),
        (
            "content/index.md",
            &format!("# Forks\n\n```homework\n```\n{C1}\n```homework\n```\n\n## More\n\n{C2}"),
        ),
    ]);
    site.build(&[]);
    let phone = Device::at(&site.url());
    phone.0.resize(Size::SMALL_PHONE);
    phone.attempt("X--", "C3").name("Ann").0.press(Key::Enter);
    assert_says(&phone.0.text(STATUS), "Your message is ready.");
    phone.paste(&phone.0.collect("[data-work]", "element.value").concat());
    assert_eq!(phone.rows(), ["Ann: none wrong"]);
    assert_eq!(phone.0.eval("document.documentElement.scrollWidth <= innerWidth"), true);
    assert_eq!(small_targets(&phone.0), NONE);
    for scheme in ["light", "dark"] {
        phone.0.prefer("prefers-color-scheme", scheme);
        assert_eq!(axe::violations(&phone.0), NONE);
    }
    phone.0.ask(".standing button", "element.focus()");
    phone.0.press(Key::Enter);
    assert_eq!(Board::at(&phone.0, "[data-exercise^='XX-']").focused(), "A1");
}

#[test]
fn a_message_and_both_stores_of_version_1_still_open() {
    let site = Site::of(&stored::read("homework-1/index.md"));
    let teacher = Device::at(&site.url());
    teacher.paste(&stored::read("homework-1/message.txt"));
    let expected = ["Ёлкина Маша: first later wrong none"];
    assert_eq!(teacher.rows(), expected);
    assert_says(&teacher.0.text(".hardest"), "ответ: 0,5 (");
    assert_says(&teacher.0.text(".hardest"), "ответ: C3 (");

    let device = Device::at(&site.url());
    device
        .0
        .eval(&format!("Object.assign(localStorage, {}) && true", stored::read("homework-1/storage.json")));
    assert_eq!(device.open(&site.url()).standing(), "first later wrong none");
    assert_eq!(device.press("class").rows(), expected);
}
