//! The reader's colours, motion and printer.

use browser::{Page, Tab};
use serde_json::Value;

use crate::support::{Board, NONE, PAGES, article, open, stock_host, stock_url};

const DIAGRAM: &str = "figure.position svg:has(.x):has(.o)";

fn style(page: &Page, selector: &str, property: &str) -> Value {
    page.ask(selector, &format!("getComputedStyle(element).{property}"))
}

#[test]
fn light_and_dark_follow_the_system() {
    let page = article();
    let ink = || {
        let sum = "getComputedStyle(element).color.match(/[\\d.]+/g).reduce((sum, part) => sum + +part, 0)";
        page.ask("main p", sum).as_f64().unwrap()
    };
    let (light_ink, light_cross) = (ink(), style(&page, ".position .x", "stroke"));
    page.prefer("prefers-color-scheme", "dark");
    assert!(ink() > light_ink);
    assert_ne!(style(&page, ".position .x", "stroke"), light_cross);
}

#[test]
fn forced_dark_does_not_repaint_the_marks() {
    // From disk a script may not edit the stylesheet.
    let host = stock_host();
    let is_repainted = |edits: &[&str]| {
        let page = Page::open(&host.url("/"));
        // A phone that forces dark pages also asks for the dark scheme.
        page.prefer("prefers-color-scheme", "dark");
        edits.iter().for_each(|edit| drop(page.eval(edit)));
        let own = page.screenshot(DIAGRAM);
        page.force_dark();
        page.screenshot(DIAGRAM) != own
    };
    // Dark colours are left alone in any case, so only the light ones show whether the page opts out.
    let keep_light_colours = "[...document.styleSheets].flatMap((sheet) => [...sheet.cssRules]) \
                              .filter((rule) => /prefers-color-scheme/.test(rule.media?.mediaText)) \
                              .forEach((rule) => (rule.media.mediaText = 'not all'))";
    let allow_forcing = "document.documentElement.style.colorScheme = 'light'";
    assert!(is_repainted(&[keep_light_colours, allow_forcing]), "forcing has no effect to guard against");
    assert!(!is_repainted(&[keep_light_colours]), "the light diagram was repainted");
    assert!(!is_repainted(&[]), "the dark diagram was repainted");
}

#[test]
fn in_forced_colours_the_marks_the_line_and_the_settings_show() {
    let page = article();
    page.prefer("forced-colors", "active");
    let game = Board::with_friend(&page);
    game.play("A1 A2 B1 B2 C1");
    for shape in [".x", ".o", ".grid"] {
        assert_eq!(style(&page, &game.part(shape), "stroke"), style(&page, "h1", "color"), "{shape}");
    }
    let stroke = style(&page, &game.part(".won.pen"), "stroke");
    assert!(stroke != "none" && stroke != style(&page, &game.part(".sheet"), "fill"), "{stroke}");

    page.hover("h1");
    let label = game.part("label:has([value=O])");
    let unchosen = page.screenshot(&label);
    page.ask(&game.part("[value=O]"), "element.checked = true");
    assert!(page.screenshot(&label) != unchosen, "the chosen setting looks like any other");
}

#[test]
fn the_mark_and_the_winning_stroke_are_animated_unless_motion_is_reduced() {
    let page = article();
    let game = Board::with_friend(&page);
    game.play("A1 A2 B1 B2 C1");
    page.prefer("prefers-reduced-motion", "no-preference");
    for shape in [".new", ".won"] {
        assert_ne!(style(&page, &game.part(shape), "animationName"), "none", "{shape}");
    }
    page.prefer("prefers-reduced-motion", "reduce");
    let moving = "(style => (style.animationName !== 'none' || style.scrollBehavior === 'smooth' \
                  || style.transitionDuration !== '0s') && element.cloneNode().outerHTML)(getComputedStyle(element))";
    assert_eq!(page.collect("*", moving), NONE);
}

#[test]
fn a_printout_has_no_controls_and_splits_no_diagram() {
    let page = Page::blank();
    page.use_print_styles();
    for path in PAGES.iter() {
        page.visit(&stock_url(path));
        assert_eq!(page.count_visible("button, input, nav, [download], .notice"), 0, "{path}");
        // Analysis prints its live board, and not the diagram that stands in for it.
        let diagrams = page.count(":not(.still, .boardless) > figure.position");
        assert_eq!(page.count_visible("figure.position svg"), diagrams, "{path}");
        let splittable = "getComputedStyle(element).breakInside !== 'avoid' && element.textContent";
        assert_eq!(page.collect("figure.position", splittable), NONE, "{path}");
    }
}

#[test]
fn the_worksheet_prints_on_three_sheets_of_a4() {
    for path in ["worksheet.html", "en/worksheet.html"] {
        let page = open(path);
        assert_eq!(page.count("[data-exercise]"), 12, "{path}");
        assert_eq!(page.printed_sheets(), 3, "{path}");
        page.use_print_styles();
        assert_eq!(page.count_visible("[data-exercise] details"), 0, "the answers keep to their own sheet");
    }
}
