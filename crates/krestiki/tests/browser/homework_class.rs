//! Homework as a teacher collects it: a pasted chat, the table and its file.

use std::fs;

use browser::{Size, Tab, file_url, wait_for};

use crate::support::homework::{A3, C1, C2, Device, lesson};
use crate::support::{NONE, Site, assert_says};

/// The message of a pupil who tries these cells in the first exercise.
fn message(site: &Site, name: &str, cells: &str) -> String {
    Device::at(&site.url()).attempt("XX-", cells).hand_in(name)
}

fn quoted_in_lines(message: &str, width: usize) -> String {
    let signs: Vec<char> = message.replace('\n', " ").chars().collect();
    let (heading, code) = signs.split_at(signs.iter().position(|&sign| sign == '»').unwrap() + 1);
    [heading]
        .into_iter()
        .chain(code.chunks(width))
        .map(|line| format!("> > {}\r\n", String::from_iter(line)))
        .collect()
}

#[test]
fn a_whole_chat_gives_the_table_and_the_hardest_tasks() {
    let site = Site::of(&lesson(&[C2, C1, A3]));
    let anya = Device::at(&site.url()).attempt("X--", "B3 C2").attempt("XX-", "B3").hand_in("Аня");
    let [borya, vera] = [("Боря", "C3 C1"), ("Вера", "C3")].map(|(name, cells)| message(&site, name, cells));
    let chat = format!(
        "[12.01.2027, 18:03] Мама Ани: Здравствуйте! ({anya}) спасибо :)\n{}\nHomework XO 1 is done\n\
         Вера, [12 Jan 19:00]\n[{}]{vera}{anya}",
        quoted_in_lines(&borya, 3),
        vera.replace('\n', " ")
    );
    let teacher = Device::at(&site.url());
    assert_eq!(teacher.paste(&chat), "Принято работ: 3. Новых учеников в таблице: 3.");
    assert_eq!(teacher.rows(), ["Аня: later wrong none", "Боря: none later none", "Вера: none wrong none"]);
    assert_eq!(teacher.0.collect("[data-hard-task]", "element.dataset.hardTask"), ["2", "1"]);
    assert_eq!(teacher.0.collect("[data-slip]", "element.dataset.slip"), ["C3", "B3"]);
    assert_says(&teacher.0.text(".hardest li"), "3 из 3. Так и не решили: 2.");
    assert_says(&teacher.paste("Добрый вечер!"), "Работ в этом тексте нет");
}

#[test]
fn a_table_too_wide_for_a_phone_is_shaded_on_screen_only() {
    let site = Site::of(&lesson(&[C1, C2, A3, C1, C2, A3]));
    let work = Device::at(&site.url()).hand_in("Аня");
    let teacher = Device::at(&site.url());
    teacher.0.resize(Size { width: 360, height: 640 });
    teacher.paste(&work);
    let scroller = |question: &str| teacher.0.ask(".homework .scroller", question);
    let is_shaded = "getComputedStyle(element).backgroundImage !== 'none'";
    assert_eq!([scroller("element.scrollWidth > element.clientWidth"), scroller(is_shaded)], [true, true]);
    teacher.0.use_print_styles();
    assert_eq!(scroller(is_shaded), false);
}

#[test]
fn a_message_cut_anywhere_changed_or_foreign_is_named_and_spoils_no_other() {
    let site = Site::with(&[("content/index.md", &lesson(&[C1])), ("content/b.md", &lesson(&[C1]))]);
    site.build(&[]);
    let [anya, borya] = ["Аня", "Боря"].map(|name| message(&site, name, "C1"));
    let teacher = Device::at(&site.url());
    let after_name = anya.find('»').unwrap();
    for (at, _) in anya.char_indices().filter(|&(at, _)| at >= after_name).step_by(3) {
        assert_says(&teacher.paste(&format!("{}\n{borya}", &anya[..at])), "Аня: сообщение обрезано");
    }
    let code = &anya[anya.find("XOHW").unwrap()..];
    let sum_start = anya.len() - 9;
    let foreign = Device::at(&file_url(&site.dist().join("b.html"))).hand_in("Аня");
    let namesake = Device::at(&Site::of(&lesson(&[C2])).url()).hand_in("Аня");
    for (text, words) in [
        (&code[..20], "Аня: сообщение обрезано"),
        (&code[20..], "Без имени: сообщение обрезано"),
        (&format!("{}0{}", &anya[..sum_start], &anya[sum_start..]), "Аня: сообщение обрезано или изменено"),
        (&anya.replace("XOHW1", "XOHW2"), "Аня: сообщение сделано на более новой"),
        (&foreign, "Аня: это работа с другой страницы"),
        (&namesake, "Аня: в этой работе нет ни одного"),
    ] {
        assert_says(&teacher.paste(text), words);
    }
    assert_eq!(teacher.rows(), ["Боря: first"]);
}

