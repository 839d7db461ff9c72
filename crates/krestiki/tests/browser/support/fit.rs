//! Whether a page suits a phone, in any browser.

use browser::{Size, Tab, fonts};
use serde_json::json;
use view::Hook;

use super::statuses::longest_statuses;

/// Links within a sentence are exempt, as in WCAG.
const TARGETS: &str = "button, input, summary, nav a, header a, footer a";

/// Shows each text, and names the first that moves a control or leaves the tool's main parts too tall.
const MEASURE: &str = "(root, texts, isUpright) => {
    const box = (part) => root.querySelector(part).getBoundingClientRect();
    const places = () => [...root.querySelectorAll('button, input, .moves')].map((part) => part.getBoundingClientRect().y).join();
    const parts = ['.board', '[data-action]', '[role=status]'];
    scrollTo(0, 0);
    const before = places();
    for (const text of texts) {
        root.querySelector('[role=status] span').textContent = text;
        const top = isUpright ? 0 : Math.min(...parts.map((part) => box(part).top));
        const excess = Math.max(...parts.map((part) => box(part).bottom)) - top - innerHeight;
        if (excess > 0) return `${excess} px too tall: ${text}`;
        if (places() !== before) return `moves its controls: ${text}`;
    }
    return box('[data-cell]').width < 44 ? 'has small cells' : box('form').bottom > box('.board').top && 'has its settings below';
}";

type UseFonts = fn(&dyn Tab);

/// What goes wrong with the open page's tool on phones' screens, whatever it says and in any set of fonts.
pub(crate) fn misfits(tab: &dyn Tab, hook: Hook, resize: impl Fn(Size)) -> Vec<String> {
    let texts = json!(longest_statuses(tab, hook));
    let mut faults = Vec::new();
    let sets: [(&str, UseFonts); 3] = [
        ("the system's fonts", |_| {}),
        ("Android's fonts", fonts::use_android_fonts),
        ("wide fonts", fonts::use_wide_fonts),
    ];
    for (font, use_fonts) in sets {
        use_fonts(tab);
        for size in Size::UPRIGHT.into_iter().chain(Size::SIDEWAYS) {
            resize(size);
            tab.eval("document.querySelector('.tool [role=status] span').textContent = ''");
            let measure = format!("({MEASURE})(element, {texts}, {})", size.height > size.width);
            let found = tab.collect(".tool", &measure);
            faults.extend(found.iter().map(|fault| format!("{size:?}, {font}: {fault}")));
        }
    }
    faults
}

/// The controls that are under 44 pixels either way.
/// A press anywhere on its label works an input.
pub(crate) fn small_targets(tab: &dyn Tab) -> Vec<String> {
    let too_small = "(({ width, height }) => element.checkVisibility() && Math.min(width, height) < 43.99 \
                     && `${width} by ${height}: ${element.outerHTML.slice(0, 80)}`)((element.closest('label') ?? element).getBoundingClientRect())";
    tab.collect(TARGETS, too_small)
}
