// Starts the wasm. The bundler puts wasm-bindgen's glue and the constant WASM_BASE64 before this.
const script = document.currentScript;
const page = document.documentElement;
script.setAttribute("data-ran", "");
page.classList.add("js");

function fail(message) {
  for (const root of page.querySelectorAll("[data-game],[data-exercise],[data-practice],[data-analysis]")) {
    root.classList.add("failed");
    root.querySelector("[role=status]").textContent = message;
  }
}

function launch() {
  if (typeof WebAssembly !== "object" || !WebAssembly) return fail(script.dataset.noWasm);
  Promise.resolve(WASM_BASE64)
    .then((text) => WebAssembly.compile(Uint8Array.from(atob(text), (sign) => sign.charCodeAt(0))))
    .then((module) => wasm_bindgen({ module_or_path: module }))
    .then(() => wasm_bindgen.start(window, page, script.dataset.phrases))
    .catch(() => fail(script.dataset.refused));
}

launch();
