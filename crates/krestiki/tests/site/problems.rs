//! How problems are shown, by `build` and by `check`.

use crate::helper::Site;

fn faulty() -> Site {
    Site::new(&[
        ("index.md", "---\ntitel: Урок\n---\n\n```position\nX . O\n. O .\n. . X\nturn: X\nmove: A3\nclaim: frok\n```\n"),
        ("a/b.md", "[Назад](../idnex.md) и [вот][ещё]\n\n[Вниз](#низ)\n"),
        ("site.toml", "broken_links = true\n"),
    ])
    .write("content/c.md", b"\xd3\xf0\xee\xea")
    .write("templates/footer.html", "\n{% endif %}\n")
    .write("templates/header.html", "{{ site.title\n")
}

#[test]
fn every_problem_comes_in_one_run() {
    let run = faulty().run("build");
    assert_eq!((run.code, run.stdout.as_str()), (Some(1), ""));
    let with_slashes = ["content", "templates", "/a"]
        .iter()
        .fold(run.stderr, |text, folder| text.replace(&format!("{folder}\\"), &format!("{folder}/")));
    insta::assert_snapshot!(with_slashes);
}

#[test]
fn check_says_what_build_would_and_writes_nothing() {
    for (site, code) in [(faulty(), 1), (Site::page("[a][b]"), 0)] {
        let before = site.tree("");
        let check = site.run("check");
        assert!(site.tree("") == before);
        assert_eq!((check.code, check.stderr), (Some(code), site.run("build").stderr));
    }
}

#[test]
fn problems_of_one_kind_are_folded_across_files_unless_all_are_asked_for() {
    let site = Site::new(&[
        ("a.md", &"[a][c]\n".repeat(3)),
        ("b.md", &"[b][c]\n".repeat(24)),
        ("index.md", "[c](d.md)"),
    ]);
    for (arguments, shown, parts) in [
        ("build", 5, ["and 22 warnings of this kind not shown; `check --all`", "1 error, with 27 warnings"]),
        ("check --lang ru", 5, ["и ещё 22 предупреждения того же рода", "1 ошибка и 27 предупреждений"]),
        ("check --all", 27, ["b.md:24:1: warning", "1 error, with 27 warnings"]),
    ] {
        let stderr = site.run(arguments).stderr;
        assert_eq!(stderr.matches(": warning: ").count(), shown, "{stderr}");
        assert_eq!(stderr.matches("--all").count(), usize::from(shown == 5), "{stderr}");
        assert!(
            stderr.contains("index.md:1:1: error") && parts.iter().all(|part| stderr.contains(part)),
            "{stderr}"
        );
    }
}

#[test]
fn a_refused_output_folder_hides_no_other_problem() {
    Site::page("[a](b.md)")
        .write("dist/own.txt", "")
        .fails(&[("index.md:1", "broken link"), ("dist", "not empty")]);
}

#[test]
fn a_false_claim_is_refuted_at_its_line_even_in_a_quote() {
    Site::page("+++\n+++\n> ```position\n> XO.\n> .O.\n> ..X\n> turn: X\n> move: A3\n> claim: fork\n> ```")
        .fails(&[("index.md:8", "not a right move"), ("index.md:9", "A3 is no fork: O wins at B3")]);
}

#[test]
fn a_source_line_can_neither_steer_nor_flood_the_terminal() {
    let run = Site::page(format!("\x1b[2J\x07[a]({})", "b".repeat(10_000))).run("check");
    let stderr = run.fails(&[("index.md:1", "broken link")]).stderr;
    assert!(stderr.len() < 2000 && !stderr.contains(['\x1b', '\x07']), "{stderr}");
}

#[test]
fn markup_that_would_not_do_what_was_meant_gets_a_warning() {
    for (markdown, place, words) in [
        ("Текст\n\n![поле](моё фото.png)", "index.md:3", "`(<моё фото.png>)`"),
        (
            "<details>\n<summary>Ответ</summary>\n```position\nXXX\n```\n</details>",
            "index.md:3",
            "blank line",
        ),
        ("<a href=\"/index.html\">a</a>", "index.md:1", "write `index.html`"),
        ("<a href=\"./\">a</a>", "index.md:1", "write `index.html`"),
        ("---\ntitle: Урок # 1\n---\n", "index.md:2", "for a comment"),
    ] {
        Site::page(markdown).warns(&[(place, words)]);
    }
    Site::page("<!--\n```position\n```\n-->\n\n<a href=\"#top\">a</a>").builds();
}
