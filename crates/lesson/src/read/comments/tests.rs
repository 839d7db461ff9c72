use proptest::prelude::*;

use problem::{Fault, Faults};

use super::{html_without_comments, without_comments};
use crate::properties::{Rendered, render_after, seeded};

fn html(markdown: &str) -> String {
    let Rendered { document, faults, .. } = render_after(markdown, 0);
    assert!(!faults.iter().any(Fault::is_error), "{markdown:?}: {faults:?}");
    document.unwrap().html.replace('\n', " ").replace("> <", "><").trim().to_owned()
}

/// Each `@` is a comment of each kind in turn.
#[track_caller]
fn reads_as(markdown: &str, plain: &str) {
    for comment in ["%% secret %%", "<!-- secret -->", "<!— secret —>", "%%a%% <!--b-->"] {
        let markdown = markdown.replace('@', comment);
        assert_eq!(html(&markdown), html(plain), "{markdown:?}");
    }
}

#[test]
fn a_comment_is_cut_wherever_it_stands() {
    for (markdown, plain) in [
        ("a@b", "ab"),
        ("@ *a* `b`", "*a* `b`"),
        ("a @\nb", "a\nb"),
        ("## a @", "## a"),
        ("[a@](b.md@ 'c@')", "[a](b.md 'c')"),
        ("$a@^2$", "$a^2$"),
        ("```math\na @\n```", "```math\na\n```"),
        ("    a @\n    @\n    b", "    a\n    b"),
        ("<div title='a@'>\n@\nb @\n</div>", "<div title='a'>\nb\n</div>"),
        ("<pre>a@</pre>\n\n<textarea>@</textarea>", "<pre>a</pre>\n\n<textarea></textarea>"),
        ("<script>\n@\na() // @\n</script>", "<script>\na() //\n</script>"),
        ("<style>@</style>", "<style></style>"),
        ("```\na\n\n@ b", "```\na\n\nb"),
        ("> ```\n> a @\n\nb", "> ```\n> a\n\nb"),
        ("```\na @\n```js\nb\n```", "```\na\n```js\nb\n```"),
        ("```text@\na\n```", "```text\na\n```"),
        ("```position @\nX..\n@\n... @\n...\n```", "```position\nX..\n...\n...\n```"),
        ("- [ ] @\n\n- [ ] a", "- [ ] \n\n- [ ] a"),
        ("|a|\n|-|\n|b|\n@\n|-|", "|a|\n|-|\n|b|\n|-|"),
        ("> @\n> [!note]\n> a", "> [!note]\n> a"),
    ] {
        reads_as(markdown, plain);
    }
}

#[test]
fn what_a_comment_kept_apart_stays_apart() {
    for (markdown, plain) in [
        ("- a\n\n@\n\n- b", "- a\n\n+ b"),
        ("- a\n\n@\n- b", "- a\n\n+ b"),
        ("- a\n\n@\n\n    b\n", "- a\n\n```\nb\n```"),
        ("a\n@\n---", "a\n\n---"),
        ("a|b\n@\n-|-", "a|b\n\n-|-"),
        ("a\n- @\n- b", "a\n\n-\n- b"),
        ("- a\n  @\n  b", "- a\n  b"),
    ] {
        reads_as(markdown, plain);
    }
    for (markdown, plain) in [
        ("- a\n<!-- -->\n- b", "- a\n+ b"),
        ("1. a\n%% b %%\n2. c", "1. a\n2. c"),
        ("a\n%% b %%\nc", "a\nc"),
        ("a\n<!-- b -->\nc", "a\n\nc"),
        ("%% a %%\n    b", "b"),
        ("- %% a %%\n  %% b %%\n- c", "-\n- c"),
        ("a %% b\n\nc %% d", "a\n\nd"),
        ("# a <!-- b\nc --> d", "# a\nd"),
    ] {
        assert_eq!(html(markdown), html(plain), "{markdown:?}");
    }
}

#[test]
fn code_keeps_its_signs_whatever_comments_hold() {
    for before in
        ["", "%% ` %% ", "<!-- ` --> ", "%%\n```\n%%\n\n", "%%\n<pre>\n%%\n\n", "%% <!-- %%", "<!-- %% -->"]
    {
        let code = "`%%` a `<!--`\n\n```\n%% b %% <!-- c -->\n```\n";
        assert_eq!(html(&format!("{before}{code}%% secret %%")), html(code), "{before:?}");
    }
    assert_eq!(html("\\%% a \\<!-- b -->"), "<p>%% a &lt;!-- b --&gt;</p>");
}

