// Starts the wasm. The bundler puts wasm-bindgen's glue and the constant WASM_TEXT before this.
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
  const bytes = Uint8Array.from(WASM_TEXT, (sign) => sign.charCodeAt(0) - (sign > "~" ? 100 : 35));
  Promise.resolve()
    .then(() => WebAssembly.instantiate(bytes, wasm_bindgen.imports))
    .then(({ instance, module }) => wasm_bindgen.attach(instance, module))
    .then(() => wasm_bindgen.exports.start(window, page, script.dataset.phrases))
    .catch(() => fail(script.dataset.refused));
}

launch();
