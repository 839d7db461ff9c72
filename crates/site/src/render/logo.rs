//! The school's logo.

use std::path::Path;

use picture::Size;
use problem::kinds::Setting;
use problem::{Fault, Problem};

use crate::input::Settings;
use crate::plan::{Plan, Target};
use crate::url::media_type;

pub(crate) struct Logo {
    /// Of the picture in the output, or of its small copy.
    pub(super) path: String,
    pub(super) size: Option<Size>,
}

impl Logo {
    /// The picture that `settings` name, if any. `file` is where they come from.
    pub(crate) fn find(settings: &Settings, file: &Path, plan: &Plan) -> Option<Result<Logo, Problem>> {
        let (name, place) = settings.logo.as_ref()?;
        let is_picture = |path: &String| {
            matches!(plan.sources.get(path), Some(Target::Copy(_))) && media_type(path).starts_with("image/")
        };
        let logo = settings.logo_path().filter(is_picture).map(|path| match plan.show_picture(&path) {
            Some((shown, size)) => Logo { path: shown.to_owned(), size: Some(size) },
            None => Logo { path, size: None },
        });
        Some(
            logo.ok_or_else(|| {
                Problem::new(file, Fault::error(*place, Setting::NoLogo { name: name.clone() }))
            }),
        )
    }
}
