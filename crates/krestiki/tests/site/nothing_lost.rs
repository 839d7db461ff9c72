//! What a build may touch, and what a build that goes wrong leaves behind.

use std::fs::{self, File};
use std::time::SystemTime;

use crate::helper::{GAME, POSITION, PROGRAM, Run, Site};

fn site() -> Site {
    Site::new(&[("index.md", GAME), ("index.en.md", POSITION), ("a/b/c.md", "Old"), ("a/d.png", "d")])
}

#[test]
fn a_folder_that_is_not_the_builds_own_is_refused() {
    site().write("dist/index.html", "own").fails(&[("dist", "did not make it")]);
    site().write("dist/photos/a.png", "own").fails(&[("dist", "did not make it")]);
    site().write("dist", "own").fails(&[("dist", "cannot use this")]);
}

#[test]
fn an_output_folder_that_overlaps_the_sources_is_refused() {
    let site = site();
    let before = site.tree("");
    for out in [".", "content", "content/new/dist", "new/../content/a", "templates", "templates/dist"] {
        site.run(&format!("build --out {out}")).fails(&[(out, "overlaps")]);
    }
    assert!(site.tree("") == before);
}

#[test]
fn stale_files_go_and_all_else_stays() {
    let site = site()
        .write("dist/.git/HEAD", "own")
        .write("dist/CNAME", "own")
        .write("dist/.nojekyll", "own")
        .builds()
        .write("dist/a/own.html", "own")
        .remove("content/a")
        .remove("content/index.en.md")
        .builds()
        .holds(&["index.html", ".git/HEAD", "CNAME", "a/own.html"])
        .is("dist/.nojekyll", "own");
    assert!(!site.path("dist/en").exists() && !site.path("dist/a/b").exists());
}

#[test]
fn a_file_that_the_build_did_not_write_is_never_replaced() {
    site()
        .builds()
        .write("dist/e.html", "own")
        .write("dist/f", "own")
        .write("dist/g.html/h", "own")
        .write("content/e.md", "")
        .write("content/f/a.md", "")
        .write("content/g.md", "")
        .fails(&[("dist/e.html", "in the way"), ("dist/f", "in the way"), ("g.html/h", "in the way")]);
}

#[test]
fn the_owners_copy_of_a_file_stays_theirs() {
    Site::new(&[("index.md", ""), ("CNAME", "own")])
        .write("dist/CNAME", "own")
        .builds()
        .remove("content/CNAME")
        .builds()
        .is("dist/CNAME", "own");
}

#[test]
fn a_built_file_can_become_a_folder_and_back_or_change_its_case() {
    Site::new(&[("index.md", ""), ("a", "")])
        .publishing_all()
        .builds()
        .remove("content/a")
        .write("content/a/b/c", "")
        .builds()
        .holds(&["index.html", "a/b/c"])
        .remove("content/a")
        .write("content/a", "")
        .builds()
        .remove("content/a")
        .write("content/A", "")
        .builds()
        .holds(&["index.html", "A"]);
}

#[test]
fn a_damaged_marker_removes_nothing() {
    for entry in ["../content/index.md", ".git/HEAD"] {
        let site = site().write("dist/.git/HEAD", "own").builds();
        let marker = site.read("dist/.krestiki").replacen('\n', &format!("\n{entry}\n"), 1);
        site.write("dist/.krestiki", marker)
            .fails(&[(".krestiki:2", "damaged")])
            .is("content/index.md", GAME);
    }
}

#[test]
fn a_failed_build_leaves_the_previous_site_or_no_folder_at_all() {
    let broken = |site: Site| site.write("content/index.md", "[a](b.md)").remove("content/a");
    broken(site().builds()).fails(&[("index.md:1", "broken link")]).has("dist/a/b/c.html", &["Old"]);
    let site = broken(site());
    site.run("build --out new/dist").fails(&[("index.md:1", "broken link")]);
    assert!(!site.path("new").exists());
}

#[test]
fn a_rebuild_mends_what_was_changed_and_leaves_the_rest_untouched() {
    let site = site().publishing_all().builds();
    let built = site.tree("dist");
    let untouched = site.path("dist/a/d.png");
    File::options().write(true).open(&untouched).unwrap().set_modified(SystemTime::UNIX_EPOCH).unwrap();
    let site = site.write("dist/index.html", "").remove("dist/en").builds();
    assert!(site.tree("dist") == built);
    assert_eq!(fs::metadata(untouched).unwrap().modified().unwrap(), SystemTime::UNIX_EPOCH);
}

