//! The stylesheet and scripts, and the tags that bring them into a page.

use std::sync::Arc;

use diagram::Kind;
use lesson::html::escaped;
use memchr::memmem;
use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};
use view::{Bundle, Phrase};
use xxhash_rust::xxh3::xxh3_64;

use super::on_demand::{OnDemand, homework_script, on_demand, question_script, sheet_asset};
use super::projector::Projector;
use super::{Language, Sheet, Stock, ThemeFiles};
use crate::paths::{WORKER, hashed};
use crate::source::Settings;
use crate::text::{BOM, marked_as_utf_8};
use crate::url;
use crate::weight::{Weight, gzipped};

/// Where `page.js` names the scripts that it fetches.
const PRESENT: &str = "%present%";
const POINTING: &str = "%pointing%";
const SAVING: &str = "%saving%";

/// By this an export knows a file that it may replace.
pub(crate) const SINGLE_FILE_MARK: &str = "<meta name=\"generator\" content=\"krestiki, single file\">";

pub(crate) struct Asset {
    /// It holds a hash of the text, so a page never meets another build's asset.
    pub(crate) path: String,
    pub(crate) text: String,
}

impl Asset {
    pub(crate) fn new(name: &str, ending: &str, text: String) -> Asset {
        let text = marked_as_utf_8(text);
        Asset { path: hashed(name, xxh3_64(text.as_bytes()), ending), text }
    }

    /// Breaks up only what would end its element, or hide that end. In a string an escape reads the same.
    pub(crate) fn inline(&self) -> String {
        let is_style = self.path.ends_with(".css");
        let mut pieces = self.text.trim_start_matches(BOM).split('<');
        let mut text = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            let starts_with =
                |word: &str| piece.get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word));
            text += match is_style {
                true if starts_with("/style") => "<\\",
                false if starts_with("/script") || starts_with("!--") => "\\x3c",
                _ => "<",
            };
            text += piece;
        }
        text
    }

    /// A script's tag for the end of the content. It follows every block, so it may run at once when inlined.
    pub(crate) fn content_tag(&self, attributes: &str, delivery: Delivery) -> String {
        match delivery {
            Delivery::Linked(page) => {
                format!("<script defer src=\"{}\" {attributes}></script>\n", url::relative(page, &self.path))
            }
            Delivery::Inline => format!("<script {attributes}>{}</script>\n", self.inline()),
        }
    }
}

/// How a page gets its assets.
#[derive(Clone, Copy)]
pub(crate) enum Delivery<'a> {
    /// By links from the page at this path.
    Linked(&'a str),
    Inline,
}

pub(crate) struct Assets {
    pub(crate) styles: Asset,
    sheets: Vec<(Sheet, OnDemand<Option<Asset>>)>,
    page_script: Asset,
    /// What lights the cell that a reader points at. `None` if the author's `page.js` does not ask for it.
    pointing: Option<Asset>,
    /// `None` if `page.js` does not ask for it.
    projector: Option<Projector>,
    /// What saves a file through the worker. `None` if `page.js` does not ask for it.
    saving: Option<Asset>,
    pub(crate) not_found_script: Asset,
    pub(crate) homework: OnDemand<Asset>,
    play: Asset,
    study: Asset,
    question: OnDemand<Asset>,
    /// The script and styles that the search field loads; none if search is off.
    search: Vec<Asset>,
    icon_tag: String,
    /// `None` in a preview, which must never be kept.
    pub(crate) worker_script: Option<String>,
}

