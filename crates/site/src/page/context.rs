//! The variables that `page.html` sees. They are public: docs/themes.md lists them.

use lesson::Document;
use lesson::html::escaped;
use tera::{Context, Value};

use super::surroundings::Surroundings;
use super::{Site, contents};
use crate::plan::{Page, Relations};
use crate::theme::{Delivery, Language, Sheet, map};
use crate::url;

/// A page about to go through the template.
#[derive(Clone, Copy)]
pub(super) struct Subject<'a> {
    pub(super) page: &'a Page,
    pub(super) relations: &'a Relations,
    pub(super) document: &'a Document,
    /// The file being written, which for one page may be any of several.
    pub(super) output: &'a str,
    pub(super) is_single_file: bool,
}

impl Site {
    pub(super) fn context(&self, subject: Subject) -> Context {
        let Subject { page, relations, .. } = subject;
        let Surroundings { site, menu, trail } = self.surroundings.of(page, &self.plan, || Surroundings {
            site: self.site_variable(page),
            menu: self.links(page, &self.plan.navigation.menus[page.language]),
            trail: self.links(page, &self.plan.navigation.way_to(relations.parent)),
        });
        let mut context = Context::new();
        context.insert_value("site", site);
        context.insert_value("theme", self.theme.templates.theme.clone());
        context.insert_value("strings", self.theme.templates.strings[page.language].clone());
        context.insert_value("page", self.page_variable(subject, menu, trail));
        context
    }

    fn site_variable(&self, page: &Page) -> Value {
        let home =
            self.plan.navigation.homes[page.language].map(|home| &self.plan.pages[home]).unwrap_or(page);
        let logo = self.plan.logo.map(|logo| {
            let (path, size) = self.shown(logo);
            map([
                ("url", url::relative(&page.output, path).into()),
                ("width", size.map(|size| size.width).into()),
                ("height", size.map(|size| size.height).into()),
            ])
        });
        let typography = &self.theme.languages[page.language].typography;
        map([
            ("title", self.settings.title.as_deref().unwrap_or(&home.title).into()),
            ("has_own_title", self.settings.title.is_some().into()),
            ("url", url::relative(&page.output, &home.output).into()),
            ("logo", logo.into()),
            ("footer", self.settings.footer.as_ref().map(|text| typography.apply(text)).into()),
        ])
    }

    fn page_variable(&self, subject: Subject, menu: Value, trail: Value) -> Value {
        let Subject { page, relations, document, output, is_single_file } = subject;
        let language = &self.theme.languages[page.language];
        let is_alone = is_single_file || self.is_for_editor();
        let delivery = if is_alone { Delivery::Inline } else { Delivery::Linked(output) };
        let mut scripts = String::new();
        // Before the widget, so that it sees the first verdict.
        if !document.homework.is_empty() {
            scripts = self.homework_tag(page, delivery);
        }
        if let Some(bundle) = document.bundle {
            scripts += &self.theme.assets.widget_tag(bundle, language, delivery);
        }
        let with_scripts: String;
        let content = if scripts.is_empty() {
            &document.html
        } else {
            with_scripts = [document.html.as_str(), &scripts].concat();
            &with_scripts
        };
        let (lead, sections) = content.split_at(document.lead_length);

        let link = |index: &usize| self.link(page, *index);
        let root = "../".repeat(page.output.matches('/').count());
        let course = self.course_map(page, &root).filter(|_| !is_single_file);
        let typography = &language.typography;
        let shows_title = document.headings.iter().any(|heading| heading.level == 1)
            || document.headings.first().is_some_and(|heading| heading.plain() == page.title);
        let download = page.single_file_output().filter(|_| !is_single_file).map(|output| {
            let name = page.title.replace(|sign: char| "\\/:*?\"<>|".contains(sign), " ") + ".html";
            map([
                ("url", url::relative(&page.output, &output).into()),
                ("name", name.into()),
                ("file", url::file_name(&output).into()),
            ])
        });
        let sheets = self.sheets(document);
        let mut assets = self.theme.assets.sheet_tags(&sheets, delivery)
            + &self.theme.assets.question_tag(&sheets, delivery)
            + &self.theme.assets.head_tags(delivery)
            + &self.progress_tag(subject).unwrap_or_default();
        let can_present = self.theme.assets.can_present() && !page.is_not_found();
        if can_present {
            assets += &self.theme.assets.projector_tags(delivery);
            assets.extend(answers_tag(document, language));
        }
        // The stock templates use neither `content` nor `toc`, which repeat other variables.
        let has_own_templates = self.theme.templates.has_own;
        map([
            ("title", page.title.as_str().into()),
            ("title_html", self.title_html(page)),
            ("description", page.summary.description.as_deref().into()),
            ("language", language.code.as_str().into()),
            ("content", has_own_templates.then(|| Value::safe_string(content)).into()),
            ("lead", Value::safe_string(lead)),
            ("sections", Value::safe_string(sections)),
            ("heading", (!shows_title).then(|| typography.apply(&page.title)).into()),
            ("assets", Value::safe_string(&assets)),
            ("root", root.into()),
            ("canonical", self.canonical(page).into()),
            ("can_present", can_present.into()),
            ("has_search", (self.settings.has_search && !is_alone).into()),
            ("image", self.link_picture(page, &document.html).into()),
            ("is_single_file", is_single_file.into()),
            ("download", download.into()),
            ("toc", has_own_templates.then(|| contents::entries(&document.headings, typography)).into()),
            (
                "outline",
                contents::list(&document.headings, typography).as_deref().map(Value::safe_string).into(),
            ),
            ("menu", menu),
            ("course", course.as_deref().map(Value::safe_string).into()),
            ("trail", trail),
            ("children", self.links(page, &relations.children)),
            ("previous", relations.previous.as_ref().map(link).into()),
            ("next", relations.next.as_ref().map(link).into()),
            ("languages", self.language_links(page).into()),
        ])
    }

