// Saves what a link with `download` leads to. Chromium sends such a link past the worker, so offline it would fail.
const LARGEST_KEPT = 16 << 20;

/** @param {HTMLAnchorElement} link */
export async function save(link) {
  // The copy has no listener, so a click on it is left to the browser.
  const copy = link.cloneNode();
  try {
    const file = link.origin === location.origin && (await fetch(link.href));
    if (file.ok && file.headers.get("content-length") <= LARGEST_KEPT) {
      copy.download = link.download || decodeURIComponent(link.pathname.split("/").pop());
      copy.href = URL.createObjectURL(await file.blob());
    } else {
      file.body?.cancel();
    }
  } catch {
    // The browser will say that the download failed.
  }
  copy.click();
}
