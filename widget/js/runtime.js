// What wasm-bindgen's glue needs to pass values. Its own helpers for that, which cache and finalize, weigh 1 KB more.
// The bundler keeps these names, and fails if the glue calls one that is not here.
let wasm;
let WASM_VECTOR_LEN;

// The wasm knows an object by its index here. It takes those below 1028 for constants.
const heap = [...Array(1025), null, true, false];
const freeSlots = [];
const getObject = (index) => heap[index];
const addHeapObject = (object) => {
  const index = freeSlots.pop() || heap.length;
  heap[index] = object;
  return index;
};
const takeObject = (index) => {
  if (index >= 1028) freeSlots.push(index);
  return heap[index];
};
const isLikeNone = (object) => object == null;

// The memory's buffer is another one each time that it grows.
const getDataViewMemory0 = () => new DataView(wasm.memory.buffer);
const getStringFromWasm0 = (index, length) =>
  new TextDecoder("utf-8", { ignoreBOM: true }).decode(new Uint8Array(wasm.memory.buffer, index, length));
const passStringToWasm0 = (text) => {
  const bytes = new TextEncoder().encode(text);
  const index = wasm.__wbindgen_malloc((WASM_VECTOR_LEN = bytes.length), 1);
  new Uint8Array(wasm.memory.buffer).set(bytes, index);
  return index;
};

// No closure of the widget's is ever freed, or called from within itself if it is mutable.
const makeClosure = (arg0, arg1, call) => (arg2) => call(arg0, arg1, arg2);
const makeMutClosure = makeClosure;

const handleError = (call, values) => {
  try {
    return call(...values);
  } catch (error) {
    wasm.__wbindgen_exn_store(addHeapObject(error));
  }
};
