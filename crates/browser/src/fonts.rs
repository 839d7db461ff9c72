//! The fonts that decide what fits a phone: Android's, which are wider than a desktop's, and a wider family still.

use crate::Tab;

/// Liberation stands for a desktop's.
pub const DEBIAN_PACKAGES: [&str; 4] =
    ["fonts-roboto-unhinted", "fonts-noto-core", "fonts-liberation", "fonts-dejavu-core"];

/// Sets the stock theme in Roboto and Noto Serif, and panics if the system lacks either.
#[track_caller]
pub fn use_android_fonts(page: &dyn Tab) {
    use_fonts(page, "Roboto", "Noto Serif");
}

/// Likewise in DejaVu, as a phone with no other fonts shows it.
#[track_caller]
pub fn use_wide_fonts(page: &dyn Tab) {
    use_fonts(page, "DejaVu Sans", "DejaVu Serif");
}

#[track_caller]
fn use_fonts(page: &dyn Tab, sans: &str, serif: &str) {
    let load = format!(
        "Promise.all(['{sans}', '{serif}'].map((name) => new FontFace('probe', `local('${{name}}'), \
         local('${{name}} Regular')`).load())).then(() => true, () => false)"
    );
    assert!(
        page.eval(&load) == true,
        "the browser tests need the fonts {sans} and {serif}\nhelp: install them (on Debian, `sudo apt-get install {}`)",
        DEBIAN_PACKAGES.join(" ")
    );
    page.eval(&format!("document.body.style.cssText = `font-family: '{sans}'; --serif: '{serif}'`"));
}
