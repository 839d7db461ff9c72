//! The stylesheet, the scripts and the service worker's list.

use crate::helper::{GAME, POSITION, Site, values};

/// The names of the assets without their hashes.
fn kinds<'a>(paths: impl IntoIterator<Item = &'a str>) -> Vec<&'a str> {
    let mut kinds: Vec<&str> =
        paths.into_iter().filter_map(|path| path.split_once("assets/")?.1.split('.').next()).collect();
    kinds.sort_unstable();
    kinds
}

#[test]
fn a_page_loads_only_the_widget_that_it_needs_and_nothing_inline() {
    for (markdown, expected) in [
        (POSITION, &["page", "style"][..]),
        (GAME, &["page", "play", "style"]),
        ("```exercise\nX..\nXO.\n...\n```", &["page", "play", "style"]),
        ("```practice\n```\n```game\n```", &["page", "practice", "study", "style"]),
        ("```analysis\n```", &["analysis", "page", "study", "style"]),
        ("- *a*, **b** and [c](../plain.md)", &["page", "style"]),
        ("`a`", &["page", "style", "text"]),
        ("<table></table>", &["page", "style", "text"]),
        ("$a$", &["formulas", "page", "style", "text"]),
    ] {
        let site = Site::new(&[("a/b.md", markdown), ("plain.md", "")]).builds();
        let loaded = |page: &str| {
            let html = site.read(page);
            assert_eq!(html.matches("<script").count(), values(&html, "src").len());
            kinds([values(&html, "src"), values(&html, "href")].concat()).join(" ")
        };
        assert_eq!(loaded("dist/a/b.html"), expected.join(" "));
        assert_eq!(loaded("dist/plain.html"), "page style");
        let files = site.files("dist");
        let is_fetched_later =
            |file: &&str| ["pointing", "saving", "present"].iter().any(|name| file.contains(name));
        let linked = files.iter().map(String::as_str).filter(|file| !is_fetched_later(file));
        assert_eq!(kinds(linked), expected);
        site.lacks("dist/a/b.html", &["<style", " style="]);
    }
}

#[test]
fn an_assets_name_changes_with_its_text_and_the_old_one_goes() {
    let site = Site::page(GAME).builds();
    let old = site.files("dist/assets");
    let site = site.write("templates/own.css", "a { color: red }").builds();
    let new = site.files("dist/assets");
    let ((old_styles, old_rest), (styles, rest)) = (old.split_last().unwrap(), new.split_last().unwrap());
    assert_eq!(old_rest, rest);
    assert_ne!(old_styles, styles);
    assert!(site.read(&format!("dist/assets/{styles}")).trim_end().ends_with("a { color: red }"));
    site.has("dist/index.html", &[styles]);
}

#[test]
fn the_worker_keeps_pages_first_and_the_build_notes_what_does_not_fit() {
    let site = Site::new(&[("index.md", ""), ("a.md", ""), ("b.png", ""), (".htaccess", "")])
        .publishing_all()
        .builds()
        .has("dist/sw.js", &["isWhole: true", "\"a.html\"", "\"b.png\"", "\"assets/style."])
        .lacks("dist/sw.js", &[".htaccess", ".nojekyll"]);
    assert!(!site.run("build").stdout.contains("note:"));
    let site = site.write("content/b.png", vec![0; 2 << 20]);
    let said = site.run("build --strict").succeeds(&[]).stdout;
    assert!(said.contains("note: ") && said.contains("(pages: 0, other files: 1), such as b.png"), "{said}");
    site.has("dist/sw.js", &["isWhole: false", "\"a.html\"", "whenUsed: [\"b.png\"]"]);
}

#[test]
fn the_worker_stays_small_however_many_files_there_are() {
    let add = |site: Site, number: usize| site.write(&format!("content/{number}.png"), "");
    let site =
        (0..3000).fold(Site::page("").publishing_all(), add).builds().has("dist/sw.js", &["isListCut: true"]);
    assert!(site.read("dist/sw.js").matches(".png\"").count() <= 1300);
}

#[test]
fn the_workers_version_changes_with_any_files_text_or_name() {
    let version = |name, text| {
        let worker =
            Site::new(&[("index.md", ""), (name, text)]).publishing_all().builds().read("dist/sw.js");
        worker.split('"').nth(1).unwrap().to_owned()
    };
    assert_ne!(version("a.png", "1"), version("a.png", "2"));
    assert_ne!(version("a.png", "1"), version("aa.png", "1"));
}

#[test]
fn only_a_page_with_a_block_loads_that_blocks_stylesheet() {
    let site = Site::page("# Plain").write("content/tree.md", "```game-tree\n```\n").builds();
    let sheets = site
        .files("dist/assets")
        .into_iter()
        .filter(|name| name.ends_with(".css") && !name.starts_with("present"));
    let [tree, shared] = &sheets.collect::<Vec<String>>()[..] else { panic!("two stylesheets are needed") };
    assert!(!site.read(&format!("dist/assets/{shared}")).contains(".game-tree"));
    site.has("dist/tree.html", &[tree, shared]).lacks("dist/index.html", &[tree]).has("dist/sw.js", &[tree]);
}

/// The text of the stylesheets that the front page links.
fn styles(site: &Site) -> String {
    let html = site.read("dist/index.html");
    let sheets = values(&html, "href").into_iter().filter(|url| url.ends_with(".css"));
    sheets.map(|url| site.read(&format!("dist/{url}"))).collect()
}

#[test]
fn with_a_template_of_ones_own_every_page_has_the_styles_of_rich_text() {
    let site = Site::page("# Plain").builds();
    assert!(!styles(&site).contains("border-collapse"));
    let site = site.write("templates/footer.html", "<table></table>").builds();
    assert!(styles(&site).contains("border-collapse"));
}

#[test]
fn a_stylesheet_of_ones_own_replaces_the_parts_that_it_does_not_name() {
    let parts = [".home svg", ".toc ol{display:flex", "border-collapse", ".moves li"];
    let site = Site::page("`a`\n\n```analysis\n```").builds();
    assert_eq!(parts.map(|part| styles(&site).contains(part)), [true; 4]);
    let site = site
        .write("templates/styles/layout.css", "/* With layout/contents.css */")
        .write("templates/styles/base.css", "")
        .write("templates/styles/live.css", "")
        .builds();
    assert_eq!(parts.map(|part| styles(&site).contains(part)), [false, true, false, false]);
}

#[test]
fn a_page_script_of_ones_own_gets_the_lighting_of_cells_only_if_it_asks() {
    for (script, count) in [("light()", 0), ("load('%pointing%')", 1)] {
        let site = Site::page(POSITION).write("templates/page.js", script).builds();
        let assets = site.files("dist/assets");
        let names: Vec<&str> =
            assets.iter().map(String::as_str).filter(|name| name.starts_with("pointing.")).collect();
        assert_eq!(names.len(), count);
        site.has(&format!("dist/assets/{}", assets[0]), &names).has("dist/sw.js", &names);
    }
}
