//! One run of the generator, from the folders to a sink.

use std::collections::BTreeSet;

use rayon::prelude::*;

use crate::clashes::find_clashes;
use crate::input::{Settings, discover};
use crate::links::{Anchors, check_anchors};
use crate::navigation::Navigation;
use crate::output::{Discard, Sink, Written};
use crate::plan::{Codes, NOT_FOUND, Plan};
use crate::render::{Assets, Bundle, Rendered, SITEMAP, Site, Templates, WORKER, worker};
use crate::theme::Theme;
use crate::{Problem, Report, Sources, Stock, Summary, Weight};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Audience {
    Readers,
    Author { with_drafts: bool },
}

/// What stays in memory of a page once its files have gone to the sink.
struct Sent {
    rendered: Rendered,
    results: Vec<Result<Written, Problem>>,
    weight: Option<Weight>,
}

pub(crate) fn run(sources: &Sources, stock: &Stock, audience: Audience, sink: &dyn Sink) -> Report {
    let content = sources.content.as_path();
    if !content.is_dir() {
        let mend = "name the folder of your pages with `--content`, or start a site with `krestiki init`";
        return Report::new(vec![Problem::error(content, 0, "there is no such content folder", mend)], None);
    }
    let mut problems: Vec<Problem> = Vec::new();
    let theme = Theme::load(stock, &sources.templates, &mut problems);
    let languages = theme.languages(&mut problems);
    let templates = Templates::new(&theme, &languages, &mut problems);
    let assets = Assets::new(&theme, stock, audience == Audience::Readers);

    let files = discover(content, &mut problems);
    let codes: Vec<&str> = languages.iter().map(|language| language.code.as_str()).collect();
    let settings_file =
        files.iter().find(|file| Settings::is_named(&file.name)).map(|file| file.path.as_path());
    let mut settings = Settings::read(settings_file, &codes, &mut problems);
    settings.base_url = sources.base_url.clone().or(settings.base_url);
    let with_drafts = audience == Audience::Author { with_drafts: true };
    let plan =
        Plan::new(files, Codes { all: &codes, default: settings.language }, with_drafts, &mut problems);
    if plan.pages.is_empty() {
        // Building nothing would remove a whole published site.
        problems.push(Problem::error(
            content,
            0,
            "there are no pages to publish here",
            "add a Markdown file that is not a draft, such as index.md",
        ));
        return Report::new(problems, None);
    }

    let navigation = Navigation::new(&plan.pages, languages.len());
    let site = Site {
        content,
        settings: &settings,
        languages: &languages,
        templates: &templates,
        assets: &assets,
        plan: &plan,
        navigation: &navigation,
    };
    let worker_script = (audience == Audience::Readers).then(|| theme.text(WORKER));
    let summary = publish(&site, worker_script, sink, &mut problems);
    Report::new(problems, summary)
}

fn publish(
    site: &Site,
    worker_script: Option<&str>,
    sink: &dyn Sink,
    problems: &mut Vec<Problem>,
) -> Option<Summary> {
    let Site { plan, settings, .. } = site;
    // The author's own 404 page or sitemap takes the place of the stock one.
    let is_wanted = |path: &str| settings.base_url.is_some() && !plan.outputs.contains_key(path);
    let assets = site.assets.with([Bundle::Play, Bundle::Study]).map(|asset| asset.path.as_str());
    let generated = [NOT_FOUND, SITEMAP].into_iter().filter(|path| is_wanted(path)).chain([WORKER]);
    let clashes = find_clashes(plan, generated.chain(assets));
    // Sources that clash would trip over each other on disk, and add errors that are only echoes.
    let sink = if clashes.is_empty() { sink } else { &Discard };
    problems.extend(clashes);

    let front = site.navigation.homes[settings.language].unwrap_or(0);
    let send_page = |index: usize| send(site, site.render_page(index), index == front, sink);
    let mut pages: Vec<Sent> = (0..plan.pages.len()).into_par_iter().map(send_page).collect();
    let anchors: Vec<&Anchors> = pages.iter().map(|page| &page.rendered.anchors).collect();
    problems.extend(check_anchors(plan, &anchors, &site.templates.ids, settings.broken_links));

    let mut results: Vec<Result<Written, Problem>> =
        plan.copies.par_iter().map(|file| sink.copy(file)).collect();
    if is_wanted(NOT_FOUND) {
        pages.push(send(site, site.render_not_found(), false, sink));
    }
    if is_wanted(SITEMAP) {
        results.push(sink.write(SITEMAP, site.render_sitemap().as_bytes()));
    }
    results.push(sink.write(".nojekyll", b""));
    let bundles: BTreeSet<Bundle> = pages.iter().filter_map(|page| page.rendered.bundle).collect();
    problems.extend(site.templates.check_for_assets().filter(|_| !bundles.is_empty()));
    let mut essentials: Vec<&str> = vec![&plan.pages[front].output];
    for asset in site.assets.with(bundles) {
        results.push(sink.write(&asset.path, asset.text.as_bytes()));
        essentials.push(&asset.path);
    }

    let weight = pages[front].weight;
    for page in pages {
        problems.extend(page.rendered.problems);
        results.extend(page.results);
    }
    let written: Vec<Written> = results
        .into_iter()
        .filter_map(|result| result.map_err(|problem| problems.push(problem)).ok())
        .collect();
    if let Some(script) = worker_script {
        problems.extend(sink.put(WORKER, worker(script, &written, &essentials).as_bytes()).err());
    }
    Some(Summary { pages: plan.pages.len(), front_page: plan.pages[front].output.clone(), weight: weight? })
}

fn send(site: &Site, mut rendered: Rendered, is_weighed: bool, sink: &dyn Sink) -> Sent {
    let files = std::mem::take(&mut rendered.files);
    let weight = files.first().filter(|_| is_weighed).map(|(_, html)| {
        let scripts: Vec<&str> =
            site.assets.with(rendered.bundle).skip(1).map(|asset| asset.text.as_str()).collect();
        Weight::of(html, &site.assets.styles.text, &scripts)
    });
    let results = files.iter().map(|(path, bytes)| sink.write(path, bytes)).collect();
    Sent { rendered, results, weight }
}
