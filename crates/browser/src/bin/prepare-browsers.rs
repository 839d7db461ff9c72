//! Gets what the browser tests need, or says what to install. With `--engines`, WebKit and Orca too.

use std::env;
use std::process::{Command, ExitCode};

use browser::{Program, Result, desktop, fonts, npm};

fn main() -> ExitCode {
    prepare().map_or_else(
        |error| {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

fn prepare() -> Result<()> {
    let engines: &[&str] = match env::args().nth(1).as_deref() {
        None => &[],
        Some("--engines") => &desktop::DEBIAN_PACKAGES,
        Some(other) => return Err(format!("{other} is no option\nhelp: the only one is --engines").into()),
    };
    let browsers = [Program::CHROMIUM, Program::FIREFOX];
    let missing = browsers.iter().filter(|browser| browser.chosen().is_none() && browser.find().is_err());
    let mut packages: Vec<&str> = missing.map(|browser| browser.debian_package).collect();
    packages.extend(fonts::DEBIAN_PACKAGES.iter().chain(engines).filter(|package| is_missing(package)));
    if !packages.is_empty() && Program::runs_as_root() {
        // The search below then says what to install by other means.
        install(&packages).unwrap_or_else(|error| eprintln!("warning: apt-get did not work: {error}"));
    }
    for browser in &browsers {
        eprintln!("{}: {}", browser.name, browser.find()?.display());
    }
    if engines.iter().any(|package| is_missing(package)) {
        let help = format!("help: run `sudo apt-get install {}`", engines.join(" "));
        return Err(format!("the tests in WebKit and Orca lack some programs\n{help}").into());
    }
    [npm::AXE, npm::SCORM_AGAIN].iter().try_for_each(|script| script.text().map(drop))
}

/// False where there is no dpkg to ask: the tests that need the package then say so.
fn is_missing(package: &str) -> bool {
    let answer =
        Command::new("dpkg-query").args(["--show", "--showformat=${db:Status-Status}", package]).output();
    answer.is_ok_and(|answer| answer.stdout != b"installed")
}

fn install(packages: &[&str]) -> Result<()> {
    eprintln!("Installing {}", packages.join(" and "));
    apt_get(&["update"])?;
    apt_get(&[&["install", "--yes", "--no-install-recommends"], packages].concat())
}

fn apt_get(arguments: &[&str]) -> Result<()> {
    let status = Command::new("apt-get").args(arguments).env("DEBIAN_FRONTEND", "noninteractive").status()?;
    if status.success() { Ok(()) } else { Err(status.to_string().into()) }
}
