//! Sources that need one path in the output, or paths that Windows and macOS take for one.

use std::collections::HashMap;
use std::path::Path;

use crate::Problem;
use crate::plan::Plan;
use crate::url::ancestors;

#[derive(Clone, Copy)]
struct Claim<'a> {
    path: &'a str,
    is_folder: bool,
    /// `None` for the generator.
    source: Option<&'a Path>,
}

/// `generated` are the files that have no source.
pub(crate) fn find_clashes<'a>(plan: &'a Plan, generated: impl Iterator<Item = &'a str>) -> Vec<Problem> {
    let single_files: Vec<(String, &Path)> =
        plan.pages.iter().filter_map(|page| Some((page.single_file_output()?, &*page.source.path))).collect();
    let sourced = (single_files.iter().map(|(path, source)| (path, *source)))
        .chain(plan.pages.iter().map(|page| (&page.output, &*page.source.path)))
        .chain(plan.copies.iter().map(|file| (&file.name, &*file.path)));
    let files =
        (generated.map(|path| (path, None))).chain(sourced.map(|(path, source)| (&**path, Some(source))));

    let mut owners: HashMap<String, Claim> = HashMap::with_capacity(plan.outputs.len());
    let first_clash = |(path, source)| {
        let folders = ancestors(path).map(|path| Claim { path, is_folder: true, source });
        folders.chain([Claim { path, is_folder: false, source }]).find_map(|claim| {
            let key = claim.path.to_lowercase();
            match owners.get(&key) {
                Some(&rival) => clash(claim, rival),
                None => owners.insert(key, claim).and(None),
            }
        })
    };
    files.filter_map(first_clash).collect()
}

fn clash(claim: Claim, rival: Claim) -> Option<Problem> {
    let how = if claim.is_folder != rival.is_folder {
        ", one as a file and one as a folder"
    } else if claim.path != rival.path {
        ", on a disk that ignores letter case"
    } else if claim.is_folder {
        return None;
    } else {
        ""
    };
    let other = rival.source.map_or("the generator".to_owned(), |other| other.display().to_string());
    let cause = format!("this file and {other} both need `{}` in the output{how}", claim.path);
    Some(Problem::error(claim.source?, 1, cause, "rename or remove one of them"))
}
