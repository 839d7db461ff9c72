//! What was written and stored with any release still builds. A later one may add files and warnings.

#[path = "../shared/stored.rs"]
mod stored;

use stored::FORMATS;

use crate::helper::{Run, Site, values};

fn sources(format: &str) -> Site {
    let site = Site::new(&[]);
    stored::copy(&format!("{format}/content"), &site.path("content"));
    site
}

#[track_caller]
fn built(format: &str) -> Site {
    let site = sources(format);
    pass(&site, "build");
    site
}

#[track_caller]
fn pass(site: &Site, arguments: &str) -> Run {
    let run = site.run(arguments);
    assert_eq!(run.code, Some(0), "{}", run.stderr);
    run
}

#[test]
fn every_address_and_anchor_is_kept() {
    for format in FORMATS {
        let site = built(format);
        let files = site.files("dist");
        for line in stored::read(&format!("{format}/addresses.txt")).lines() {
            let mut parts = line.split(" #");
            let file = parts.next().unwrap();
            assert!(files.iter().any(|name| name == file), "{format}: {file} is gone");
            for anchor in parts {
                let html = site.read(&format!("dist/{file}"));
                assert!(values(&html, "id").contains(&anchor), "{format}: {file}#{anchor}");
            }
        }
        assert!(!files.iter().any(|name| name.contains("unfinished") || name.ends_with(".bak")));
    }
}

#[test]
fn links_lead_where_they_did() {
    built("format-1")
        .has("dist/index.html", &["\"lessons/forks.html#two-threats\"", "\"board.png\""])
        .has("dist/analysis.html", &["#X---O----.X\"", "#X---O----.X.C3A3.1\""])
        .has("dist/lessons/forks.html", &["lines.html#layers\"", "../analysis.html#X---O----.X.C3A3.1\""])
        .has("dist/lessons/text.html", &["\"../files/rules.txt\"", "\"forks.html#why-it-works\""])
        .has("dist/404.html", &["The club has no such page.", "\"https://example.org/club/"])
        .has("dist/sitemap.xml", &["https://example.org/club/lessons/forks.html<", "/club/ru/<"]);
}

#[test]
fn text_blocks_and_copied_files_mean_what_they_did() {
    let site = built("format-1");
    for (page, hook, count) in [
        ("lessons/lines.html", "<figure", 7),
        ("lessons/settings.html", " data-game", 3),
        ("lessons/settings.html", " data-practice", 5),
        ("lessons/settings.html", " data-analysis", 1),
        ("ru/lessons/урок 1.html", " data-exercise", 1),
    ] {
        let html = site.read(&format!("dist/{page}"));
        let ends_name = |rest: &&str| rest.starts_with([' ', '=', '>']);
        assert_eq!(html.split(hook).skip(1).filter(ends_name).count(), count, "{hook} in {page}");
    }
    for file in ["files/own.html", ".htaccess", ".well-known/security.txt"] {
        let [source, copy] = ["content", "dist"].map(|folder| site.read(&format!("{folder}/{file}")));
        assert_eq!(copy, source);
    }
    site.has("dist/lessons/forks.html", &["One move, two threats.", "Only one of them can be blocked."])
        .has("dist/lessons/text.html", &["<table", "<del>three</del>", "<summary>More</summary>"])
        .has("dist/lessons/text.html", &["costs $5 and", "one $10. {{ page.title }} is not run."])
        .has("dist/lessons/text.html", &["This was never a block."])
        .has("dist/practice.html", &["content=\"One task after another.\"", "Club &amp; friends"]);
}

#[test]
fn the_commands_and_flags_are_still_understood() {
    let site = Site::new(&[]);
    stored::copy("format-1/content", &site.path("lessons"));
    stored::copy("format-2/templates", &site.path("theme"));
    let flags = "--content lessons --templates theme --base-url https://example.com/moved";
    let warnings = pass(&site, &format!("check {flags}")).stderr;
    assert!(warnings.contains("text.md:14:"), "{warnings}");
    pass(&site, &format!("build {flags} --out public"));
    site.has("public/sitemap.xml", &["https://example.com/moved/ru/<"]);
}

