// The builder's worker, after wasm-bindgen's glue. Its first message brings the wasm, and each later one a request.
onmessage = ({ data: { module, supplies } }) => {
  let isPrepared = false;
  /** @param {MessageEvent<Uint8Array>} request */
  onmessage = (request) => {
    try {
      if (!isPrepared) {
        wasm_bindgen.initSync({ module });
        wasm_bindgen.prepare_builder(supplies);
        isPrepared = true;
      }
      const reply = wasm_bindgen.answer(request.data);
      postMessage(reply, [reply.buffer]);
    } catch {
      // A panic, or no more memory or stack. The page replaces this worker.
      postMessage(null);
    }
  };
};
