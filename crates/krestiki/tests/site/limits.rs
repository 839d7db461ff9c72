//! Each limit lets its own size through, and refuses the next by name.

use wait4::Wait4;

use crate::helper::{PROGRAM, Site};

#[track_caller]
fn assert_limit(limit: usize, page: impl Fn(usize) -> String, line: usize, words: &str) {
    Site::page(page(limit)).bare().builds();
    Site::page(page(limit + 1)).fails(&[(&format!("index.md:{line}"), words)]);
}

#[test]
fn size() {
    assert_limit(4 << 20, |size| "a".repeat(size), 1, "limit of 4 MB");
}

#[test]
fn nesting() {
    for level in [">", "- ", "1. "] {
        assert_limit(100, |depth| format!("\n{} a", level.repeat(depth)), 2, "limit of 100 levels");
    }
}

#[test]
fn fenced_blocks() {
    assert_limit(20_000, |count| "```\n```\n".repeat(count), 40_001, "limit of 20000 fenced blocks");
}

#[test]
fn margin() {
    assert_limit(500, |width| format!("\n{}a", " ".repeat(width)), 2, "limit of 500 columns");
    Site::page(format!("{0}\n\n{1}\n\n{2}", "-".repeat(600), " ".repeat(600), "1".repeat(600))).builds();
}

#[test]
fn cells_left_out_of_tables() {
    let table = |rows| format!("|{}\n|{}\n{}", "a|".repeat(1001), "-|".repeat(1001), "a\n".repeat(rows));
    assert_limit(100, table, 103, "limit of 100000 cells");
}

#[test]
fn repeated_references() {
    let page = |count| format!("{}\n[a]: data:,{}", "[a]\n".repeat(count), "a".repeat(994));
    assert_limit(99, page, 100, "limit of 100 KB");
}

#[test]
fn length_of_a_toml_key() {
    assert_limit(200, |length| format!("+++\n[{}]\n+++", "a".repeat(length)), 2, "limit of 200 bytes");
}

#[test]
fn nesting_far_past_the_limit_overflows_no_stack() {
    let deep = |text: &str| text.repeat(50_000);
    for page in [
        deep(">"),
        deep("- ") + "a",
        deep("1. [^a]: "),
        deep("*a ") + &deep(" a*"),
        deep("![") + &deep("](#)"),
    ] {
        Site::page(page).fails(&[("index.md:1", "nested deeper")]);
    }
    for (fence, start, step) in [
        ("+++", "title = ", "["),
        ("+++", "title = ", "{a="),
        ("+++", "", "a."),
        ("---", "title: ", "["),
        ("---", "title:\n", "- "),
    ] {
        let run = Site::page(format!("{fence}\n{start}{}a\n{fence}\n", step.repeat(10_000))).run("check");
        assert!(run.code == Some(1) && run.stderr.contains("index.md:2:"), "{run:?}");
    }
}

#[test]
fn elements() {
    assert_limit(500_000, |count| "***\n".repeat(count), 500_001, "limit of 500000 paragraphs");
}

#[test]
fn quoted_code_or_html_is_one_element_on_a_page_in_a_dialect_too() {
    for opening in ["```text", "<div>"] {
        Site::page(format!("==a==\n\n> {opening}\n{}", "> a\n".repeat(500_001))).bare().builds();
    }
}

#[test]
fn a_flood_of_problems_is_cut_short_and_hides_no_error() {
    let run = Site::page("[words][name]\n".repeat(10_200) + "\n[b](nowhere.md)").run("check --all");
    assert_eq!(run.code, Some(1));
    for part in ["not shown (200 warnings)", "index.md:10202:1: error", "by 1 error, with 10200 warnings"] {
        assert!(run.stderr.contains(part), "{part}");
    }
}

#[test]
fn headings() {
    assert_limit(50_000, |count| "#\n".repeat(count), 50_001, "limit of 50000 headings");
}

/// The greediest pages known: each is built or refused, and none aborts under a cap of 2 GB.
#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "only Linux can cap memory with ulimit")]
fn no_page_needs_more_than_500_megabytes() {
    let exercises = |count| "```exercise\nX..\n...\n..O\nturn: X\n```\n".repeat(count);
    for (page, outcome) in [
        (format!("a|\n-|\n{}", "a\n".repeat(1_000_000)), "limit of 500000"),
        (exercises(20_000).replace("X..", "...").replace("..O", "..."), "limit of 64 MB"),
        (format!("---\nsingle_file: true\n---\n{}{}", "##\n".repeat(50_000), exercises(9_500)), "Built"),
    ] {
        let site = Site::page(page);
        let peak = peak_memory(&site);
        assert!(site.read("log").contains(outcome), "{}", site.read("log"));
        assert!(peak < 500_000_000, "{outcome}: {peak} bytes");
    }
}

/// A core renders one page at a time. Each of these is short but makes many nodes, or much HTML.
#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "only Linux can cap memory with ulimit")]
fn memory_does_not_grow_with_the_number_of_greedy_pages() {
    let table = format!("|{}\n|{}\n{}", "a|".repeat(1001), "-|".repeat(1001), "a\n".repeat(100));
    for page in [table, "```game-tree\ndepth: 2\n```\n".repeat(300)] {
        let [two, many] = [2, 24].map(|count| {
            let site = (0..count)
                .fold(Site::new(&[]), |site, name| site.write(&format!("content/{name}.md"), &page));
            let peak = peak_memory(&site);
            assert!(site.read("log").contains("Built"), "{}", site.read("log"));
            peak
        });
        assert!(many < 2 * two + 60_000_000, "{two} and {many} bytes");
    }
}

/// Of a build that leaves its words in `log`.
fn peak_memory(site: &Site) -> u64 {
    let mut command = site.command("sh");
    command.args(["-c", "ulimit -v 1950000; exec \"$0\" build >log 2>&1", PROGRAM]);
    command.env("RAYON_NUM_THREADS", "2").spawn().unwrap().wait4().unwrap().rusage.maxrss
}
