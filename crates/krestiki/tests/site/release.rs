//! What was written and stored with the first release still builds. A later one may add files and warnings.

#[path = "../shared/release_1.rs"]
mod release_1;

use std::fs;

use crate::helper::{Run, Site, values};

/// A user's folders, and the list of what the release made of them.
#[derive(Clone, Copy)]
struct Project {
    folders: &'static [&'static str],
    addresses: &'static str,
}

const STOCK_THEME: Project = Project { folders: &["content"], addresses: "addresses-stock-theme.txt" };
const OWN_THEME: Project =
    Project { folders: &["content", "templates"], addresses: "addresses-own-theme.txt" };

impl Project {
    fn sources(self) -> Site {
        let site = Site::new(&[]);
        self.folders.iter().for_each(|folder| release_1::copy(folder, &site.path(folder)));
        site
    }

    #[track_caller]
    fn built(self) -> Site {
        let site = self.sources();
        pass(&site, "build");
        site
    }
}

#[track_caller]
fn pass(site: &Site, arguments: &str) -> Run {
    let run = site.run(arguments);
    assert_eq!(run.code, Some(0), "{}", run.stderr);
    run
}

/// All the assets whose names end so, as one text.
fn assets(site: &Site, ending: &str) -> String {
    let names = site.files("dist/assets").into_iter().filter(|name| name.ends_with(ending));
    names.map(|name| site.read(&format!("dist/assets/{name}"))).collect()
}

#[test]
fn every_address_and_anchor_is_kept() {
    for project in [STOCK_THEME, OWN_THEME] {
        let site = project.built();
        let files = site.files("dist");
        for line in fs::read_to_string(release_1::path(project.addresses)).unwrap().lines() {
            let mut parts = line.split(" #");
            let file = parts.next().unwrap();
            assert!(files.iter().any(|name| name == file), "{}: {file} is gone", project.addresses);
            for anchor in parts {
                let html = site.read(&format!("dist/{file}"));
                assert!(values(&html, "id").contains(&anchor), "{}: {file}#{anchor}", project.addresses);
            }
        }
        assert!(!files.iter().any(|name| name.contains("unfinished") || name.ends_with(".bak")));
    }
}

#[test]
fn links_lead_where_they_did() {
    for project in [STOCK_THEME, OWN_THEME] {
        project
            .built()
            .has("dist/index.html", &["\"lessons/forks.html#two-threats\"", "\"board.png\""])
            .has("dist/analysis.html", &["#X---O----.X\"", "#X---O----.X.C3A3.1\""])
            .has("dist/lessons/forks.html", &["lines.html#layers\"", "../analysis.html#X---O----.X.C3A3.1\""])
            .has("dist/lessons/text.html", &["\"../files/rules.txt\"", "\"forks.html#why-it-works\""])
            .has("dist/404.html", &["The club has no such page.", "\"https://example.org/club/"])
            .has("dist/sitemap.xml", &["https://example.org/club/lessons/forks.html<", "/club/ru/<"]);
    }
}

#[test]
fn text_blocks_and_copied_files_mean_what_they_did() {
    for project in [STOCK_THEME, OWN_THEME] {
        let site = project.built();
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
        for file in ["files/own.html", "files/unlinked.txt", ".htaccess", ".well-known/security.txt"] {
            let [source, copy] = ["content", "dist"].map(|folder| site.read(&format!("{folder}/{file}")));
            assert_eq!(copy, source);
        }
        site.has("dist/lessons/forks.html", &["One move, two threats.", "Only one of them can be blocked."])
            .has("dist/lessons/text.html", &["<table", "<del>three</del>", "<summary>More</summary>"])
            .has("dist/lessons/text.html", &["costs $5 and", "one $10. {{ page.title }} is not run."])
            .has("dist/lessons/text.html", &["This was never a block."])
            .has("dist/practice.html", &["content=\"One task after another.\"", "Club &amp; friends"]);
    }
}

#[test]
fn the_commands_and_flags_are_still_understood() {
    let site = Site::new(&[]);
    release_1::copy("content", &site.path("lessons"));
    release_1::copy("templates", &site.path("theme"));
    let flags = "--content lessons --templates theme --base-url https://example.com/moved";
    let warnings = pass(&site, &format!("check {flags}")).stderr;
    assert!(warnings.contains("text.md:14:"), "{warnings}");
    pass(&site, &format!("build {flags} --out public"));
    site.has("public/sitemap.xml", &["https://example.com/moved/de/<"]);
}

#[test]
fn every_file_of_the_theme_is_used() {
    let marks = ["page", "metadata", "header", "footer"].map(|name| format!("data-own=\"{name}\""));
    let site = OWN_THEME
        .built()
        .has("dist/index.html", &marks.each_ref().map(String::as_str))
        .has("dist/index.html", &["own-icon", "Think first", "Once more"])
        .has("dist/ru/index.html", &["Сначала подумай", "Сыграем ещё"])
        .has("dist/de/index.html", &["lang=\"de\"", "Erst denken", "Neues Spiel"])
        .has("dist/sw.js", &["own worker"]);
    assert!(assets(&site, ".js").contains("dataset.ownScript"));
    let styles = assets(&site, ".css");
    for sheet in ["base", "board", "controls", "layout", "live", "print", "added"] {
        assert!(styles.contains(&format!("--own-{sheet}")), "{sheet}.css");
    }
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
        "page.languages=de|Deutsch|../de/index.html|false|;",
        "page.languages=en|English|forks.html|true|https://example.org/club/lessons/forks.html;",
        "strings.game.new_game=Once more;",
    ];
    OWN_THEME
        .built()
        .has("dist/lessons/forks.html", &lesson)
        .has("dist/lessons/index.html", &["page.children=Lines|Where to start.|", "page.children=Forks|"])
        .has("dist/lessons/index.html", &["index.html|true;\npage.menu=Practice|"])
        .has("dist/ru/index.html", &["page.heading=;", "page.description=;"])
        .has("dist/lessons/forks.offline.html", &["One move, two threats."])
        .lacks("dist/lessons/forks.offline.html", &["data-own=\"footer\""]);
}

#[test]
fn the_released_output_folder_is_replaced_and_its_owners_files_stay() {
    let add_own_files = |site: Site| {
        let names = ["dist/CNAME", "dist/.git/HEAD", "dist/diary.html", "dist/assets/photo.jpg"];
        names.into_iter().fold(site, |site, name| site.write(name, name))
    };
    for project in [STOCK_THEME, OWN_THEME] {
        let site = project.sources();
        release_1::copy("published", &site.path("dist"));
        for name in site.read("dist/.krestiki").lines().skip(1) {
            assert!(site.path("dist").join(name).is_file(), "the frozen folder has lost {name}");
        }
        let site = add_own_files(site);
        pass(&site, "build");

        let fresh = add_own_files(project.built());
        let [found, wanted] = [&site, &fresh].map(|site| site.tree("dist"));
        assert_eq!(Vec::from_iter(found.keys()), Vec::from_iter(wanted.keys()));
        for (name, bytes) in &wanted {
            assert!(found[name] == *bytes, "{name} is not as a fresh build writes it");
        }
    }
}