    /// None unless the title has formulas.
    fn title_html(&self, page: &Page) -> Value {
        let typography = &self.theme.languages[page.title_language].typography;
        let html = page.summary.typeset_title.as_ref().map(|typeset| typeset.html(typography));
        html.as_deref().map(Value::safe_string).into()
    }

    pub(super) fn sheets(&self, document: &Document) -> Vec<Sheet> {
        let mut sheets = Sheet::needed_by(document);
        if self.map_rows.has_formulas && !document.has_formulas {
            sheets.push(Sheet::Formulas);
        }
        sheets
    }

    fn links(&self, from: &Page, pages: &[usize]) -> Value {
        pages.iter().map(|&index| self.link(from, index)).collect::<Vec<Value>>().into()
    }

    fn link(&self, from: &Page, index: usize) -> Value {
        let to = &self.plan.pages[index];
        let Language { typography, code, .. } = &self.theme.languages[to.title_language];
        map([
            ("language", (to.title_language != from.language).then_some(code.as_str()).into()),
            ("title", typography.apply(&to.title).into()),
            ("title_html", self.title_html(to)),
            ("description", to.summary.description.as_ref().map(|text| typography.apply(text)).into()),
            ("url", url::relative(&from.output, &to.output).into()),
            ("tasks", self.plan.done_name(index).into()),
            ("is_current", (from.output == to.output).into()),
        ])
    }

    /// Each language that has pages: this page in it, or else its front page.
    fn language_links(&self, page: &Page) -> Vec<Value> {
        let link = |(index, language): (usize, &Language)| {
            let translation = self.plan.navigation.translation(page, index);
            let target = &self.plan.pages[translation.or(self.plan.navigation.homes[index])?];
            let is_missing =
                page.is_listed() && page.is_written() && (translation.is_none() || !target.is_written());
            Some(map([
                ("code", language.code.as_str().into()),
                ("name", language.name().into()),
                ("url", url::relative(&page.output, &target.output).into()),
                ("canonical", translation.and_then(|_| self.canonical(target)).into()),
                ("note", is_missing.then(|| language.string("page.untranslated")).into()),
                ("is_current", (index == page.language).into()),
            ]))
        };
        self.theme.languages.iter().enumerate().filter_map(link).collect()
    }

    pub(crate) fn canonical(&self, page: &Page) -> Option<String> {
        self.settings.base_url.as_ref().filter(|_| page.is_listed()).map(|base| base.join(&page.output))
    }
}

/// Names the sections that the projector keeps hidden until they are asked for.
fn answers_tag(document: &Document, language: &Language) -> Option<String> {
    let headings = document.headings.iter().filter(|heading| language.answers.fit_heading(&heading.text));
    let ids: Vec<&str> = headings.map(|heading| heading.id.as_str()).collect();
    (!ids.is_empty()).then(|| format!("\n<meta name=\"answers\" content=\"{}\">", escaped(&ids.join(" "))))
}
