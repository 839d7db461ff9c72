//! Looks into a finished file, for the rare link that a page's own text cannot answer.

use foldhash::HashSet;

use super::Site;
use crate::input::read_bytes;
use crate::links::Finished;
use crate::output::LARGEST_HELD;
use crate::plan::{Generated, Target};
use crate::url::media_type;

impl Finished for Site<'_> {
    fn ids_in(&self, target: Target) -> Option<HashSet<String>> {
        let path = self.plan.output_of(target).filter(|path| media_type(path).starts_with("text/html"))?;
        let files = match target {
            Target::Page(index) | Target::SingleFile(index) => {
                let mut files = Vec::new();
                self.compose(index..index + 1, |page| files = self.render_page(page).files);
                files
            }
            Target::Generated(index) if let Generated::NotFound(language) = self.plan.generated[index].1 => {
                self.render_not_found(&path, language).files
            }
            Target::Copy(index) => {
                vec![(path.clone(), read_bytes(&self.plan.copies[index].path, LARGEST_HELD).ok()??)]
            }
            Target::Generated(_) | Target::Draft => return None,
        };
        let (_, html) = files.into_iter().find(|(output, _)| *output == path)?;
        Some(lesson::html::ids(&String::from_utf8_lossy(&html)).into_iter().collect())
    }

    fn is_in_theme(&self, id: &str) -> bool {
        self.templates.ids.contains(id)
    }
}
