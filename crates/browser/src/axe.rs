//! axe-core, the accessibility checker: one pinned release, fetched once.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::sync::LazyLock;
use std::{env, fs, io};

use serde_json::Value;
use sha2::{Digest, Sha256};
use tempfile::TempDir;

use crate::{Page, Result, Tab};

const VERSION: &str = "4.14.1";
/// Of `axe.min.js` in that release.
const SHA_256: &str = "29348999450cdf2849a8e70b7912fc2da85a849da39c0d0d5394f51d4a9ed95c";

const RUN: &str = "axe.run({
    runOnly: ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'],
    resultTypes: ['violations'],
    preload: false,
}).then(({ violations }) => violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`)))";

/// What breaks WCAG 2.2 AA or axe's best practices on the page as it is now.
pub fn violations(page: &Page) -> Vec<String> {
    static SCRIPT: LazyLock<String> = LazyLock::new(|| script().unwrap_or_else(|error| panic!("{error}")));
    if page.eval("'axe' in window") == false {
        page.eval(&format!("{}\n;0", *SCRIPT));
    }
    // Contrast in the middle of a transition is nobody's concern.
    page.wait_until("document.getAnimations().every(({ playState }) => playState !== 'running')");
    page.eval(RUN).as_array().expect("axe gives a list").iter().map(Value::to_string).collect()
}

/// The checker's source, from the target folder or else from the npm registry.
pub fn script() -> Result<String> {
    let cached = target_folder().join(format!("axe-core-{VERSION}.js"));
    if let Some(script) = fs::read_to_string(&cached).ok().filter(|script| is_genuine(script)) {
        return Ok(script);
    }
    let script = download().map_err(|error| {
        format!(
            "cannot fetch axe-core {VERSION}: {error}\nhelp: this needs tar and either npm or curl; \
             or save that release's axe.min.js as {}",
            cached.display()
        )
    })?;
    fs::create_dir_all(target_folder())?;
    fs::write(cached, &script)?;
    Ok(script)
}

fn target_folder() -> PathBuf {
    let target = env::var_os("CARGO_TARGET_DIR").unwrap_or_else(|| "target".into());
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(target)
}

fn download() -> Result<String> {
    let folder = TempDir::new()?;
    let run = |program: &str, arguments: &[&str]| {
        Command::new(program).args(arguments).current_dir(&folder).output()
    };
    let archive = format!("axe-core-{VERSION}.tgz");
    // npm first, as it knows the machine's own registry settings.
    printed(match run("npm", &["pack", "--ignore-scripts", &format!("axe-core@{VERSION}")]) {
        Err(error) if error.kind() == ErrorKind::NotFound => {
            run("curl", &["-fsSLO", &format!("https://registry.npmjs.org/axe-core/-/{archive}")])
        }
        outcome => outcome,
    })?;
    let script = printed(run("tar", &["-xzOf", &archive, "package/axe.min.js"]))?;
    if is_genuine(&script) { Ok(script) } else { Err("the file's SHA-256 is not the pinned one".into()) }
}

fn printed(outcome: io::Result<Output>) -> Result<String> {
    let output = outcome?;
    if !output.status.success() {
        return Err(String::from_utf8_lossy(&output.stderr).trim().into());
    }
    Ok(String::from_utf8(output.stdout)?)
}

fn is_genuine(script: &str) -> bool {
    Sha256::digest(script).iter().map(|byte| format!("{byte:02x}")).collect::<String>() == SHA_256
}