#[test]
fn the_table_grows_keeps_first_attempts_outlives_an_edit_and_is_cleared_only_after_asking() {
    let site = Site::of(&lesson(&[C1, C2]));
    let teacher = Device::at(&site.url());
    let slip = message(&site, "Королёв Пётр", "C3");
    teacher.paste(&[slip.clone(), message(&site, "Аня", "C1")].join("\n"));
    let afresh = [message(&site, "королев  петр", "C1"), message(&site, "АНЯ", "C3")].join("\n");

    site.write("content/index.md", &lesson(&[A3, C1]).replace("Вилки", "Угрозы"));
    site.build(&[]);
    teacher.open(&site.url()).paste(&afresh);
    let expected = ["Аня: none first", "Королёв Пётр: none later"];
    assert_eq!(teacher.rows(), expected);
    teacher.paste(&(afresh + &slip));
    assert_eq!(teacher.will_confirm(false).press("clear-class").rows(), expected);
    teacher.will_confirm(true).press("clear-class");
    assert_eq!(teacher.open(&site.url()).press("class").rows(), NONE);
}

#[test]
fn a_name_stays_text_in_the_page_and_in_the_spreadsheet() {
    let site = Site::of(&lesson(&[C1]));
    let names = [
        ("=1+1", "'=1+1"),
        ("-2", "'-2"),
        ("@x", "'@x"),
        ("Аня \"А\"; 5", "\"Аня \"\"А\"\"; 5\""),
        ("<img src=x onerror=alert(1)>", "<img src=x onerror=alert(1)>"),
        ("__proto__ {count} $& 🙂", "__proto__ {count} $& 🙂"),
    ];
    let device = Device::at(&site.url());
    device.paste(&names.map(|(name, _)| device.hand_in(name)).join("\n"));
    let shown = device.0.collect("tr[data-pupil] th", "element.textContent");
    assert_eq!(device.0.count("img"), 0);

    device.0.download_into(&site.path("saved"));
    device.press("csv");
    let file = site.path("saved/Вилки.csv");
    wait_for("the file", || fs::read(&file).is_ok_and(|bytes| !bytes.is_empty()));
    let csv = fs::read_to_string(file).unwrap();
    assert!(csv.starts_with("\u{feff}Ученик;Задание 1;Решено;Верно сразу\r\n"), "{csv}");
    for (name, field) in names {
        assert!(shown.contains(&name.to_owned()), "{name}: {shown:?}");
        assert_says(&csv, &format!("\r\n{field};нет ответа;0;0\r\n"));
    }
}

#[test]
fn questions_count_and_a_wrong_option_is_shown_in_its_own_words() {
    let options = "```question\ntext: Что лежит на диагонали?\n- [x] центр\n- [ ] сторона\n```\n";
    let cells = "```question\nX X .\nO O .\n. . .\nturn: X\nask: moves\n```\n";
    let site = Site::of(&lesson(&[options, cells]));
    let device = Device::at(&site.url());
    device.0.wait_until("!document.querySelector('[data-question]:not([data-state])')");
    device.0.collect(
        "[data-question=options] input",
        "element.labels[0].textContent.includes('сторона') && element.click()",
    );
    device.0.click("[data-question=options] [data-action=check]");
    for part in ["[data-cell=A3]", "[data-cell=C3]", "[data-action=check]"] {
        device.0.click(&format!("[data-question=moves] {part}"));
    }
    device.paste(&device.hand_in("Аня"));
    assert_eq!(device.rows(), ["Аня: wrong wrong"]);
    assert_says(&device.0.text(".hardest li"), "Что лежит на диагонали?");
    assert_says(&device.0.text(".commonest"), "ответ: сторона (");
    assert_eq!(device.0.collect("[data-slip]", "element.dataset.slip"), ["A3", "C3"]);
}
