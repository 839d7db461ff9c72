//! What a formula's rules, strokes, boxes and colours come to on screen, under a strict content policy.

use browser::{Firefox, Host, Page, Size, Tab};

use crate::support::{NONE, STRICT_POLICY, Site};

const PAGE: &str = r"# Formulas

$$\begin{array}{c|c|c} X & & O \\ \hline & X \\ \hline & & \end{array}$$

$\cancel{2} \boxed{x} \textcolor{blue}{y}$

$$a \\ b$$

$$1+2+3+4+5+6+7+8+9+10+11+12+13+14+15+16+17+18+19+20 \tag{1}$$
";

fn serve(site: &Site) -> Host {
    Host::serve("/", &site.path("dist")).with_header("Content-Security-Policy", STRICT_POLICY)
}

fn assert_drawn(tab: &dyn Tab) {
    let cells = |expression: &str| tab.collect("p:nth-of-type(1) mtd", expression).concat();
    let has_rule =
        |side: &str| cells(&format!("parseFloat(getComputedStyle(element).border{side}Width) ? '1' : '0'"));
    assert_eq!([has_rule("Right"), has_rule("Top")], ["110110110", "000111111"]);
    assert_eq!(cells("element.getBoundingClientRect().height > 15 ? '1' : '0'"), "111111111");
    assert_eq!(
        tab.ask(".updiagonalstrike", "getComputedStyle(element).backgroundImage.includes('gradient')"),
        true
    );
    assert_eq!(tab.ask(".boxed", "getComputedStyle(element).borderBottomStyle"), "solid");
    let tops = tab.collect("p:nth-of-type(3) mi", "String(element.getBoundingClientRect().top)");
    assert!(tops[0].parse::<f64>().unwrap() + 10.0 < tops[1].parse().unwrap(), "{tops:?}");
    assert_eq!(tab.complaints(), NONE);
}

#[test]
fn chromium_draws_them_on_a_phone_by_night_and_in_print() {
    let site = Site::of(PAGE);
    let host = serve(&site);
    let page = Page::open(&host.url("/"));
    page.resize(Size { width: 360, height: 640 });
    assert_drawn(&page);
    assert_eq!(page.eval("document.documentElement.scrollWidth <= innerWidth"), true);

    let colour = || page.ask(".blue mi", "getComputedStyle(element).color");
    assert_eq!(colour(), "rgb(0, 0, 255)");
    page.prefer("prefers-color-scheme", "dark");
    assert_eq!(colour(), "rgb(147, 198, 255)");
    page.use_print_styles();
    assert_eq!(colour(), "rgb(0, 0, 255)");
    assert_eq!(page.ask(".updiagonalstrike", "getComputedStyle(element).webkitPrintColorAdjust"), "exact");
    assert_drawn(&page);
}

#[test]
fn firefox_draws_them() {
    let site = Site::of(PAGE);
    let host = serve(&site);
    assert_drawn(&Firefox::open(&host.url("/")));
}