impl Assets {
    pub(crate) fn new(
        theme: &Arc<ThemeFiles>,
        languages: &[Language],
        stock: &Stock,
        settings: &Settings,
        has_worker: bool,
    ) -> Assets {
        const UNSAFE_IN_DATA: &AsciiSet =
            &CONTROLS.add(b' ').add(b'"').add(b'#').add(b'%').add(b'&').add(b'<').add(b'>');
        let icon = theme.published("favicon.svg");
        let sheet = |sheet: Sheet| (sheet, on_demand(theme, move |theme| sheet_asset(theme, sheet)));
        let (mut styles, mut page_script, mut search) =
            (theme.shared_styles(settings), theme.published("page.js"), Vec::new());
        let mut fetched = |placeholder: &str, name: &str| {
            if !page_script.contains(placeholder) {
                return None;
            }
            let asset = Asset::new(name, "js", theme.published(&format!("{name}.js")));
            page_script = page_script.replace(placeholder, url::file_name(&asset.path));
            Some(asset)
        };
        let (pointing, saving) = (fetched(POINTING, "pointing"), fetched(SAVING, "saving"));
        let projector = page_script.contains(PRESENT).then(|| Projector::new(theme, languages));
        if let Some(projector) = &projector {
            page_script = page_script.replace(PRESENT, url::file_name(&projector.script.path));
        }
        if settings.has_search {
            let script = ["search/mark.js", "search/search.js"].map(|name| theme.published(name)).join(";");
            let script = Asset::new("search", "js", script);
            let results = Asset::new("search", "css", theme.published("search/results.css"));
            let loader =
                theme.published("search/loader.js").replace("%script%", url::file_name(&script.path));
            page_script.insert_str(0, &loader.replace("%styles%", url::file_name(&results.path)));
            styles.insert_str(0, &theme.published("search/field.css"));
            search = vec![script, results];
        }
        // An author's script may end without a semicolon.
        page_script.extend(settings.has_imprint().then(|| format!(";{}", theme.published("imprint.js"))));
        page_script.extend(settings.keeps_progress.then(|| format!(";{}", theme.published("progress.js"))));
        Assets {
            styles: Asset::new("style", "css", styles),
            page_script: Asset::new("page", "js", page_script),
            projector,
            pointing,
            saving,
            search,
            sheets: Sheet::all().map(sheet).collect(),
            not_found_script: Asset::new("not-found", "js", theme.published("not-found.js")),
            homework: on_demand(theme, homework_script),
            play: Asset::new("play", "js", stock.play.clone()),
            study: Asset::new("study", "js", stock.study.clone()),
            question: on_demand(theme, question_script),
            icon_tag: format!(
                "<link rel=\"icon\" href=\"data:image/svg+xml,{}\">",
                utf8_percent_encode(icon.trim(), UNSAFE_IN_DATA)
            ),
            worker_script: has_worker.then(|| theme.published(WORKER)),
        }
    }

    fn widget(&self, bundle: Bundle) -> &Asset {
        match bundle {
            Bundle::Play => &self.play,
            Bundle::Study => &self.study,
        }
    }

    pub(crate) fn all(&self) -> Vec<&Asset> {
        self.of_site(&[Bundle::Play, Bundle::Study], &Sheet::all().collect::<Vec<Sheet>>())
    }

    /// What a site needs whose pages have these bundles and sheets between them.
    pub(crate) fn of_site(&self, bundles: &[Bundle], sheets: &[Sheet]) -> Vec<&Asset> {
        let widgets = bundles.iter().map(|&bundle| self.widget(bundle));
        let projector = self.projector.iter().flat_map(|projector| [&projector.script, &projector.styles]);
        let fetched = self.pointing.iter().chain(&self.saving).chain(&self.search).chain(projector);
        [&self.styles, &self.page_script]
            .into_iter()
            .chain(self.question_for(sheets))
            .chain(widgets)
            .chain(self.sheets(sheets))
            .chain(self.homework_for(sheets))
            .chain(fetched)
            .collect()
    }

    /// What a page costs before its reader scrolls or types.
    pub(crate) fn weigh(&self, html: &[u8], bundle: Option<Bundle>, sheets: &[Sheet]) -> Weight {
        // As `page.js` decides it.
        let [diagram, tool] =
            [" data-diagram=\"", "<div class=\"tool\""].map(|sign| memmem::find(html, sign.as_bytes()));
        let opens_with_diagram = diagram.is_some_and(|diagram| tool.is_none_or(|tool| diagram < tool));
        let pointing = self.pointing.as_ref().filter(|_| opens_with_diagram);
        let scripts = [
            Some(&self.page_script),
            bundle.map(|bundle| self.widget(bundle)),
            pointing,
            self.homework_for(sheets),
        ];
        let size = |asset: &Asset| gzipped(asset.text.as_bytes());
        Weight {
            html: gzipped(html),
            styles: self.sheets(sheets).chain([&self.styles]).map(size).sum(),
            scripts: scripts.into_iter().flatten().chain(self.question_for(sheets)).map(size).sum(),
        }
    }

