//! An author's strings files, laid over the stock ones.

use crate::helper::{ENGLISH_STRINGS, GAME, Site};

#[test]
fn a_file_of_one_line_changes_one_label() {
    let stock = Site::page(GAME).builds().read("dist/index.html");
    Site::page(GAME)
        .write("templates/strings/ru.toml", "game.new_game = \"Сначала\"")
        .builds()
        .is("dist/index.html", &stock.replace("Новая игра", "Сначала"));
}

#[test]
fn a_further_language_falls_back_to_the_sites_english_with_one_warning_that_lists_all() {
    let site = Site::new(&[("index.md", ""), ("index.de.md", GAME)])
        .write("templates/strings/de.toml", "[page]\nskip = \"Zum Text\"")
        .write("templates/strings/en.toml", "game.level = \"Strength\"");
    let warning = site.run("build").succeeds(&[("de.toml:1", "English stands in")]).stderr;
    for line in ENGLISH_STRINGS.lines() {
        let Some((key, _)) = line.split_once(" = ") else { continue };
        assert_eq!(warning.contains(&format!(".{key}`")), key != "skip", "{key}: {warning}");
    }
    site.has("dist/de/index.html", &["Zum Text", "New game", "Strength"])
        .has("dist/index.html", &[">de</a>"]);
}

#[test]
fn a_mistake_is_reported_by_name_at_its_line() {
    for (string, words) in [
        ("page.skip = \"\"", "`page.skip` is blank"),
        ("page.skip = 1", "`page.skip` must be text"),
        ("page.skip = Skip", "not valid TOML"),
        ("board.moved = \"{cel}\"", "did you mean `cell`?"),
        ("board.moved = \"{cell\"", "never closed"),
        ("game.first = \"{Side} first\"", "is a label"),
        ("language.short_words = \"вокруг\"", "not a short word"),
    ] {
        Site::page("")
            .write("templates/strings/ru.toml", format!("\n{string}"))
            .fails(&[("ru.toml:2", words)]);
    }
}

#[test]
fn a_misspelt_key_is_pointed_out_and_a_key_of_ones_own_is_not() {
    Site::page("")
        .write("templates/strings/ru.toml", "school.motto = \"Думай\"\ngame.newgame = \"Сначала\"")
        .warns(&[("ru.toml:2", "write `game.new_game`")]);
}
