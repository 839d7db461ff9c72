//! Tera, with its errors turned into problems that name a file and a line.

use std::collections::BTreeMap;
use std::path::PathBuf;

use foldhash::HashSet;
use lesson::Lines;
use problem::{Fault, Problem, kinds};
use tera::value::Key;
use tera::{Context, ErrorKind, Map, Tera, Value};

use super::{Language, ThemeFiles};
use crate::text::BOM;

const PAGE_TEMPLATE: &str = "page.html";
const FOOTER_TEMPLATE: &str = "footer.html";

pub(crate) struct Templates {
    /// `None` if a template is broken; the content is still checked.
    tera: Option<Tera>,
    /// Each template's path and text, by name.
    sources: BTreeMap<String, (PathBuf, String)>,
    /// The ids that the templates spell out, which no heading may take.
    pub(crate) ids: HashSet<String>,
    /// Whether any is the author's, and so may name the author's files.
    pub(crate) has_own: bool,
    /// The `theme` variable.
    pub(crate) theme: Value,
    /// The `strings` variable for each language.
    pub(crate) strings: Vec<Value>,
}

impl Templates {
    pub(crate) fn new(theme: &ThemeFiles, languages: &[Language], problems: &mut Vec<Problem>) -> Templates {
        let texts = || theme.templates().map(|(name, file)| (name, &*file.text));
        let mut templates = Templates {
            tera: None,
            sources: theme
                .templates()
                .map(|(name, file)| (name.to_owned(), (file.path.clone(), file.text.clone())))
                .collect(),
            ids: texts().flat_map(|(_, text)| ids(text)).collect(),
            has_own: theme.templates().any(|(_, file)| !file.is_stock()),
            theme: map([("footer_has_navigation", footer_has_navigation(texts().collect()).into())]),
            strings: languages.iter().map(strings).collect(),
        };
        let mut tera = Tera::new();
        let Err(error) = tera.add_raw_templates(texts()) else {
            templates.tera = Some(tera);
            return templates;
        };
        // Tera stops at the first syntax error, so each template gets a turn alone.
        let alone = texts().filter_map(|(name, text)| Tera::new().add_raw_template(name, text).err());
        let errors = alone.filter(|error| matches!(error.kind(), ErrorKind::SyntaxError(_))).chain([error]);
        problems.extend(errors.flat_map(|error| templates.problems(&error)));
        templates
    }

    /// Gives bytes, since checking again that they are UTF-8 takes a tenth of a build.
    /// Gives no problems for a broken template, which is already reported.
    pub(crate) fn render(&self, context: Context, expected_length: usize) -> Result<Vec<u8>, Vec<Problem>> {
        let tera = self.tera.as_ref().ok_or_else(Vec::new)?;
        let mut bytes = Vec::with_capacity(expected_length);
        bytes.extend(BOM.as_bytes());
        tera.render_to(PAGE_TEMPLATE, &context, &mut bytes).map_err(|error| self.problems(&error))?;
        Ok(bytes)
    }

    /// The warning for a page whose live boards came out without the stylesheet.
    pub(crate) fn lack_assets(&self) -> Problem {
        Problem::new(&self.path_of(PAGE_TEMPLATE), Fault::warning(1, kinds::Theme::NoAssets))
    }

    fn problems(&self, error: &tera::Error) -> Vec<Problem> {
        let at_mention = |name: &str, word: &str| {
            let text = self.sources.get(name).map_or("", |(_, text)| text);
            vec![self.problem(name, Lines::new(text, 1).at(text.find(word).unwrap_or(0)), &error.to_string())]
        };
        match error.kind() {
            ErrorKind::SyntaxError(report) | ErrorKind::RenderingError(report) => {
                vec![self.problem(report.filename(), report.span().start_line, report.message())]
            }
            ErrorKind::MissingParent { current: name, .. } | ErrorKind::CircularExtend { tpl: name, .. } => {
                at_mention(name, "extends")
            }
            ErrorKind::CircularInclude { tpl, .. } => at_mention(tpl, "include"),
            _ => Some(self.reread(&error.to_string()))
                .filter(|found| !found.is_empty())
                .unwrap_or_else(|| at_mention(PAGE_TEMPLATE, "")),
        }
    }

    /// Unknown filters and the like come only as printed reports: `error: cause`, then `--> name:line:column`.
    fn reread(&self, reports: &str) -> Vec<Problem> {
        let read = |(cause, place): (&str, &str)| {
            let mut place = place.trim().strip_prefix("--> ")?.rsplitn(3, ':').skip(1);
            let line: usize = place.next()?.parse().ok()?;
            Some(self.problem(place.next()?, line, cause.strip_prefix("error: ")?))
        };
        reports.lines().zip(reports.lines().skip(1)).filter_map(read).collect()
    }

    fn problem(&self, name: &str, line: usize, detail: &str) -> Problem {
        Problem::new(
            &self.path_of(name),
            Fault::error(line, kinds::Theme::Template { detail: detail.to_owned() }),
        )
    }

    fn path_of(&self, name: &str) -> PathBuf {
        self.sources.get(name).map_or_else(|| name.into(), |(path, _)| path.clone())
    }
}

/// Whether the footer, or a template that it names, uses the links to the pages around. If not, the stock page adds them.
fn footer_has_navigation(mut unread: BTreeMap<&str, &str>) -> bool {
    let mut named: Vec<&str> = unread.remove(FOOTER_TEMPLATE).into_iter().collect();
    while let Some(text) = named.pop() {
        if ["page.children", "page.previous", "page.next"].iter().any(|variable| text.contains(variable)) {
            return true;
        }
        named.extend(text.split(['"', '\'', '`']).filter_map(|quoted| unread.remove(quoted)));
    }
    false
}

fn ids(template: &str) -> Vec<String> {
    // A `>` in a condition would seem to end the tag around it.
    let markup: Vec<&str> =
        template.split("{%").map(|part| part.split_once("%}").map_or(part, |(_, markup)| markup)).collect();
    lesson::html::ids(&markup.join(" "))
}

pub(crate) fn map<const N: usize>(entries: [(&'static str, Value); N]) -> Value {
    entries.into_iter().map(|(name, value)| (Key::Str(name), value)).collect::<Map>().into()
}

/// `strings.page.skip` is the key `skip` under `[page]`.
fn strings(language: &Language) -> Value {
    let (mut top, mut tables): (Map, BTreeMap<&str, Map>) = (Map::new(), BTreeMap::new());
    for (key, text) in &language.strings {
        let (map, key) = match key.split_once('.') {
            Some((table, key)) => (tables.entry(table).or_default(), key),
            None => (&mut top, key.as_str()),
        };
        map.insert(key.to_owned().into(), text.as_str().into());
    }
    top.extend(tables.into_iter().map(|(name, table)| (name.to_owned().into(), table.into())));
    top.into()
}
