// Joins page.js if search is on. It shows the field, and fetches the rest once the field is used.
(() => {
  const here = document.currentScript.src;
  const added = [];
  document.documentElement.classList.add("searchable");
  const load = ({ target }) => {
    const root = target.closest?.("[data-search]");
    if (!root || added.length) return;
    const status = root.querySelector("[aria-live]");
    const add = (tag, properties) => {
      added.push(Object.assign(document.createElement(tag), properties));
      // First, so that the author's styles win.
      document.head.prepend(added[added.length - 1]);
    };
    const onerror = () => {
      status.textContent = root.dataset.failed;
      // The next key tries again.
      added.splice(0).forEach((element) => element.remove());
    };
    status.textContent = "";
    // A host may answer with a page, which loads but does not run.
    const onload = () => root.querySelector("[data-search-results]") || onerror();
    const addScript = () => add("script", { src: new URL("%script%", here), onerror, onload });
    // The styles come first: results without them would push the page down.
    add("link", { rel: "stylesheet", href: new URL("%styles%", here), onerror, onload: addScript });
  };
  addEventListener("focusin", load);
  addEventListener("input", load);
  // A result has opened this page, and its words are to be marked. Storage may be refused.
  addEventListener("DOMContentLoaded", () => {
    try {
      if (sessionStorage.krestikiFound) load({ target: document.querySelector("[data-search]") });
    } catch {}
  });
})();
