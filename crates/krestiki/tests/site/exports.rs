//! What the `site` crate exported in the first release. Mostly it is the compiler that checks this file.

use std::collections::BTreeMap;
use std::fmt::{Debug, Display};
use std::io;
use std::path::{Path, PathBuf};

use site::{BaseUrl, Problem, Report, Served, Sources, Stock, Summary, Weight};

use crate::helper::Site;

const fn is_value<T: Clone + Debug + Send + Sync>() {}
const fn is_comparable<T: Clone + Debug + Send + Sync + Eq>() {}
const fn is_sortable_text<T: Display + Ord>() {}
const fn is_plain<T: Copy + Default>() {}

const _: () = {
    is_value::<(Sources, Stock, Report, Summary, Served)>();
    is_comparable::<(BaseUrl, Problem, Weight)>();
    is_sortable_text::<Problem>();
    is_plain::<Weight>();
};

fn stock() -> Stock {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../templates");
    let templates: Result<Vec<(String, String)>, Problem> = Stock::read_templates(&folder);
    Stock { templates: templates.unwrap(), play: String::new(), study: String::new() }
}

fn sources(site: &Site) -> Sources {
    let base_url: Result<BaseUrl, &'static str> = "https://example.org/".parse();
    Sources { content: site.path("content"), templates: site.path("templates"), base_url: base_url.ok() }
}

#[test]
fn a_program_builds_a_site_and_reads_the_report() {
    let site = Site::page("# Lesson");
    let build: fn(&Sources, &Stock, &Path) -> Report = site::build;
    let Report { problems, summary } = build(&sources(&site), &stock(), &site.path("dist"));
    assert_eq!(problems, Vec::<Problem>::new());
    let Summary { pages, front_page, weight } = summary.unwrap();
    assert_eq!((pages, front_page), (1_usize, String::from("index.html")));
    let Weight { html, styles, scripts } = weight;
    assert_eq!(weight.total(), html + styles + scripts);
    site.has("dist/sitemap.xml", &["https://example.org/"]);
}

#[test]
fn a_program_checks_a_site_and_prints_its_problems() {
    let site = Site::page("[gone](gone.md)");
    let check: fn(&Sources, &Stock) -> Report = site::check;
    let report = check(&sources(&site), &stock());
    assert!(report.summary.is_none() && report.problems[0].is_error());
    let [plain, coloured] = [format!("{}", report.problems[0]), format!("{:#}", report.problems[0])];
    assert!(plain.contains("index.md:1: error: broken link"), "{plain}");
    assert!(coloured.contains('\x1b') && !plain.contains('\x1b'));
}

#[test]
fn a_program_serves_a_preview() {
    let site = Site::new(&[("index.md", "# Lesson"), ("draft.md", "---\ndraft: true\n---\n# Unfinished")]);
    let (_, files): (Report, BTreeMap<String, Served>) = site::preview(&sources(&site), &stock(), true);
    let read: io::Result<Vec<u8>> = files["draft.html"].read();
    let bytes: Vec<u8> = match &files["draft.html"] {
        Served::Bytes(bytes) => bytes.clone(),
        Served::Large(path) => std::fs::read::<&PathBuf>(path).unwrap(),
    };
    assert_eq!(read.unwrap(), bytes);
    assert!(String::from_utf8(bytes).unwrap().contains("Unfinished"));

    let media_type: fn(&str) -> &'static str = site::media_type;
    assert!(media_type("draft.html").starts_with("text/html"));
    assert!(site::is_litter("index.md~") && !site::is_litter("index.md"));
}