#[test]
fn what_format_2_added_means_what_it_did() {
    let site = sources("format-2").builds();
    let exercises = site.read("dist/основы/Линии.html");
    assert_eq!(values(&exercises, "data-exercise"), ["XX-OO----.X", "X-O-O---X.X"]);
    site.has(
        "dist/index.html",
        &["<h1>Добро пожаловать", ".html\">Линии</a>", ".html#как-это-работает\"", " data-game"],
    )
    .has("dist/index.html", &["Школа 5", "src=\"logo.png\"", "type=\"search\""])
    .has("dist/основы/Линии.html", &["Отмечен ход", " data-play-out", "Смотрите на"])
    .lacks("dist/основы/Линии.html", &["Спросить"])
    .has("dist/основы/запись.html", &["<details class=\"callout", "<msup>", "<mark>Центр", " checked"])
    .has("dist/основы/запись.html", &["width=\"23\"", "Метки клеток"])
    .has("dist/вилки/две угрозы.html", &[" data-replay", "Спасала боковая клетка.", " data-practice"])
    .has("dist/вилки/две угрозы.html", &["data-board=\"XOX-O--XO\" data-result=\"draw\""])
    .has("dist/приложения/index.html", &["Листки"])
    .lacks("dist/приложения/index.html", &["Контрольная"]);
}

#[test]
fn worksheets_are_dealt_the_tasks_that_were_printed() {
    let html = built("format-2").read("dist/приложения/листки.html");
    let [boards, turns, answers] = ["data-board", "data-turn", "data-answer"].map(|name| values(&html, name));
    let task = |index: usize| format!("{} {} {}\n", boards[index], turns[index], answers[index]);
    assert_eq!((0..boards.len()).map(task).collect::<String>(), stored::read("format-2/tasks.txt"));
}

#[test]
fn the_template_variables_hold_what_they_did() {
    let lesson = [
        "site.title=Club &amp; friends;",
        "site.url=../index.html;",
        "page.title=Forks;",
        "page.description=Two threats at once.;",
        "page.language=en;",
        "page.heading=Forks;",
        "page.root=../;",
        "page.canonical=https://example.org/club/lessons/forks.html;",
        "page.is_single_file=false;",
        "page.download=forks.offline.html|Forks.html;",
        "page.toc=Two threats|#two-threats|2;\npage.toc=Why it works|#why-it-works|3;",
        "page.menu=Practice|One task after another.|../practice.html|false;\npage.menu=Analysis|",
        "page.trail=Welcome|Lessons of the club.|../index.html|false;\npage.trail=Lessons|",
        "page.previous=Lines|Where to start.|lines.html|false;",
        "page.next=Text||text.html|false;",
        "page.languages=en|English|forks.html|true|https://example.org/club/lessons/forks.html;",
        "strings.game.new_game=New game;",
    ];
    let site = sources("format-1").write("templates/footer.html", stored::read("variables.html"));
    pass(&site, "build");
    site.has("dist/lessons/forks.html", &lesson)
        .has("dist/lessons/index.html", &["page.children=Lines|Where to start.|", "page.children=Forks|"])
        .has("dist/lessons/index.html", &["index.html|true;\npage.menu=Practice|"])
        .has("dist/ru/index.html", &["page.heading=;", "page.description=;"])
        .has("dist/lessons/forks.offline.html", &["One move, two threats."])
        .lacks("dist/lessons/forks.offline.html", &["site.title="]);
}

#[test]
fn the_released_output_folder_is_replaced_and_its_owners_files_stay() {
    let add_own_files = |site: Site| {
        let names = ["dist/CNAME", "dist/.git/HEAD", "dist/diary.html", "dist/assets/photo.jpg"];
        names.into_iter().fold(site, |site, name| site.write(name, name))
    };
    for format in FORMATS {
        let site = sources(format);
        stored::copy(&format!("{format}/published"), &site.path("dist"));
        for name in site.read("dist/.krestiki").lines().skip(1) {
            assert!(site.path("dist").join(name).is_file(), "the frozen folder has lost {name}");
        }
        let site = add_own_files(site);
        pass(&site, "build");

        let fresh = add_own_files(built(format));
        let [found, wanted] = [&site, &fresh].map(|site| site.tree("dist"));
        assert_eq!(Vec::from_iter(found.keys()), Vec::from_iter(wanted.keys()));
        for (name, bytes) in &wanted {
            assert!(found[name] == *bytes, "{name} is not as a fresh build writes it");
        }
    }
}