#[test]
fn a_script_keeps_its_own_signs() {
    for raw in [
        "<script>f('100%%', '%%NAME%%', /%%/, '<!--')</script>",
        "<script>f('a %% b')</script>",
        "<script><!--\nf()\n//--></script>",
        "<style>\n<!--\np { color: red }\n-->\n</style>",
    ] {
        assert_eq!(render_after(raw, 0).document.unwrap().html, raw);
    }
    assert_eq!(html("<script><!-- secret\nf()\n//--></script>"), "<script><!-- f() //--></script>");
}

#[test]
fn many_comments_take_few_rounds_unless_each_misleads_the_parser_about_code() {
    for unit in ["<!-- a --> `b`\n", "%% ` %% `b`\n\n", "%%\n```\n%%\nb\n\n", "%%\n```\na\n```\n%%\n`b`\n\n"]
    {
        assert!(render_after(&unit.repeat(400), 0).document.is_some(), "{unit:?}");
    }
    assert!(render_after(&"%%\n```\n%%\n`b`\n\n".repeat(50), 0).document.is_some());
}

#[test]
fn a_file_of_html_loses_only_its_comments() {
    let kept = "<?xml a?><!doctype html><script>'<!-- a -->'</script><a title='<!-- b -->'>я";
    let html = format!("<!-- a\r\n-->{kept}<!--><!— b —><noscript>c<!-- d --></noscript><!--я--!>e<!-- f");
    assert_eq!(html_without_comments(&html), format!("{kept}<noscript>c</noscript>e"));
}

/// None opens code that a later piece could close, so that a comment among them is never within code.
const AROUND: [&str; 40] = [
    "a",
    "я ",
    " ",
    "\n",
    "\n\n",
    "    ",
    "\t",
    "> ",
    "- ",
    "1. ",
    "# ",
    "\n---\n",
    "\n===\n",
    "**",
    "$",
    "$$",
    "[",
    "](",
    ")",
    "![",
    "[[",
    "]]",
    "[^a]",
    "\n[^a]: ",
    "\n[a]: ",
    "|",
    "\na|b\n-|-\n",
    "<div>",
    "</div>",
    "<pre>",
    "<textarea>",
    "<a href='",
    "'>",
    "\n\n<script>\n",
    "\n</script>",
    "\n\n<style>\n",
    "\n</style>",
    "8",
    "{#",
    "\n\n~~~position\nX..\n...\n...\ncaption: ",
];
const WITHIN: [&str; 14] = [
    "SECRET",
    "[a](SECRET.md)",
    " ",
    "\n",
    "\n\n",
    "`",
    "\n```\n",
    "\n~~~\n",
    "# ",
    "> ",
    "$",
    "<pre>",
    "8",
    "*",
];
const SIGNS: [(&str, &str); 5] =
    [("%% ", " %%"), ("<!--", "-->"), ("<!— ", " —>"), ("%% <!-- ", " %%"), ("<!-- %% ", " -->")];

fn pieces(from: &'static [&'static str], most: usize) -> impl Strategy<Value = String> {
    prop::collection::vec(prop::sample::select(from), 0..most).prop_map(|pieces| pieces.concat())
}

/// The last comment may lack its end.
fn text_with_secrets() -> impl Strategy<Value = String> {
    let stretch = (pieces(&AROUND, 8), prop::sample::select(&SIGNS[..]), pieces(&WITHIN, 6));
    (prop::collection::vec(stretch, 1..4), prop::option::weighted(0.8, pieces(&AROUND, 6))).prop_map(
        |(stretches, end)| {
            let (mut text, mut closing) = (String::new(), "");
            for (before, signs, within) in stretches {
                // A `%%` right after a number has rules of its own.
                text.extend([closing, &before, if signs.0.starts_with('%') { " " } else { "" }]);
                text.extend([signs.0, "SECRET", &within, "SECRET"]);
                closing = signs.1;
            }
            end.map_or(text.clone(), |end| text + closing + &end)
        },
    )
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn no_secret_reaches_a_reader(text in text_with_secrets()) {
        let Rendered { document, links, .. } = render_after(&text, 0);
        let mut shown = format!("{links:?} {:?}", crate::first_heading(&text));
        shown += &without_comments(&text, 1, &mut Faults::default());
        if let Some(document) = document {
            let headings: Vec<_> = document.headings.iter().map(|heading| (&heading.text, &heading.id)).collect();
            shown += &format!("{} {headings:?} {:?} {:?}", document.html, document.passages, document.ids);
        }
        prop_assert!(!shown.to_uppercase().contains("SECRET") && !shown.contains('\u{fffe}'), "{shown}");
    }

    #[test]
    fn any_file_of_html_can_be_cut(html in "(<!--|-->|<!—|</?noscript/?>|</?script>|<a b='|&amp;|[-!<>'я\r\n]){0,16}") {
        prop_assert!(html_without_comments(&html).len() <= html.len());
    }
}
