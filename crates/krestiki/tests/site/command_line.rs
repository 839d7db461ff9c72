use crate::helper::{PROGRAM, Run, Site};

#[test]
fn init_then_build_gives_a_playable_site_with_an_empty_path() {
    let site = Site::new(&[]);
    for command in ["init", "build"] {
        Run::of(site.command(PROGRAM).arg(command).env("PATH", "")).succeeds(&[]);
    }
    site.has("dist/index.html", &["<figure class=\"position", "data-exercise", "data-game", "assets/study."]);
}

#[test]
fn init_writes_a_faultless_starter_in_the_language_asked_for() {
    let settings = [("en", "```replay", "Variant 2"), ("ru", "```партия", "Вариант 2")].map(
        |(lang, replay, variant)| {
            let site = Site::new(&[]);
            site.run(&format!("init --lang {lang}")).succeeds(&[]);
            site.run("build --strict").succeeds(&[]);
            let text = site
                .has("content/index.md", &[replay])
                .has(
                    "dist/index.html",
                    &[&format!("<html lang=\"{lang}\""), "data-replay", "data-tasks", "search"],
                )
                .has("dist/worksheet.html", &["data-task", variant])
                .read("content/site.toml");
            let set = text.lines().filter(|line| !line.starts_with('#') && !line.starts_with("language"));
            set.collect::<String>()
        },
    );
    assert_eq!(settings[0], settings[1], "the starters turn on different things");
}

#[test]
fn init_takes_a_folder_and_never_overwrites() {
    let site = Site::new(&[]).write("b/content/site.toml", "own");
    site.run("init a/уроки").succeeds(&[]);
    site.run("check --content a/уроки/content").succeeds(&[]);
    site.run("init b").fails(&[("error", "already exists")]);
    assert_eq!(site.files("b"), ["content/site.toml"]);
    site.is("b/content/site.toml", "own");
}

#[test]
fn the_flags_name_other_folders() {
    let site = Site::new(&[]).write("a/index.md", "# Урок").write("b/page.html", "{{ page.title }}");
    site.run("build --content a --templates b --out c/d").succeeds(&[]);
    site.run("build --content a --templates e").fails(&[("error", "no such templates folder")]);
    site.is("c/d/index.html", "Урок");
}

#[test]
fn success_is_one_line_with_the_count_and_the_weight() {
    let stdout = Site::new(&[("index.md", ""), ("a.md", "")]).run("build").succeeds(&[]).stdout;
    assert!(stdout.starts_with("Built 2 pages into dist") && stdout.contains("KB gzipped"), "{stdout}");
    assert_eq!(stdout.lines().count(), 1);
}

#[test]
fn strict_fails_on_a_warning_and_leaves_the_output_as_it_was() {
    let warning = [("index.md:1", "")];
    let site = Site::page("[a][b]");
    site.run("build --strict").fails(&warning);
    assert!(!site.path("dist").exists());

    let site = site.write("content/index.md", "Sound");
    site.run("build --strict").succeeds(&[]);
    let (before, site) = (site.tree("dist"), site.write("content/index.md", "[a][b]"));
    for command in ["build --strict", "check --strict"] {
        let run = site.run(command).fails(&warning);
        assert!(run.stderr.contains(":1: warning: "), "{run:?}");
        assert!(run.stderr.ends_with("error: stopped by 1 warning, as `--strict` allows none\n"), "{run:?}");
        assert!(run.stdout.is_empty() && site.tree("dist") == before);
    }
    site.warns(&warning).lacks("dist/index.html", &["Sound"]);
}

#[test]
fn help_version_and_completions() {
    let site = Site::new(&[]);
    for (arguments, part) in [
        ("--help", "Examples:"),
        ("build --help", "--base-url"),
        ("serve --help", "--port"),
        ("--version", concat!("krestiki ", env!("CARGO_PKG_VERSION"))),
        ("completions bash", "--base-url"),
        ("completions zsh", "--base-url"),
        ("completions fish", "base-url"),
        ("completions powershell", "--base-url"),
    ] {
        assert!(site.run(arguments).succeeds(&[]).stdout.contains(part), "{arguments}");
    }
}

#[test]
fn a_mistyped_command_gets_a_suggestion() {
    let run = Site::new(&[]).run("biuld");
    assert!(run.code == Some(2) && run.stderr.contains("`build`"), "{run:?}");
}

#[test]
fn colour_never_reaches_a_pipe_unless_it_is_forced() {
    let site = Site::page("[a][b]");
    let run = site.run("build");
    assert!(!run.stdout.contains('\x1b') && !run.stderr.contains('\x1b'), "{run:?}");
    let run = Run::of(site.command(PROGRAM).arg("build").env("CLICOLOR_FORCE", "1"));
    assert!(run.stdout.contains('\x1b') && run.stderr.contains('\x1b'), "{run:?}");
}

#[test]
fn a_closed_pipe_is_no_failure() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let site = Site::page("[a][b]");
    let status =
        site.command(PROGRAM).arg("build").stdout(writer.try_clone().unwrap()).stderr(writer).status();
    assert!(status.unwrap().success());
}
