// Unpacks the wasm and starts it. It also speaks for a wasm that can no longer speak.
(async () => {
  /** @param {string} id */
  const textOf = (id) => document.getElementById(id).textContent;

  /** @param {string} id @returns {Response} */
  function unpacked(id) {
    const signs = atob(textOf(id));
    const bytes = new Uint8Array(signs.length);
    for (let index = 0; index < signs.length; index++) bytes[index] = signs.charCodeAt(index);
    return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip")));
  }

  /** What is typed from now on would be kept nowhere. @param {unknown} error */
  function stopIfCrashed(error) {
    if (!(error instanceof WebAssembly.RuntimeError)) return;
    const source = document.querySelector("[data-source]");
    const panel = document.querySelector("[data-crashed]");
    document.querySelector("dialog").close();
    document.querySelector("[data-editor]").inert = true;
    panel.hidden = false;
    panel.querySelector("a").href = URL.createObjectURL(new Blob([source.value], { type: "text/markdown" }));
    panel.querySelector("a").focus();
  }

  try {
    addEventListener("error", ({ error }) => stopIfCrashed(error));
    addEventListener("unhandledrejection", ({ reason }) => stopIfCrashed(reason));
    const [wasm, supplies] = await Promise.all([unpacked("wasm").arrayBuffer(), unpacked("supplies").text()]);
    const module = await WebAssembly.compile(wasm);
    await wasm_bindgen({ module_or_path: module });
    // From disk, a browser starts only a classic worker, and only from a blob.
    const script = URL.createObjectURL(new Blob([textOf("glue"), textOf("worker")], { type: "text/javascript" }));
    wasm_bindgen.start(supplies, () => {
      const worker = new Worker(script);
      worker.postMessage({ module, supplies });
      return worker;
    });
  } catch (error) {
    document.querySelector("[data-waiting]").hidden = true;
    document.querySelector("[data-unsupported]").hidden = false;
    throw error;
  }
})();
