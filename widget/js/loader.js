// Starts the wasm. The bundler puts the constant WASM_TEXT, runtime.js, wasm-bindgen's glue and cells.js before this,
// and writes out the selector of `view::Hook`.
const script = document.currentScript;
const page = document.documentElement;
const roots = page.querySelectorAll(HOOK_SELECTOR);
script.setAttribute("data-ran", "");
page.classList.add("js");

function fail(message) {
  for (const root of roots) {
    root.classList.add("failed");
    root.querySelector("[role=status]").textContent = message;
  }
}

// Paper gets each task as it was set, whatever has been played on it.
function printTasksAsSet() {
  const parts = [...page.querySelectorAll("[data-exercise] svg,[data-exercise] .key")];
  const copies = parts.map((part) => part.cloneNode(true));
  const swap = (isPaper) =>
    parts.forEach((part, index) => (isPaper ? part.replaceWith(copies[index]) : copies[index].replaceWith(part)));
  addEventListener("beforeprint", () => swap(true));
  addEventListener("afterprint", () => swap(false));
  // Not every way of printing sends those events.
  matchMedia("print").onchange = ({ matches }) => swap(matches);
}

// "Retry" hands the focus to the board. That may scroll the page for a keyboard, but not under a finger.
function holdStill({ target, detail }) {
  if (!detail || !target.closest("[data-action=retry]")) return;
  const place = [scrollX, scrollY];
  addEventListener("click", () => scrollTo(...place), { once: true });
}

function playEarlyTaps() {
  for (const cell of page.querySelectorAll("[data-early]")) {
    cell.removeAttribute("data-early");
    cell.click();
  }
}

function launch() {
  if (typeof WebAssembly !== "object" || !WebAssembly) return fail(script.dataset.noWasm);
  const bytes = Uint8Array.from(WASM_TEXT, (sign) => sign.charCodeAt(0) - (sign > "~" ? 256 : sign > "d" ? 5 : 35));
  Promise.resolve()
    .then(() => WebAssembly.instantiate(bytes, __wbg_get_imports()))
    .then(({ instance }) => (wasm = instance.exports))
    .then(() => start(window, roots, script.dataset.phrases))
    .then(playEarlyTaps)
    .catch(() => fail(script.dataset.refused));
}

roots.forEach(holdFocusIn);
printTasksAsSet();
page.addEventListener("click", holdStill, true);
launch();
