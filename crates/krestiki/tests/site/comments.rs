//! What an author writes in a comment reaches no reader.

use crate::helper::Site;

#[test]
fn comments_stay_private_and_move_no_line() {
    let page = "%% secret\n\nsecret ` %%\n# A <!--secret-->\n\n## B %% secret %%\n\nC <!-- secret\n\n## secret\n--> `%%d%%`\n\n\
                ```position\nX..\n...\n...\ncaption: E <!— secret —>\n```\n\n##F";
    Site::page(page)
        .warns(&[("index.md:20", "no space")])
        .lacks("dist/index.html", &["secret"])
        .has("dist/index.html", &["%%d%%"]);
    for page in [
        "---\ntitle: kept %% secret %%\ndescription: <!-- secret --> B\n---\n",
        "# kept <!-- secret\nsecret -->",
        "C:\\\\%%secret%% kept",
        "kept <!-- [a](secret.md) <img src=secret.png> [[secret]] -->",
    ] {
        Site::page(page).builds().has("dist/index.html", &["kept"]).lacks("dist/index.html", &["secret"]);
    }
}

#[test]
fn a_comment_within_a_paragraph_or_a_block_moves_no_line() {
    let page =
        "Look.\n%% a %%\nX is on C3.\n\n```position\nX..\n...\n...\n%% b\nc %%\ncaption: X is on B2.\n```\n";
    Site::page(page).fails(&[("index.md:3", "X is on C3"), ("index.md:11", "X is on B2")]);
    Site::page(page.replace("C3", "A1").replace("caption", "turn")).fails(&[("index.md:11", "turn")]);
    Site::page(format!("%%\n\n%%\na\n{0}%%b%%{0}c", "> ".repeat(130)))
        .fails(&[("index.md:5", "500 columns")]);
}

#[test]
fn an_open_comment_hides_the_rest_and_a_lone_per_cent_sign_hides_nothing() {
    let (open, per_cent) = ("never closed", "starts no comment");
    for (markdown, warnings) in [
        ("kept %% secret\n\nsecret", &[("index.md:1", open)][..]),
        ("kept <!-- secret\n\nsecret", &[("index.md:1", open)]),
        ("---\ntitle: kept %% secret\n---\n", &[("index.md:2", open)]),
        ("100%% kept", &[("index.md:1", per_cent)]),
        ("100%% kept %% secret %%", &[("index.md:1", per_cent)]),
        ("5%% secret %% kept", &[]),
        ("B2%% secret\n\n5%% kept", &[]),
        ("<!-- secret —> kept <!-- a -> secret -->", &[]),
    ] {
        Site::page(markdown)
            .warns(warnings)
            .has("dist/index.html", &["kept"])
            .lacks("dist/index.html", &["secret"]);
    }
}

#[test]
fn a_doubt_stops_the_build() {
    for (markdown, place, cause) in [
        ("8%% secret\nsecret %%", "index.md:1", "may mean per cent"),
        ("8%% secret\nsecret 2%%", "index.md:1", "may mean per cent"),
        ("8%% secret %% a 9%% secret %%", "index.md:1", "may mean per cent"),
        ("%% a\n\nb %% secret %%", "index.md:3", "no pair"),
        ("C:\\%% secret %%", "index.md:1", "no pair"),
        ("Press ` %% secret `a` %%", "index.md:1", "no pair"),
        ("C:\\<!-- secret -->", "index.md:1", "backslash"),
        ("<!-- a <!-- b -->\nsecret -->", "index.md:2", "closes nothing"),
        ("a\n\\<!\\-- secret \\--\\>", "index.md:2", "pandoc"),
        ("```position\nX..\n...\n...\ncaption: A %% secret\n```", "index.md:5", "rest of its block"),
        ("<script>\nf(); %% secret %%\n</script>", "index.md:2", "part of the code"),
        ("<script><!--\nsecret\n--></script>", "index.md:1", "part of the code"),
    ] {
        Site::page(markdown).fails(&[(place, cause)]);
    }
    Site::page("%%\n```\n%% `a`\n\n".repeat(400)).fails(&[("index.md:1201", "too many comments")]);
}