#[test]
fn two_builds_do_not_write_at_once() {
    let site = site().builds();
    let lock = File::create(site.path("dist/.krestiki-lock")).unwrap();
    lock.lock().unwrap();
    site.run("build").fails(&[("dist", "another build")]);
    drop(lock);
    site.builds();
}

#[test]
fn the_same_input_gives_the_same_bytes_in_any_folder_on_any_number_of_cores() {
    let published = || site().settings("base_url = \"https://example.org\"");
    let (first, second, elsewhere) = (published().builds(), published(), Site::new(&[]));
    let mut command = elsewhere.command(PROGRAM);
    command.args(["build", "--out", "мой сайт", "--content"]).arg(second.path("content"));
    Run::of(command.env("RAYON_NUM_THREADS", "1")).succeeds(&[]);
    assert!(first.tree("dist") == elsewhere.tree("мой сайт"));
}

/// A cap on the size of files stops a write half-way, for root too: by an error, or by a fatal signal.
mod interrupted {
    use super::*;

    fn grown(site: Site) -> Site {
        site.write("content/a/b/c.md", "New ".repeat(300_000)).remove("content/a/d.png")
    }

    fn build_capped(site: &Site, preamble: &str) -> Run {
        let script = format!("{preamble} ulimit -c 0; ulimit -f 1000; exec \"$0\" build --lang en");
        Run::of(site.command("sh").args(["-c", &script, PROGRAM]))
    }

    #[test]
    #[cfg_attr(windows, ignore = "Windows has no ulimit")]
    fn a_failed_write_changes_nothing() {
        let site = grown(site().builds());
        let before = site.tree("dist");
        build_capped(&site, "trap '' XFSZ;").fails(&[("dist/a/b/c.html", "cannot write here")]);
        assert!(site.tree("dist") == before);
    }

    #[test]
    #[cfg_attr(windows, ignore = "Windows has no ulimit")]
    fn a_killed_build_leaves_no_half_written_file_and_the_next_mends_all() {
        let fresh = grown(site()).builds().tree("dist");
        for site in [grown(site()), grown(site().builds())] {
            let visible = || {
                let mut tree = site.tree("dist");
                tree.retain(|name, _| !name.is_empty() && !name.starts_with(".krestiki-"));
                tree
            };
            let before = visible();
            assert_eq!(build_capped(&site, "").code, None);
            assert!(visible() == before);
            assert!(site.builds().tree("dist") == fresh);
        }
    }
}

#[test]
fn what_windows_does_to_an_output_folder_leaves_it_ours() {
    let site = Site::new(&[("index.md", ""), ("old.md", "")]).write("dist/desktop.ini", "").builds();
    let marker = format!("\u{feff}{}", site.read("dist/.krestiki"));
    site.write("dist/.krestiki", marker)
        .remove("content/old.md")
        .builds()
        .holds(&["index.html", "desktop.ini"]);
}

#[test]
#[cfg_attr(windows, ignore = "Windows has no signal to send")]
fn ctrl_c_and_other_signals_to_stop_leave_the_output_as_it_was() {
    let (fresh, built) = (|| Site::page(""), || Site::page("").builds());
    for (site, signal) in [(fresh(), "INT"), (built(), "INT"), (built(), "TERM"), (fresh(), "HUP")] {
        let before = site.tree("dist");
        // Far more work than fits before the signal.
        let long = crate::helper::POSITION.repeat(500);
        let site = (0..400).fold(site, |site, number| site.write(&format!("content/{number}.md"), &long));
        let mut build = site.command(crate::helper::PROGRAM).arg("build").spawn().unwrap();
        while !std::fs::read_dir(site.path("dist/.krestiki-staging"))
            .is_ok_and(|mut staged| staged.next().is_some())
        {
            assert!(build.try_wait().unwrap().is_none(), "the build ended before it staged a file");
            std::thread::sleep(std::time::Duration::from_millis(2));
        }
        assert!(
            site.command("sh")
                .args(["-c", &format!("kill -{signal} {}", build.id())])
                .status()
                .unwrap()
                .success()
        );
        assert_eq!(build.wait().unwrap().code(), Some(130));
        assert!(site.tree("dist") == before, "{signal}: {:?}", site.files("dist"));
    }
}
