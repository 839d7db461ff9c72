// Runs on every page, before the first paint. It holds no wasm.
(() => {
  const script = document.currentScript;
  const page = document.documentElement;
  page.classList.add("js");

  document.addEventListener("DOMContentLoaded", () => {
    // The widget's script did not arrive, so the boards give way to their stand-ins.
    if (document.querySelector("script[data-phrases]:not([data-ran])")) page.classList.remove("js");
    tieWordsToPictures();
    keepPlace();
    // From disk a browser opens a file instead of saving it.
    if (location.protocol === "file:") document.querySelector("[data-on-disk]")?.removeAttribute("hidden");
    const here = document.querySelector(".course [aria-current]");
    here?.offsetParent?.scrollTo(0, here.offsetTop - innerHeight / 2);
    // Each sheet of a worksheet goes to another pupil. Only one right under the title surely shares the title's.
    const sheets = ".worksheet>div+div,.worksheet:nth-child(n+4)>div,.lead~* .worksheet>div";
    const imprint = document.querySelector(".imprint");
    if (imprint) for (const sheet of document.querySelectorAll(sheets)) sheet.prepend(imprint.cloneNode(true));
    // So that the keyboard can scroll long lines.
    for (const code of document.querySelectorAll("pre")) code.tabIndex = 0;
  });

  // The widget plays this tap once it starts. Other boards do not yet show the position that they will open with.
  page.addEventListener("click", ({ target }) => {
    const root = target.closest("[data-game],[data-exercise]");
    if (!root || root.dataset.state || !target.dataset.cell) return;
    for (const cell of root.querySelectorAll("[data-cell]")) cell.toggleAttribute("data-early", cell === target);
  });

  if (script.hasAttribute("data-offline") && location.protocol !== "file:" && navigator.serviceWorker) {
    addEventListener("load", () => {
      const workers = navigator.serviceWorker;
      workers.register(new URL("../sw.js", script.src)).catch(() => {});
      // The worker has not seen what this page loaded before it.
      if (!workers.controller) workers.ready.then(({ active }) => active.postMessage(performance.getEntriesByType("resource").map(({ name }) => name)));
    });
  }

  // The language switch carries the fragment along. A heading has another id there, so it goes as "the nth of so many".
  function keepPlace() {
    const headings = [...document.querySelectorAll("h2,h3,h4")];
    headings.forEach(({ id }, index) => location.hash === `#~${index}/${headings.length}` && location.replace(`#${id}`));
    for (const link of document.querySelectorAll(".languages a")) {
      link.onclick = () => {
        const index = headings.findIndex(({ id }) => location.hash === `#${encodeURI(id)}`);
        link.hash = index < 0 ? location.hash : `#~${index}/${headings.length}`;
      };
    }
  }

  // Pointing at a coordinate lights its cell in the diagram that the build has tied its paragraph to.
  function tieWordsToPictures() {
    const pictures = new Map();
    const light = document.createElementNS("http://www.w3.org/2000/svg", "path");
    light.setAttribute("class", "pointed");
    const peek = document.createElement("div");
    peek.setAttribute("aria-hidden", "true");
    const putOut = () => [light, peek].forEach((element) => element.remove());
    // Inner ones first, as a list item may discuss another diagram than the item around it.
    for (const words of [...document.querySelectorAll("[data-about],[data-diagram]")].reverse()) {
      const diagram = words.dataset.about ? document.querySelector(`[data-diagram="${words.dataset.about}"]`) : words;
      for (const span of wrapCoordinates(words)) pictures.set(span, diagram);
    }
    const point = ({ target }) => {
      putOut();
      const [column, row] = target.textContent;
      // A cell is 60 units wide, past a margin of 20. The second three letters are Cyrillic.
      light.setAttribute("d", `M${24 + ("ABC\u0410\u0412\u0421".indexOf(column) % 3) * 60} ${row * 60 - 36}h52v52h-52z`);
      const picture = pictures.get(target).querySelector("svg");
      // Over the wash of the diagram's own move, and under the marks.
      (picture.querySelector(".move") || picture.querySelector(".grid")).after(light);
      const { top, bottom } = light.getBoundingClientRect();
      if (top >= 0 && bottom <= innerHeight) return;
      // Scrolling to the cell would take the words from under the finger.
      peek.className = `position peek${target.getBoundingClientRect().top < innerHeight / 2 ? " low" : ""}`;
      peek.innerHTML = picture.outerHTML;
      document.body.append(peek);
    };
    addEventListener("scroll", () => peek.remove());
    for (const span of pictures.keys()) {
      // On the element itself, or an iPhone would not send the tap.
      span.onclick = span.onmouseenter = point;
      span.onmouseleave = putOut;
    }
  }

  function wrapCoordinates(block) {
    const walker = document.createTreeWalker(block, NodeFilter.SHOW_TEXT);
    const spans = [];
    while (walker.nextNode()) {
      const node = walker.currentNode;
      const match = /(^|[^\p{L}\d])[ABC\u0410\u0412\u0421][1-3](?![\p{L}\d])/u.exec(node.data);
      if (!match || node.parentNode.closest("a,pre,svg,style,script,.tool,.coordinate")) continue;
      const range = document.createRange();
      const span = document.createElement("span");
      span.className = "coordinate";
      range.setStart(node, match.index + match[1].length);
      range.setEnd(node, match.index + match[0].length);
      range.surroundContents(span);
      spans.push(span);
    }
    return spans;
  }
})();
