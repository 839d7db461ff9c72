use std::fs;
use std::thread;

use tempfile::TempDir;

use super::*;

/// A project whose `content` has `a.md`, `old/b.md` and `.obsidian`, and which has no `templates`.
struct Project {
    folder: TempDir,
    changes: Receiver<Changes>,
}

impl Project {
    fn new() -> Project {
        Project::watched_at("content", |_| {})
    }

    fn watched_at(content: &str, prepare: impl FnOnce(&Project)) -> Project {
        let (sender, changes) = channel();
        let project = Project { folder: TempDir::new().unwrap(), changes };
        for name in ["content/a.md", "content/old/b.md", "content/.obsidian/workspace.json"] {
            project.write(name);
        }
        prepare(&project);
        let mut watcher =
            Watcher::new([&project.path(content), &project.path("templates")], Lang::English).unwrap();
        read_folders(&project.path(content));
        thread::spawn(move || while sender.send(watcher.wait()).is_ok() {});
        project
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    fn write(&self, name: &str) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), "Words").unwrap();
    }

    fn rename(&self, from: &str, to: &str) {
        fs::rename(self.path(from), self.path(to)).unwrap();
    }

    /// The bound is only there so that a lost event fails the test rather than hanging it.
    #[track_caller]
    fn next(&self) -> Changes {
        self.changes.recv_timeout(Duration::from_secs(60)).expect("a change is told")
    }

    /// Waits until each of these has been named, and gives all that was.
    #[track_caller]
    fn names(&self, names: &[&str]) -> BTreeSet<PathBuf> {
        let mut named = BTreeSet::new();
        while !names.iter().all(|name| named.contains(&self.path(name))) {
            if let Changes::Paths(paths) = self.next() {
                named.extend(paths);
            }
        }
        named
    }

    #[track_caller]
    fn starts_afresh(&self) {
        while self.next() != Changes::Unknown {}
    }
}

/// As a build does. Wine watches a folder within another only once it has been opened.
fn read_folders(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten() {
        read_folders(&entry.unwrap().path());
    }
}

#[test]
fn every_way_of_saving_names_the_file() {
    let ways: [fn(&Project); 4] = [
        |project| project.write("content/old/b.md"),
        |project| {
            project.write("content/old/.b.md.tmp");
            project.rename("content/old/.b.md.tmp", "content/old/b.md");
        },
        |project| {
            project.rename("content/old/b.md", "content/old/b.md~");
            project.write("content/old/b.md");
        },
        |project| fs::remove_file(project.path("content/old/b.md")).unwrap(),
    ];
    for save in ways {
        let project = Project::new();
        save(&project);
        assert_eq!(project.next(), Changes::Paths(vec![project.path("content/old/b.md")]));
    }
}

#[test]
fn reading_and_litter_are_no_changes() {
    let project = Project::new();
    fs::read(project.path("content/a.md")).unwrap();
    for litter in ["content/.obsidian/workspace.json", "content/old/~$b.docx", "content/.git/a/b"] {
        project.write(litter);
    }
    project.write("content/last.md");
    assert_eq!(project.next(), Changes::Paths(vec![project.path("content/last.md")]));
}

#[test]
fn a_folder_that_is_made_moved_in_or_renamed_is_named_and_then_watched() {
    let project = Project::new();
    project.write("content/made/deep/a.md");
    project.write("outside/deep/a.md");
    project.rename("outside", "content/moved");
    project.rename("content/old", "content/renamed");
    project.names(&["content/made", "content/moved", "content/old", "content/renamed"]);
    read_folders(&project.path("content"));
    for name in ["content/made/deep/c.md", "content/moved/deep/c.md"] {
        project.write(name);
        project.names(&[name]);
    }
    project.write("content/renamed/c.md");
    // Wine cannot name it, and there the changes are unknown.
    while let Changes::Paths(paths) = project.next()
        && !paths.contains(&project.path("content/renamed/c.md"))
    {}
}

#[test]
fn a_root_may_appear_be_swapped_and_go() {
    let project = Project::new();
    project.write("templates/page.html");
    project.starts_afresh();
    project.write("templates/a.css");
    project.names(&["templates/a.css"]);

    project.write("other/page.html");
    project.rename("templates", "former");
    project.starts_afresh();
    project.rename("other", "templates");
    project.starts_afresh();
    project.write("former/b.css");
    project.write("templates/c.css");
    assert!(!project.names(&["templates/c.css"]).contains(&project.path("templates/b.css")));

    fs::remove_dir_all(project.path("templates")).unwrap();
    project.starts_afresh();
    fs::create_dir(project.path("templates")).unwrap();
    project.write("templates/d.css");
    project.starts_afresh();
}

#[cfg(unix)]
#[test]
fn a_linked_root_keeps_its_spelling_and_follows_the_link() {
    use std::os::unix::fs::symlink;
    let project = Project::watched_at("link", |project| symlink("content", project.path("link")).unwrap());
    project.write("content/a.md");
    project.names(&["link/a.md"]);

    symlink("content/old", project.path("next")).unwrap();
    project.rename("next", "link");
    project.starts_afresh();
    project.write("content/old/b.md");
    project.names(&["link/b.md"]);
}

#[test]
fn an_emptied_or_missing_file_seems_half_saved_but_a_vanished_temporary_one_does_not() {
    let project = Project::new();
    fs::write(project.path("content/empty.md"), "").unwrap();
    let check = |names: &[&str]| seems_half_saved(&names.iter().map(|name| project.path(name)).collect());
    assert!(check(&["content/a.md", "content/empty.md"]) && check(&["content/gone.md"]));
    assert!(!check(&["content/a.md", "content/a.md.tmp"]) && !check(&["content/old"]));
}
