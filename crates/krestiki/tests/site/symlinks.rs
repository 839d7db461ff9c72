//! Symbolic links cannot loop, pull files in from outside, or lead a build to write there.

use crate::helper::Site;

fn site() -> Site {
    Site::new(&[("index.md", ""), ("a/b.png", "b")]).publishing_all().write("outside/secret.md", "secret")
}

#[test]
fn links_within_the_content_are_followed() {
    site().link("content/c", "a").link("content/d.md", "index.md").builds().holds(&[
        "index.html",
        "d.html",
        "a/b.png",
        "c/b.png",
    ]);
}

#[test]
fn the_folders_themselves_may_be_links() {
    Site::new(&[])
        .write("pages/index.md", "Текст")
        .write("public/.keep", "")
        .link("content", "pages")
        .link("dist", "public")
        .builds()
        .has("public/index.html", &["Текст"]);
}

#[test]
fn a_link_that_leaves_or_loops_is_an_error() {
    for (name, target, words) in [
        ("content/c.md", "../outside/secret.md", "leads outside"),
        ("content/c", "../outside", "leads outside"),
        ("templates/c.html", "../outside/secret.md", "leads outside"),
        ("content/a/c", "..", "loops"),
        ("content/c", ".", "loops"),
    ] {
        site().link(name, target).fails(&[(name, words)]);
    }
    site()
        .link("content/c", "a")
        .link("content/d/e", "../a")
        .link("content/f", "d")
        .fails(&[("f/e", "linked folder")]);
}

#[test]
fn a_dangling_link_is_left_out_and_an_editors_lock_in_silence() {
    site()
        .link("content/.#index.md", "user@host.1")
        .link("content/c.md", "nowhere")
        .link("content/d.md", "d.md")
        .warns(&[("c.md", "leads nowhere"), ("d.md", "leads nowhere")])
        .holds(&["index.html", "a/b.png"]);
}

#[test]
fn an_output_folder_that_is_a_link_into_the_content_is_refused() {
    site().link("dist", "content/a").fails(&[("dist", "overlaps")]);
}

#[test]
fn nothing_is_written_or_removed_through_a_link_in_the_output() {
    site()
        .builds()
        .remove("dist/a")
        .write("outside/b.png", "own")
        .link("dist/a", "../outside")
        .fails(&[("dist/a", "in the way")])
        .remove("content/a")
        .builds()
        .is("outside/b.png", "own");
}

#[test]
fn a_link_is_not_taken_for_the_built_file_whose_place_it_took() {
    site()
        .write("content/c", "")
        .builds()
        .remove("dist/c")
        .link("dist/c", "../outside")
        .remove("content/c")
        .write("content/c/d.png", "")
        .fails(&[("dist/c", "in the way")]);
}

#[test]
fn a_link_cannot_publish_a_hidden_folder() {
    Site::new(&[("index.md", "a"), (".private/marks.txt", "5")])
        .link("content/public", ".private")
        .fails(&[("public", "hidden file")]);
}

#[test]
fn a_link_does_not_bring_a_file_out_of_a_private_folder() {
    Site::new(&[("index.md", ""), ("Личное/a.md", ""), ("Личное/b.png", "")])
        .publishing_all()
        .link("content/open", "Личное")
        .link("content/c.md", "Личное/a.md")
        .builds()
        .holds(&["index.html"]);
}

#[test]
fn a_bad_link_where_nothing_is_read_stops_no_build() {
    site()
        .settings("exclude = [\"tools\", \"c.md\"]")
        .link("content/tools/a", "../../outside")
        .link("content/c.md", "../outside/secret.md")
        .link("content/Личное", "../outside")
        .builds();
}
