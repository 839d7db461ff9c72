// Runs first in the preview's sandbox: it follows the cursor, and hands links to the editor.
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
    const isInView = height > innerHeight && nearest ? top < innerHeight / 2 && bottom > innerHeight / 2 : top >= 0 && bottom <= innerHeight;
    if (!isInView) scrollBy({ top: top - Math.max(0, (innerHeight - height) / 3), behavior: "instant" });
  }

  function takePlace() {
    scrollTo({ top: Number(scrolled), behavior: "instant" });
    if (cursor) follow(Number(cursor));
  }

  // A frame in a process of its own may learn its size only after it has loaded.
  addEventListener("DOMContentLoaded", () => (innerHeight ? takePlace() : addEventListener("resize", takePlace, { once: true })));
  addEventListener("message", ({ source, data }) => source === parent && typeof data === "number" && follow(data));
  addEventListener("scroll", () => parent.postMessage({ scrolled: scrollY }, "*"));
  addEventListener("click", (event) => {
    const address = event.target.closest("a[href]")?.getAttribute("href");
    if (address === undefined || address.startsWith("#") || event.defaultPrevented) return;
    event.preventDefault();
    const target = new URL(address, `site://site/${output.split("/").map(encodeURIComponent).join("/")}`);
    parent.postMessage({ link: target.protocol === "site:" ? decodeURIComponent(target.pathname.slice(1)) : null }, "*");
  });
})();
