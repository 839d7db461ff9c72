// Runs first in the preview's sandbox: it follows the cursor, takes patches, and hands links to the editor.
(() => {
  const { output, scrolled, cursor, prints } = document.currentScript.dataset;
  if (prints !== undefined) return addEventListener("load", () => print());

  /** Shows the part of the page that this byte of its file is in. @param {number} offset */
  function follow(offset) {
    let nearest = null;
    for (const part of document.querySelectorAll("[data-from]")) {
      const from = Number(part.dataset.from);
      if (from <= offset && (!nearest || from >= Number(nearest.dataset.from))) nearest = part;
    }
    const { top, bottom, height } = (nearest ?? document.body).getBoundingClientRect();
    const isTall = nearest && height > innerHeight;
    const isInView = isTall ? top < innerHeight / 2 && bottom > innerHeight / 2 : top >= 0 && bottom <= innerHeight;
    if (!isInView) scrollBy({ top: top - Math.max(0, (innerHeight - height) / 3), behavior: "instant" });
  }

  /** The cursor's byte, until the author turns to the preview itself. @type {number | null} */
  let followed = cursor ? Number(cursor) : null;
  let isPlaced = false;

  function takePlace() {
    // A frame in a process of its own may learn its size only after it has loaded.
    if (!innerHeight || document.readyState === "loading") return;
    if (!isPlaced) scrollTo({ top: Number(scrolled), behavior: "instant" });
    isPlaced = true;
    if (followed !== null) follow(followed);
  }

  for (const kind of ["DOMContentLoaded", "resize"]) addEventListener(kind, takePlace);
  // A size that comes before the frame is first drawn brings no resize event.
  new ResizeObserver(takePlace).observe(document.documentElement);
  for (const kind of ["pointerdown", "wheel", "keydown"]) addEventListener(kind, () => (followed = null));
  addEventListener("message", ({ source, data }) => {
    if (source !== parent) return;
    if (typeof data === "number") {
      followed = data;
      takePlace();
    } else if (Array.isArray(data)) {
      patchPage(...data);
    }
  });
  addEventListener("scroll", () => parent.postMessage({ scrolled: scrollY }, "*"));
  addEventListener("click", (event) => {
    const address = event.target.closest("a[href]")?.getAttribute("href");
    if (address === undefined || address.startsWith("#") || event.defaultPrevented) return;
    event.preventDefault();
    const target = new URL(address, `site://site/${output.split("/").map(encodeURIComponent).join("/")}`);
    const link = target.protocol === "site:" ? decodeURIComponent(target.pathname.slice(1)) : null;
    parent.postMessage({ link }, "*");
  });
})();
