//! Scripts from the npm registry that tests run: each one pinned release, fetched once.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::{env, fs, io};

use sha2::{Digest, Sha256};
use tempfile::TempDir;

use crate::Result;

pub const AXE: Script = Script {
    package: "axe-core",
    version: "4.14.1",
    file: "axe.min.js",
    sha_256: "29348999450cdf2849a8e70b7912fc2da85a849da39c0d0d5394f51d4a9ed95c",
};

/// A learning system's side of SCORM 1.2. It defines `Scorm12API`.
pub const SCORM_AGAIN: Script = Script {
    package: "scorm-again",
    version: "3.4.3",
    file: "dist/scorm12.min.js",
    sha_256: "cf86d5840673b1ae90d00a1f6689376312842b65c7595b417b1259bfb0fc56b6",
};

pub struct Script {
    package: &'static str,
    version: &'static str,
    /// Within the package.
    file: &'static str,
    sha_256: &'static str,
}

impl Script {
    /// From the target folder, or else from the registry.
    pub fn text(&self) -> Result<String> {
        let Script { package, version, file, .. } = self;
        let cached = target_folder().join(format!("{package}-{version}.js"));
        if let Some(script) = fs::read_to_string(&cached).ok().filter(|script| self.is_genuine(script)) {
            return Ok(script);
        }
        let script = self.download().map_err(|error| {
            format!(
                "cannot fetch {package} {version}: {error}\nhelp: this needs tar and either npm or curl; \
                 or save that release's {file} as {}",
                cached.display()
            )
        })?;
        fs::create_dir_all(target_folder())?;
        fs::write(cached, &script)?;
        Ok(script)
    }

    fn download(&self) -> Result<String> {
        let Script { package, version, file, .. } = self;
        let folder = TempDir::new()?;
        let run = |program: &str, arguments: &[&str]| {
            Command::new(program).args(arguments).current_dir(&folder).output()
        };
        let archive = format!("{package}-{version}.tgz");
        // npm first, as it knows the machine's own registry settings.
        printed(match run("npm", &["pack", "--ignore-scripts", &format!("{package}@{version}")]) {
            Err(error) if error.kind() == ErrorKind::NotFound => {
                run("curl", &["-fsSLO", &format!("https://registry.npmjs.org/{package}/-/{archive}")])
            }
            outcome => outcome,
        })?;
        let script = printed(run("tar", &["-xzOf", &archive, &format!("package/{file}")]))?;
        if self.is_genuine(&script) {
            Ok(script)
        } else {
            Err("the file's SHA-256 is not the pinned one".into())
        }
    }

    fn is_genuine(&self, script: &str) -> bool {
        Sha256::digest(script).iter().map(|byte| format!("{byte:02x}")).collect::<String>() == self.sha_256
    }
}

fn target_folder() -> PathBuf {
    let target = env::var_os("CARGO_TARGET_DIR").unwrap_or_else(|| "target".into());
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(target)
}

fn printed(outcome: io::Result<Output>) -> Result<String> {
    let output = outcome?;
    if !output.status.success() {
        return Err(String::from_utf8_lossy(&output.stderr).trim().into());
    }
    Ok(String::from_utf8(output.stdout)?)
}
