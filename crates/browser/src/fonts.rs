//! Android's fonts, which are wider than a desktop's and so decide what fits a phone.

use crate::Tab;

/// Liberation stands for a desktop's.
pub const DEBIAN_PACKAGES: [&str; 3] = ["fonts-roboto-unhinted", "fonts-noto-core", "fonts-liberation"];

/// Sets the stock theme in Roboto and Noto Serif, and panics if the system lacks either.
#[track_caller]
pub fn use_android_fonts(page: &dyn Tab) {
    let load = "Promise.all(['Roboto', 'Noto Serif'].map((name) => new FontFace('probe', `local('${name}'), \
                local('${name} Regular')`).load())).then(() => true, () => false)";
    assert!(
        page.eval(load) == true,
        "the browser tests need the fonts Roboto and Noto Serif\nhelp: install them (on Debian, `sudo apt-get install {}`)",
        DEBIAN_PACKAGES.join(" ")
    );
    page.eval("document.body.style.cssText = `font-family: Roboto; --serif: 'Noto Serif'`");
}
