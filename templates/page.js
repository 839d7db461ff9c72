// Runs on every page, before the first paint. It holds no wasm.
(() => {
  const script = document.currentScript;
  const page = document.documentElement;
  /** @type {(selector: string) => HTMLElement[]} */
  const all = (selector) => [...document.querySelectorAll(selector)];
  /** @type {(name: string, onerror?: () => void) => void} */
  const fetchScript = (name, onerror) => document.head.append(Object.assign(document.createElement("script"), { src: new URL(name, script.src), onerror, onload: onerror }));
  page.classList.add("js");

  // Some hosts turn `part/index.html` into `part`, where relative links go astray. A host that has served this page
  // without `.html` serves folders too, so links go to those. Object storage may serve `/` and no other folder.
  if (script.src && !/^\/$|\.html$/.test(location.pathname)) {
    const folder = new URL(`../${script.dataset.offline}/..`, script.src);
    if (folder.pathname === `${location.pathname}/`) history.replaceState(null, "", location.href.replace(/[?#]|$/, "/$&"));
    new MutationObserver(() => {
      for (const link of document.links) {
        // One step up from the file is its folder.
        if (link.pathname.endsWith("/index.html") && link.href.startsWith(new URL("..", script.src))) link.pathname += "/..";
      }
    }).observe(page, { childList: true, subtree: true });
  }

  document.addEventListener("DOMContentLoaded", () => {
    // The widget's script did not arrive, so the boards give way to their stand-ins.
    if (document.querySelector("script[data-phrases]:not([data-ran])")) page.classList.remove("js");
    fetchPointing();
    keepPlace();
    // From disk a browser opens a file instead of saving it.
    if (location.protocol === "file:") document.querySelector("[data-on-disk]")?.removeAttribute("hidden");
    const here = document.querySelector(".course [aria-current]");
    here?.offsetParent?.scrollTo(0, here.offsetTop - innerHeight / 2);
    // So that the keyboard can scroll long lines.
    for (const code of all("pre")) code.tabIndex = 0;
  });

  // The stylesheet unfolds callouts for paper, but older browsers do not let it.
  addEventListener("beforeprint", () => {
    for (const callout of all("details.callout:not([open])")) {
      callout.open = true;
      addEventListener("afterprint", () => (callout.open = false), { once: true });
    }
    // The stylesheet shrinks a table until its words fit whole. One that would become too small to read breaks them.
    for (const table of all(".table>table")) {
      table.dataset.paper = "measured";
      table.style.setProperty("--least", table.offsetWidth);
      table.dataset.paper = table.offsetWidth < 850 ? "fitted" : "";
    }
  });

  page.addEventListener("click", ({ target }) => {
    // The projector's script takes the button over, unless a host has sent something else. A single file has it already.
    if (target.dataset.action === "present" && !target.onclick) fetchScript("%present%", () => target.onclick || alert(target.dataset.failed));
    // The widget plays this tap once it starts. Other boards do not yet show the position that they will open with.
    const root = target.closest("[data-game],[data-exercise]");
    if (!root || root.dataset.state || !target.dataset.cell) return;
    for (const cell of root.querySelectorAll("[data-cell]")) cell.toggleAttribute("data-early", cell === target);
  });

  if (script.hasAttribute("data-offline") && location.protocol !== "file:" && navigator.serviceWorker) {
    addEventListener("load", () => {
      const workers = navigator.serviceWorker;
      workers.register(new URL("../sw.js", script.src)).catch(() => {});
      for (const link of all("a[download]")) {
        link.onclick = () => !workers.controller || !import(new URL("%saving%", script.src)).then(({ save }) => save(link));
      }
      // The worker has not seen what this page loaded before it.
      if (!workers.controller) workers.ready.then(({ active }) => active.postMessage(performance.getEntriesByType("resource").map(({ name }) => name)));
    });
  }

  // The language switch carries the fragment along. A heading has another id there, so it goes as "the nth of so many".
  function keepPlace() {
    const headings = all("h2,h3,h4");
    headings.forEach(({ id }, index) => location.hash === `#~${index}/${headings.length}` && location.replace(`#${id}`));
    for (const link of all(".languages a")) {
      link.onclick = () => {
        const index = headings.findIndex(({ id }) => location.hash === `#${encodeURI(id)}`);
        link.hash = index < 0 ? location.hash : `#~${index}/${headings.length}`;
      };
    }
  }

  // A page that opens with a tool has no diagram on its first screen, so their script can wait for the reader.
  function fetchPointing() {
    let isAsked;
    const add = () => {
      if (!isAsked) fetchScript("%pointing%");
      isAsked = true;
    };
    const words = all("[data-about],[data-diagram]");
    if (!script.src || !words.length) return;
    if (document.querySelector(".tool,[data-diagram]")?.dataset.diagram) return add();
    addEventListener("scroll", add);
    for (const element of words) element.addEventListener("pointerover", add);
  }
})();
