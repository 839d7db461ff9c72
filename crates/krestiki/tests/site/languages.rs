//! The language in which the program speaks to an author.

use crate::helper::{PROGRAM, Run, Site};

/// What is Latin in every language: labels for editors, things to type, and these tests' own files.
const NAMES: &str = "error warning krestiki init build check serve completions help content templates base url out \
                     strict proofs files all port open drafts lang version h V https example org lessons dist index html md Ctrl C \
                     import export docx Word Moodle SCORM";

#[track_caller]
pub(crate) fn assert_russian(text: &str) {
    let prose: Vec<&str> = text.split('`').step_by(2).collect();
    let mut words = prose.iter().flat_map(|part| part.split(|sign: char| !sign.is_ascii_alphabetic()));
    let english = words.find(|word| !word.is_empty() && !NAMES.split(' ').any(|name| name == *word));
    assert!(english.is_none() && !text.is_ascii() && !text.contains("help:"), "{english:?} in:\n{text}");
}

#[test]
#[should_panic(expected = "Usage")]
fn one_english_word_is_noticed() {
    assert_russian("Usage: krestiki <КОМАНДА>");
}

/// Runs in both languages. Each part is from the answer in its language.
#[track_caller]
fn says(site: &Site, arguments: &str, code: i32, english: &str, russian: &str) {
    let answer = |lang: &str, part: &str| {
        let run = site.run(&format!("--lang {lang} {arguments}"));
        let text = format!("{}{}", run.stderr, run.stdout);
        assert!(run.code == Some(code) && text.contains(part), "{arguments}: {run:?}");
        text
    };
    assert!(!answer("en", english).contains(|sign| ('А'..='я').contains(&sign)), "{arguments}");
    assert_russian(&answer("ru", russian));
}

#[test]
fn the_flag_works_wherever_it_stands_and_the_last_wins() {
    let site = Site::page("");
    for arguments in [
        "--lang ru check",
        "check --lang ru",
        "--lang=ru check",
        "check --lang=en --lang=ru",
        "--help --lang ru",
        "build -h --lang ru",
        "help build --lang ru",
    ] {
        assert_russian(&site.run(arguments).succeeds(&[]).stdout);
    }
    assert!(site.run("init -- --lang=ru").stdout.starts_with("Wrote"));
    assert!(site.path("--lang=ru/content").is_dir());
}

#[test]
#[cfg_attr(
    not(target_os = "linux"),
    ignore = "other systems do not take their language from the environment"
)]
fn the_default_is_the_systems_language_or_else_english() {
    for (variables, flags, heading) in [
        (&[("LANG", "ru_RU.UTF-8")][..], &[][..], "Примеры"),
        (&[("LANG", "en_US.UTF-8"), ("LC_MESSAGES", "ru_UA")], &[], "Примеры"),
        (&[("LANG", "ru_RU.UTF-8")], &["--lang", "en"], "Examples"),
        (&[("LANG", "ru_RU.UTF-8"), ("LC_ALL", "C")], &[], "Examples"),
        (&[("LANG", "de_DE.UTF-8")], &[], "Examples"),
        (&[], &[], "Examples"),
    ] {
        let mut command = std::process::Command::new(PROGRAM);
        let run = Run::of(command.env_clear().envs(variables.iter().copied()).args(flags).arg("--help"));
        assert!(run.stdout.contains(heading), "{variables:?}: {run:?}");
    }
}

#[test]
fn every_command_and_flag_has_help_in_both_languages() {
    let site = Site::new(&[]);
    says(&site, "", 2, "Usage: krestiki [OPTIONS] <COMMAND>", "Как вызвать: krestiki [ПАРАМЕТРЫ] <КОМАНДА>");
    says(&site, "serve --help", 0, "[default: 8000]", "[по умолчанию: 8000]");
    let rows = |help: &str| -> Vec<String> {
        let tables = help.split("Examples:").next().unwrap();
        tables.lines().filter(|line| line.starts_with("  ")).map(|line| line.trim().to_owned()).collect()
    };
    let commands = rows(&site.run("--help").stdout);
    let commands: Vec<&str> =
        commands.iter().filter(|row| !row.starts_with('-')).flat_map(|row| row.split(' ').next()).collect();
    assert!(commands.len() >= 6, "{commands:?}");
    for command in commands.into_iter().chain([""]) {
        let arguments = format!("help {command}");
        says(&site, &arguments, 0, &format!("Usage: krestiki {command}"), "Как вызвать");
        for row in rows(&site.run(&arguments).stdout) {
            assert!(row.contains("  "), "`{row}` of `{command}` has no help");
        }
    }
}

