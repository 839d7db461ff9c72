//! The life of a site's service worker.

use browser::{Page, Tab, wait_for};

/// Opens a site's front page and waits until its worker is in control.
pub(crate) fn install_worker(page: &Page, url: &str) {
    page.visit(url);
    page.wait_until("navigator.serviceWorker.controller?.scriptURL === new URL('sw.js', location).href");
}

/// Has the browser look for a new worker now, and waits until that has taken over or given up.
pub(crate) fn update_worker(page: &Page) {
    let is_settled = "navigator.serviceWorker.ready.then(({ installing, waiting, active }) => \
                      !installing && !waiting && active.state === 'activated')";
    // The first may only join a check that the browser began before the site changed.
    for _ in 0..2 {
        page.eval("navigator.serviceWorker.ready.then((worker) => worker.update()).then(() => {})");
        wait_for("the worker to settle", || page.eval(is_settled) == true);
    }
}