    fn homework_for(&self, sheets: &[Sheet]) -> Option<&Asset> {
        sheets.contains(&Sheet::Block(Kind::Homework)).then(|| &*self.homework)
    }

    fn sheets(&self, needed: &[Sheet]) -> impl Iterator<Item = &Asset> {
        self.sheets.iter().filter(|(sheet, _)| needed.contains(sheet)).filter_map(|(_, asset)| asset.as_ref())
    }

    fn question_for(&self, sheets: &[Sheet]) -> Option<&Asset> {
        sheets.contains(&Sheet::Block(Kind::Question)).then(|| &*self.question)
    }

    /// Empty if the page has no question. The script waits for the page, so it may stand in the head.
    pub(crate) fn question_tag(&self, sheets: &[Sheet], delivery: Delivery) -> String {
        let tag = |asset: &Asset| match delivery {
            Delivery::Linked(page) => {
                format!("<script defer src=\"{}\"></script>\n", url::relative(page, &asset.path))
            }
            Delivery::Inline => format!("<script>{}</script>\n", asset.inline()),
        };
        self.question_for(sheets).map(tag).unwrap_or_default()
    }

    /// They go before the shared stylesheet, so that what an author has added to that still wins.
    pub(crate) fn sheet_tags(&self, needed: &[Sheet], delivery: Delivery) -> String {
        let tag = |asset: &Asset| match delivery {
            Delivery::Linked(page) => {
                format!("<link rel=\"stylesheet\" href=\"{}\">\n", url::relative(page, &asset.path))
            }
            Delivery::Inline => format!("<style>{}</style>\n", asset.inline()),
        };
        self.sheets(needed).map(tag).collect()
    }

    pub(crate) fn can_present(&self) -> bool {
        self.projector.is_some()
    }

    /// A linked page has none: it fetches the projector when asked.
    pub(crate) fn projector_tags(&self, delivery: Delivery) -> String {
        match (delivery, &self.projector) {
            (Delivery::Inline, Some(projector)) => projector.inline_tags(),
            _ => String::new(),
        }
    }

    /// The page's script is not deferred: it must choose between the boards and their stand-ins before the first paint.
    /// It follows the stylesheet, since only then does a browser hold it until the page can be measured.
    pub(crate) fn head_tags(&self, delivery: Delivery) -> String {
        let icon = &self.icon_tag;
        let Delivery::Linked(page) = delivery else {
            let scripts = [&self.page_script].into_iter().chain(&self.pointing);
            let scripts: String =
                scripts.map(|asset| format!("\n<script>{}</script>", asset.inline())).collect();
            return format!("{SINGLE_FILE_MARK}\n{icon}\n<style>{}</style>{scripts}", self.styles.inline());
        };
        let [styles, script] =
            [&self.styles, &self.page_script].map(|asset| url::relative(page, &asset.path));
        // By this path the worker knows the page from whatever else a host may send.
        let stamp = |_| format!(" data-offline=\"{}\"", url::encode(page));
        let offline = self.worker_script.as_ref().map(stamp).unwrap_or_default();
        format!(
            "{icon}\n<link rel=\"stylesheet\" href=\"{styles}\">\n<script src=\"{script}\"{offline}></script>"
        )
    }

    pub(crate) fn widget_tag(&self, bundle: Bundle, language: &Language, delivery: Delivery) -> String {
        let phrases = &language.phrases;
        let [no_wasm, refused, packed] =
            [phrases.get(Phrase::NoWasm), phrases.get(Phrase::WasmRefused), &phrases.pack(bundle)]
                .map(escaped);
        let data = format!("data-no-wasm=\"{no_wasm}\" data-refused=\"{refused}\" data-phrases=\"{packed}\"");
        self.widget(bundle).content_tag(&data, delivery)
    }
}