#[test]
fn a_mistyped_command_line_is_explained() {
    let site = Site::new(&[]);
    for (arguments, english, russian) in [
        ("biuld", "did you mean `build`?", "может быть, `build`?"),
        ("help zzz", "no command `zzz`\nhelp: `krestiki --help`", "команды `zzz` нет"),
        ("build --strct", "did you mean `--strict`?", "может быть, `--strict`?"),
        ("serve --strict", "`krestiki serve --help`", "параметра `--strict` здесь нет"),
        ("check more", "`more` is not expected", "`more` здесь лишнее"),
        ("build --out", "`--out` needs a value", "не указано значение для `--out`"),
        ("build --out a --out b", "`--out` is given more than once", "несколько раз"),
        ("build --strict=yes", "`--strict` cannot be `yes`", "`yes` не подходит для `--strict`"),
        ("serve --port 70000", "`70000` is not a port", "от 0 до 65535"),
        ("check --base-url example.org", "whole address", "полный адрес"),
        ("check --lang de", "one of `en`, `ru`", "`en`, `ru`"),
        ("check --lang", "`--lang` needs a value", "не указано значение для `--lang`"),
        ("completions", "`<SHELL>` needs a value", "`<ОБОЛОЧКА>`"),
        ("completions bsh", "did you mean `bash`?", "`fish`"),
    ] {
        says(&site, arguments, 2, english, russian);
    }
}

#[test]
fn a_value_that_is_no_text_is_refused() {
    #[cfg(windows)]
    let bytes: std::ffi::OsString = std::os::windows::ffi::OsStringExt::from_wide(&[0xd800]);
    #[cfg(unix)]
    let bytes: std::ffi::OsString = std::os::unix::ffi::OsStringExt::from_vec(vec![0xff]);
    let run = Run::of(Site::new(&[]).command(PROGRAM).args(["check", "--lang=ru", "--base-url"]).arg(bytes));
    assert!(run.code == Some(2) && run.stderr.contains("не удаётся прочитать"), "{run:?}");
    assert_russian(&run.stderr);
}

#[test]
fn a_command_that_cannot_start_says_why() {
    let site = Site::page("").write("файл", "");
    says(&site, "init", 1, "already exists", "уже есть");
    says(&site, "check --templates templates", 1, "no such templates folder", "такой папки с шаблонами нет");
    says(&site, "check --content lessons", 1, "stopped by 1 error", "работа остановлена: 1 ошибка");
    assert_russian(&site.run("init файл --lang ru").stderr);
    assert_russian(&site.run("build --out файл --lang ru").stderr);
    assert_russian(&site.run("init уроки --lang ru").succeeds(&[]).stdout);
}

#[test]
fn summaries_count_in_the_right_form() {
    let site = Site::page("[1](1.md) [2](2.md)\n\n[^3]");
    let english = "error: stopped by 2 errors, with 1 warning\n";
    says(&site, "build", 1, english, "error: работа остановлена: 2 ошибки и 1 предупреждение\n");
    let site = Site::page("[^1] [^2] [^3] [^4] [^5]");
    says(
        &site,
        "build",
        0,
        "Built 1 page into dist in ",
        " с: 1 страница и 5 предупреждений; index.html весит ",
    );
    says(&site, "check", 0, " s, with 5 warnings; index.html weighs ", "Проверено за ");
    says(
        &site,
        "check --strict",
        1,
        "5 warnings, as `--strict`",
        "5 предупреждений, а с параметром `--strict`",
    );
    let summary = site.run("check --lang ru").stdout.replace("index.html", "");
    assert!(!summary.contains('.') && summary.matches(',').count() == 5, "{summary}");
}

#[test]
fn completions_are_described_in_the_language_except_for_powershell() {
    let site = Site::new(&[]);
    let script = |shell: &str| site.run(&format!("completions {shell} --lang ru")).succeeds(&[]).stdout;
    assert!(
        ["Проверить уроки", "--lang", "--strict", "(en ru)"].iter().all(|part| script("zsh").contains(part))
    );
    assert!(script("powershell").is_ascii());
}
