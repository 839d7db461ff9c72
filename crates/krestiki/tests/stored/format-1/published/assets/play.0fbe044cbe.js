(() => {
"use strict";
let wasm_bindgen = (function(exports) {
let script_src;
if (typeof document !== 'undefined' && document.currentScript !== null) {
script_src = new URL(document.currentScript.src, location.href).toString();
}
function start(window, page, packed_phrases) {
const borrow0 = addBorrowedObject(window);
const borrow1 = addBorrowedObject(page);
try {
const ptr2 = passStringToWasm0(packed_phrases, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
const len2 = WASM_VECTOR_LEN;
wasm.start(borrow0, borrow1, ptr2, len2);
} finally {
heap[stack_pointer++] = undefined;
heap[stack_pointer++] = undefined;
}
}
exports.start = start;
function __wbg_get_imports() {
const import0 = {
__proto__: null,
i20: function(arg0, arg1) {
throw new Error(getStringFromWasm0(arg0, arg1));
},
i23: function() { return handleError(function (arg0, arg1, arg2, arg3) {
getObject(arg0).addEventListener(getStringFromWasm0(arg1, arg2), getObject(arg3));
}, arguments); },
i4: function(arg0) {
const ret = getObject(arg0).altKey;
return ret;
},
i13: function(arg0, arg1) {
getObject(arg0).clearTimeout(arg1);
},
i8: function() { return handleError(function (arg0, arg1, arg2) {
const ret = getObject(arg0).closest(getStringFromWasm0(arg1, arg2));
return isLikeNone(ret) ? 0 : addHeapObject(ret);
}, arguments); },
i5: function(arg0) {
const ret = getObject(arg0).ctrlKey;
return ret;
},
i16: function() { return handleError(function (arg0) {
getObject(arg0).focus();
}, arguments); },
i21: function(arg0, arg1, arg2, arg3) {
const ret = getObject(arg1).getAttribute(getStringFromWasm0(arg2, arg3));
var ptr1 = isLikeNone(ret) ? 0 : passStringToWasm0(ret, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
var len1 = WASM_VECTOR_LEN;
getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
},
i0: function(arg0, arg1) {
const ret = getObject(arg0)[arg1 >>> 0];
return isLikeNone(ret) ? 0 : addHeapObject(ret);
},
i7: function(arg0, arg1) {
const ret = getObject(arg1).key;
const ptr1 = passStringToWasm0(ret, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
const len1 = WASM_VECTOR_LEN;
getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
},
i6: function(arg0) {
const ret = getObject(arg0).metaKey;
return ret;
},
i3: function(arg0) {
const ret = getObject(arg0).persisted;
return ret;
},
i9: function(arg0) {
getObject(arg0).preventDefault();
},
i11: function() { return handleError(function (arg0, arg1, arg2) {
const ret = getObject(arg0).querySelectorAll(getStringFromWasm0(arg1, arg2));
return addHeapObject(ret);
}, arguments); },
i12: function() {
const ret = Math.random();
return ret;
},
i17: function() { return handleError(function (arg0, arg1, arg2) {
getObject(arg0).removeAttribute(getStringFromWasm0(arg1, arg2));
}, arguments); },
i22: function() { return handleError(function (arg0, arg1, arg2, arg3, arg4) {
getObject(arg0).setAttribute(getStringFromWasm0(arg1, arg2), getStringFromWasm0(arg3, arg4));
}, arguments); },
i15: function() { return handleError(function (arg0, arg1, arg2) {
const ret = getObject(arg0).setTimeout(getObject(arg1), arg2);
return ret;
}, arguments); },
i18: function(arg0, arg1, arg2) {
getObject(arg0).innerHTML = getStringFromWasm0(arg1, arg2);
},
i14: function(arg0, arg1, arg2) {
getObject(arg0).textContent = arg1 === 0 ? undefined : getStringFromWasm0(arg1, arg2);
},
i1: function(arg0) {
const ret = getObject(arg0).target;
return isLikeNone(ret) ? 0 : addHeapObject(ret);
},
i24: function(arg0, arg1) {
const ret = getObject(arg1).textContent;
var ptr1 = isLikeNone(ret) ? 0 : passStringToWasm0(ret, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
var len1 = WASM_VECTOR_LEN;
getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
},
i2: function(arg0, arg1) {
const ret = getObject(arg1).type;
const ptr1 = passStringToWasm0(ret, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
const len1 = WASM_VECTOR_LEN;
getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
},
i25: function(arg0, arg1) {
const ret = makeClosure(arg0, arg1, wasm_bindgen__convert__closures_____invoke__he5dfea43158f37a2);
return addHeapObject(ret);
},
i19: function(arg0) {
const ret = getObject(arg0);
return addHeapObject(ret);
},
i10: function(arg0) {
takeObject(arg0);
},
};
return {
__proto__: null,
"./widget_bg.js": import0,
};
}
function wasm_bindgen__convert__closures_____invoke__he5dfea43158f37a2(arg0, arg1, arg2) {
wasm.wasm_bindgen__convert__closures_____invoke__he5dfea43158f37a2(arg0, arg1, addHeapObject(arg2));
}
function addHeapObject(obj) {
if (heap_next === heap.length) heap.push(heap.length + 1);
const idx = heap_next;
heap_next = heap[idx];
heap[idx] = obj;
return idx;
}
function addBorrowedObject(obj) {
if (stack_pointer == 1) throw new Error('out of js stack');
heap[--stack_pointer] = obj;
return stack_pointer;
}
const CLOSURE_DTORS = (typeof FinalizationRegistry === 'undefined')
? { register: () => {}, unregister: () => {} }
: new FinalizationRegistry(state => wasm.__wbindgen_destroy_closure(state.a, state.b));
function dropObject(idx) {
if (idx < 1028) return;
heap[idx] = heap_next;
heap_next = idx;
}
let cachedDataViewMemory0 = null;
function getDataViewMemory0() {
if (cachedDataViewMemory0 === null || cachedDataViewMemory0.buffer.detached === true || (cachedDataViewMemory0.buffer.detached === undefined && cachedDataViewMemory0.buffer !== wasm.memory.buffer)) {
cachedDataViewMemory0 = new DataView(wasm.memory.buffer);
}
return cachedDataViewMemory0;
}
function getStringFromWasm0(ptr, len) {
ptr = ptr >>> 0;
return decodeText(getUint8ArrayMemory0().subarray(ptr, ptr + len));
}
let cachedUint8ArrayMemory0 = null;
function getUint8ArrayMemory0() {
if (cachedUint8ArrayMemory0 === null || cachedUint8ArrayMemory0.byteLength === 0) {
cachedUint8ArrayMemory0 = new Uint8Array(wasm.memory.buffer);
}
return cachedUint8ArrayMemory0;
}
function getObject(idx) { return heap[idx]; }
function handleError(f, args) {
try {
return f.apply(this, args);
} catch (e) {
wasm.__wbindgen_exn_store(addHeapObject(e));
}
}
let heap = new Array(1024).fill(undefined);
heap.push(undefined, null, true, false);
let heap_next = heap.length;
function isLikeNone(x) {
return x === undefined || x === null;
}
function makeClosure(arg0, arg1, f) {
const state = { a: arg0, b: arg1, cnt: 1 };
const real = (...args) => {
state.cnt++;
try {
return f(state.a, state.b, ...args);
} finally {
real._wbg_cb_unref();
}
};
real._wbg_cb_unref = () => {
if (--state.cnt === 0) {
wasm.__wbindgen_destroy_closure(state.a, state.b);
state.a = 0;
CLOSURE_DTORS.unregister(state);
}
};
CLOSURE_DTORS.register(real, state, state);
return real;
}
function passStringToWasm0(arg, malloc, realloc) {
if (realloc === undefined) {
const buf = cachedTextEncoder.encode(arg);
const ptr = malloc(buf.length, 1) >>> 0;
getUint8ArrayMemory0().subarray(ptr, ptr + buf.length).set(buf);
WASM_VECTOR_LEN = buf.length;
return ptr;
}
let len = arg.length;
let ptr = malloc(len, 1) >>> 0;
const mem = getUint8ArrayMemory0();
let offset = 0;
for (; offset < len; offset++) {
const code = arg.charCodeAt(offset);
if (code > 0x7F) break;
mem[ptr + offset] = code;
}
if (offset !== len) {
if (offset !== 0) {
arg = arg.slice(offset);
}
ptr = realloc(ptr, len, len = offset + arg.length * 3, 1) >>> 0;
const view = getUint8ArrayMemory0().subarray(ptr + offset, ptr + len);
const ret = cachedTextEncoder.encodeInto(arg, view);
offset += ret.written;
ptr = realloc(ptr, len, offset, 1) >>> 0;
}
WASM_VECTOR_LEN = offset;
return ptr;
}
let stack_pointer = 1024;
function takeObject(idx) {
const ret = getObject(idx);
dropObject(idx);
return ret;
}
let cachedTextDecoder = new TextDecoder('utf-8', { ignoreBOM: true });
cachedTextDecoder.decode();
function decodeText(bytes) {
return cachedTextDecoder.decode(bytes);
}
const cachedTextEncoder = new TextEncoder();
if (!('encodeInto' in cachedTextEncoder)) {
cachedTextEncoder.encodeInto = function (arg, view) {
const buf = cachedTextEncoder.encode(arg);
view.set(buf);
return {
read: arg.length,
written: buf.length
};
};
}
let WASM_VECTOR_LEN = 0;
let wasmModule, wasmInstance, wasm;
function __wbg_finalize_init(instance, module) {
wasmInstance = instance;
wasm = instance.exports;
wasmModule = module;
cachedDataViewMemory0 = null;
cachedUint8ArrayMemory0 = null;
return wasm;
}
return { exports, imports: __wbg_get_imports(), attach: __wbg_finalize_init };
})({});
const WASM_TEXT = "#Å×Ñ$###$Œ$BÄ##Ä#$àÄ$ã#Ä$ã$ãÄ%ãã#Ä%ãã$ãÄ&ããã#Ä&ããã$ãÄ'ãããã#Ä'ãããã$ãÄ(ããããã#Ä(ããããã$ãÄ)ãããããã#Ä)ãããããã$ãÄ+ãããããããã#Ä,ããããããããã#Ä)ãããâãã#Ä)ãããáãã#Ä)ãããàãã#Ä(ããâãã#Ä(ããâãã$ãÄ(ããáãã#Ä(ããáãã$ãÄ(ããàãã#Ä(ããàãã$ãÄ'ãâãã#Ä'ãâãã$ãÄ'ãáãã#Ä'ãáãã$ãÄ'ãàãã#Ä'ãàãã$ã%ý'=1QRÛÍÈËÉØÃÆËQÎ×%ÍS#(1QRÛÍÈËÉØÃÆËQÎ×%ÍT#&1QRÛÍÈËÉØÃÆËQÎ×%ÍU#'1QRÛÍÈËÉØÃÆËQÎ×%ÍV#&1QRÛÍÈËÉØÃÆËQÎ×%ÍW#&1QRÛÍÈËÉØÃÆËQÎ×%ÍX#&1QRÛÍÈËÉØÃÆËQÎ×%ÍY#&1QRÛÍÈËÉØÃÆËQÎ×%ÍZ#'1QRÛÍÈËÉØÃÆËQÎ×%Í[#*1QRÛÍÈËÉØÃÆËQÎ×%Í\\#%1QRÛÍÈËÉØÃÆËQÎ×&ÍTS#%1QRÛÍÈËÉØÃÆËQÎ×&ÍTT#*1QRÛÍÈËÉØÃÆËQÎ×&ÍTU#$1QRÛÍÈËÉØÃÆËQÎ×&ÍTV#'1QRÛÍÈËÉØÃÆËQÎ×&ÍTW#)1QRÛÍÈËÉØÃÆËQÎ×&ÍTX#*1QRÛÍÈËÉØÃÆËQÎ×&ÍTY#%1QRÛÍÈËÉØÃÆËQÎ×&ÍTZ#)1QRÛÍÈËÉØÃÆËQÎ×&ÍT[#)1QRÛÍÈËÉØÃÆËQÎ×&ÍT\\#&1QRÛÍÈËÉØÃÆËQÎ×&ÍUS#'1QRÛÍÈËÉØÃÆËQÎ×&ÍUT#+1QRÛÍÈËÉØÃÆËQÎ×&ÍUU#-1QRÛÍÈËÉØÃÆËQÎ×&ÍUV#+1QRÛÍÈËÉØÃÆËQÎ×&ÍUW#'1QRÛÍÈËÉØÃÆËQÎ×&ÍUX#(&ĭ$ī$))+'(()-.+(//'())+%'---'++*(2()1*'''+'-&/'-'))'-)'/((+)-'(+-4/5/3/*-+%)/+'-&',**)%+/'%%'('/'&))-,'',)%)&++'&0+-''''''-...-,+%&8:.-;.9-7-.6'()(,,+()+**,,(,(),%%+((#%)('&)'%%%(')')'*'&('#(%%%%(%%%%%#)#'($Ô$bb(&$#4)<&ã$dääĤ#.ã#dŔ÷Ĥ#.ã#dŜđĥ#.*œ$-)ÑÉÑÓÖÝ%#(×ØÅÖØ#?2ÃÃÅÆÓÖØÃÌÅÒÈÐÉÖ&$8ÃÃÍÒ×ØÅÒÇÉÃØÉÖÑÍÒÅØÉÈ&%`ÛÅ×ÑÃÆÍÒÈËÉÒÃÃÇÓÒÚÉÖØÃÃÇÐÓ×ÙÖÉ×ÃÃÃÃÃÍÒÚÓÏÉÃÃÌÉXÈÊÉÅWVTX[ÊVZÅU#Đ$7ÃÃÛÆÍÒÈËÉÒÃÉÜÒÃ×ØÓÖÉ#Ĩ$4ÃÃÛÆÍÒÈËÉÒÃÑÅÐÐÓÇ#Ö5ÃÃÛÆÍÒÈËÉÒÃÖÉÅÐÐÓÇ#Þ2ÃÃÛÆÍÒÈËÉÒÃÊÖÉÉ#ĭ$=ÃÃÛÆÍÒÈËÉÒÃÈÉ×ØÖÓÝÃÇÐÓ×ÙÖÉ#î$,Ì$#d$.aĐ$<fÊò$@ê$Ą$Ć$þ$Ă$ø$lē$etõ$Ā$Č$ā$gč$ÈÅ{ü$ć$~Ď$ÿ$ză$}ì$y|xÁą$ý$ù$Âó$ö$ô$Ē$wcsĮ$Ĳ$ļ$Ĵ$Q=DCð$Ī$ĸ$Ĺ$ń$-ûħ$ī$ń5%5ã$âF#dä&ÏE&G#C&dKÎC$3bC$P#*D'C&dWÎC$K$%E(C&L&KE8e3ìċC8eääääääĤţ#çeäääääää$tE)>C$P#)E*C8eSìċE+C)>3MC$d%ÎD,%c%cC+dţ$Õd%i0#C&dĄ$Î3ĥ$D)C&d#^$Ā%C&C)Y%ü%C$K$%D-C$P#)D.C,C8ċE)3BD/C&dŐ%ÎC-C.C)3ë$%c%c%cC/dţ$Õd3i0#C&P#Ŕ%E0dţ$Õd%j0$.d$C)d2ÕØD1/$.C&K%Ő%E2D3%c%c%c%cC/dţ$ÕdÖÎ1%#$&.C2D3C/d3ÚC)d2ÕÚd$Õ0$/%.C&C,R$'^$Ő$C&C,K$#Y%Ō$%c&cC&dCÎC&dŌ$Î3uC&P#CE1h0$C&P#Ddţ$ÕC)dţ$Õj0#..C2D3C1h0$.C-D3.C&dü%ÎC3C)3Ċ$%cd$C)d2ÕØE1C-C.3KÕ0#C&K%ü%dŀóĤ#d(C)dVd4dŅóĤ#d$3\\.C/d+ÚD)%c%c%c%c%c%c%c%cC/dţ$Õ13+#$%+++&%''%(%)*+.C&dü%ÎC2C.d$Õ3L/*.C&K%ü%C)C0d$Õ3Ħ$/).C&dü%ÎC&dŐ%Î3J/(.C&dü%ÎC2C0d$Õ3L/'.C&dü%ÎC-C.d$Õ3L/&.C&dü%ÎC2C0C)3đ$/%.C&dü%ÎC-C.C)3đ$/$.C&dü%ÎC,3J.C$K$%C$P#)3KD)C&d#^$ň$C&d(Y%ń$C&dĜäĤ#dėäĤ#C1C)Õ>Y%ŀ$/$.C&dWÎd#C&3Ä.C&dWÎdġäĤ#d5dĳäĤ#d)C+dţ$ÕE)d%j3oC&dWÎdĹäĤ#d6dĳäĤ#d)C)d%i3od#D)C&d#Y%Ŕ$C&eääää3Z%Ō$C&C%Y%Ř$%c%c%c%c%c%c%c%c%c%c%c%c%cC$P##1'/#$%/.C&dŌ$ÎdGC*d$Õ3ı$=/..C&d+ÎC,3×d3D1%cC&P#+h0#C,C&P#,3BE1dţ$ÕE$h0%C$d3jD).%cC(C*3Kdţţ&ÕC(3û$dţţ&Õj0#d^D$/-.d]D$%cC(C*3ĉ$dţţ&ÕE+hC)Õd$i0#dYd]C+>D$/-.C1dţ$Õd'n0,eĞŒŌĥ÷*C1d&ØđìċD$/,.dED)%cC,C$P#$E%3Bdţ$Õd,i0#dDdFC(C*3Kdţţ&ÕC%d2ÕÚd$Õ>D).C&dŌ$ÎC)C*d$Õ3ı$D/C,C%3BD)C&dŜ$ÎC(C*C%3ë$C)dţ$Õd3i0,d%D$C&P#Š$E+dţ$Õd%i0,C)d3ÚD4C)d+ÚD1d6D5dHD,d&D6d#D2C&P#š$D0C&K%Ŝ$D7d#D-d#D.%c%c%c%c%c%c%c%c%c%c%c%c%c%c%c%cC)dţ$Õ13:#$%1&'()*+,-./0:.dID,/1.dJD,d#D-d#D.C4D6/8.dKD,/4.dMD,d#D-/4.dND,/2.dOD,/,.dPD,/0.dQD,/..C)d;ÚD6dRD,/-.dSD,/,.dTD,/).dUD,/+.dVD,/'.C&C']#ā%C&C*]#Ā%C&C(Y%ü%C&d;ÎC&dü%Î3×C&P#<D3C&P#;D-dWD,C(D7C*D$C'D0/*.d7D5dLD,.d#D-/%.dXD$/*.d$D-C1D3.C4D./&.d$D-C1D3d#D.C4D1/&.d#D-C+D$.d#D..d+D1.C&K%Ř$E+d+ÎK%#D)C+d'ÎK%#D(C&C.^$ü%C&dä%ÎC(C)C&dü%Îd'C53Hd$D)%cC1dţ$Õd+i0#C1dţ$Õd-ÎE1C+d+ÎK%#r0#C+d'ÎK%#C1d/ÐÎE)K%+D2C)K%'D).C&dð%ÎC)C23i%c%cC$dţ$Õd%i0#C&d#Y%Ř%C&eääää3Z%Ő%C&C0]#š%C&C$]#Š%C&C7Y%Ŝ%%c&cC&d3ÎC&dŜ%Î3uC&P#3h0$C&P#4D)%cC&K%Ř%h0#C&dŐ%ÎdšëĤ#d%3â.C&d#Y%Ą%C&eääää3Z%ü%C&C+Y%Ĉ%C&dü%Îd;C$d$ÕC)3ËK%#D)C&dŐ%ÎC&K%Ā%E1C&K%Ą%3âC)C13ĵ$d#d$3ĵ$C$d$×D$/#..C&K%Ő%E1dääääÜi0#C&K%Ŕ%D+C&L%Ŕ%E8eCìċD(C8ċD./$.d$D+d#D1d#D(d$D..d#D$d$D)%cC-d$Õh0#C3dţ$Õd,Ôd&ØK%ĠêcD)d%D$.C&C(Y%ň%C&C.Y%ń%C&d(Y%ŀ%C&dŜëĤ#Y%ļ%C&C&K%ì%Y%ĸ%C&C&K%è%E(Y%Ĵ%C&d(Y%İ%C&dŗëĤ#Y%Ĭ%C&C&K%ø%Y%Ĩ%C&C&K%ô%E-Y%Ĥ%C&d'Y%Ġ%C&dœëĤ#Y%Ĝ%C&C$Y%Ę%C&C)Y%Ĕ%C&dŐëĤ#Y%Č%C&d%Y%Ĉ%C&d'Y%Ā%C&dŌëĤ#Y%ü%C&d&Y%Đ%C&C%dţ$Õd,Ôd&ØK%ĠêcY%Ą%C/C,C*d$ÕC&dü%Îd(3ED$%c%c%c%cC6dţ$Õ1'#$%&#.C$d=C*dã×d$Õ3ı$=/%.C$d>C*d$Õ3ı$=/$.C$d=C*d$Õ3ı$=.C1C+3ĵ$C&K%ð%C-3ĵ$C&K%ä%C(3ĵ$/$.C&dŌ$ÎC$C*d$Õ3ı$=.C&C&K%Ŕ$Y%Ą%C&C&L%Ō$Z&ü%C&K%Đ$C&K%Ĕ$3ĵ$C&C&K%Ą%Y%Ę$C&C&L&ü%Z%Đ$C#C&dWÎdĘ$Š-##d#d$3ĵ$C&dä&ÎG#.ĝ2%0ã$âF#dń&ÏE&G#%c%c%c%cC$K%#1'%$$#$.C#d+ÎK%#dĈåĤ#d13j.C#K%;D'C#d#Y%;C#K%'C'30%cC#K%/E'dŢţţţ*n0#C#C'd$ÎY%/C&d;ÎC#K%3C#K%#C#K%7K%34)#C#C#K%/dãÎY%/C&K%;dääääÜi0#C&dİ$ÎC&d;ÎdĘ$Š-##C#K%#D'C&K%Ŕ%E(d#3ğ$D)C(d$3ğ$D(C&dä&ÎC#K%+dĖåĤ#d.3ÆC&eääääô$Z%ð&C&e#Z%Ĕ&C&C&dĜ%ÎE*Y%Đ&C&e#Z%Ą&C&d#L%ĠócZ%ø&C&d#P#Ĩóc]#Ā&C(dţţ&ÕC)dţţ&ÕÖD+C&C&dİ$ÎY%Č&C'd'ÎD,C'd+ÎD-%c%c%c%c%c&cC&dĸ&ÎC&dä&Î3_%c%c%c%c%cC&K%ĸ&d$j0#C&K%ļ&D'C&K%Č&E)C&K%Đ&j0$C'3ĩ$.C&K%ä&C&K%è&3İ$C&d%Y%ä&C&C*K%+Y%ð&C&C*L%#Z%è&C#K%+dĴæĤ#d-C&dä&Î3UC&dä&Î3Ĝ$C&K%ň%d?ÐD(C&K%ń%D'&cC(h0%C#K%+C'K%#C'K%'C'd+Î3UC(dÈÎD(C'd?ÎD'/#..C&P#ŀ&D(C&C)d/ÎY%Č&C,K%#D.C&K%Ŕ%C(3vdţ$ÕD/%c%cC-K%#E0d6r0#d#D1d$D2/$.C.K%ń$D1C.K%ŀ$D2.%cC/d%i0#d$D2d#D1d+d&C/d$Õ>E/C0r0#C.C/d/ÐÎE2K%+D1C2K%'D2.C&dĸ&ÎC(dţ$Õd,Ôd&ØK%Ġêcd%3iC&dĸ&ÎdšëĤ#d%3âC&dĸ&ÎC2C13âC&C&K%ŀ&Y%Ĥ&C&C&L%ĸ&Z&Ĝ&C)K%+h0$C&dĸ&ÎC&dĜ&ÎdšëĤ#d%3ÐC&dĬ&ÎC&dĸ&ÎC)K%'C)K%+3Ð/%.C#K%+dľæĤ#d-C&K%Ō%C&K%Ő%3RC#K%+dňæĤ#d/C&K%Ř%C&K%Ŝ%3RC&K%ļ%D)C&K%ĸ%D'C&K%Ĵ%D(C&K%İ%D2C&K%Ĭ%D/C&dĬ&ÎC#K%+dĄçĤ#d53ÆC&d3ÎC&dĬ&Î3Ò%c%cC&K%3d$j0#C&K%7D1C&d+ÎC&dĬ&Î3ÒC&K%+d$Õ0$C13ĩ$.C&K%Ĭ&C&K%İ&3İ$/*.C&K%/D.%c%cC)h0#C&dä&ÎdŏòĤ#d$3mC&dĸ&ÎC&dä&ÎC'C)3Ð/$.C&d#Y%ŀ&C&C'Y%ļ&C&C(Y%ĸ&.C&dä&ÎC13ï$C&K%ä&E0dääääÜi0(C&K%è&D+C2C&L%è&E3eCìċj0&C3ċC/C23Í0&C0C+3ĵ$C%h0'C&dä&ÎC.3ï$C&K%ä&E2dääääÜi0(C&K%è&E/C&K%ì&C&K%ļ&C&K%ŀ&E+3Ĕ$D0C2C/3ĵ$C0h0'C&dĸ&Îd%3ÇC&K%ļ&C&K%ŀ&ÎdĦĥ%^##C&C+d%ÎY%ŀ&/'.C&C&K%Ĥ&Y%Ĵ&C&C&L&Ĝ&Z&Ĭ&.C'dŔæĤ#d-C&K%İ&E)C&K%Ĵ&3RC'dŞæĤ#d,d#déëĤ#dèëĤ#C&K%Ŕ%C(3vdţ$ÕE1d$Õ>C1d%i>d$3RC'dççĤ#d/d$C(d2ÕØE(C+Õd#jd#3RC'd÷çĤ#d0d#dóçĤ#C(C&R$Š%Õ>d'3RC&K%Ĭ&C)3ĵ$C'3ĩ$/#..C0C+3ĵ$C1C/C231.C&dä&ÎC.3ï$C&K%ä&E2dääääÜi0#C&K%è&E0C&K%ì&C&K%ļ&E/C&K%ŀ&E,3Ĕ$D+C2C03ĵ$%cC+0#C.C/C,31.C&K%ĸ&C/3ĵ$C.3ĩ$C13ĩ$C&K%Ĭ&C&K%İ&3İ$C)0$/%.C&K%ĸ&C&K%ļ&3ĵ$C.3ĩ$C13ĩ$C&K%Ĭ&C&K%İ&3İ$C)h0$.C(C'3ĵ$.d#D'%c&cC'dŐ#i0$C&dİ$ÎC'ÎE(K%#C(d'ÎK%#3ĵ$C'd/ÎD'/#..C&K%Ĩ%C&K%Ĭ%3ĵ$C&K%ń%d+ÎD(C&K%ň%D'%c&cC'h0$C'dãÎD'C(3Ĝ$C(d?ÎD(/#..C&K%ŀ%C&K%ń%d'd?3r.C&C$L%+Z&CC&C$L%#E3Z&;C&C#dCÎd#C#K%?E'>Y%K%c%c%cC3ċdâÎ1&#$%$.C'h0#C#K%'C#K%CC&K%?32D'C&3ú$%cC&K%#d$j0#C&K%'3ĩ$d#D'.C#C'Y%;.C&d;Î3ě$/%.C&K%?C&K%C3ĵ$/$.C$3ě$.C&dń&ÎG#.ö.$1ãF#dô$ÏE'G#C'd[ÎC%C&3į$C'K%_D(C'K%[D)C'd#Y%oC'eääääĤ#Z%gC(D&C)D%%c&cC'dń#ÎC%C&d-3NC'K%ÄE*h0$C'K%ÐD&C'K%ÌD%C'dĴ#ÎC*C'K%È3iC'dĨ#ÎC'dĴ#Î3Ù/#..C'dń#ÎC%C&3iC'dĨ#ÎC'dń#Î3ÙC'C'L%gZ&sC'C'K%oY%{d'd/3ģ$E+C'K%{Y%+C+C'L&sZ%#C'dĨ#ÎC$dĖçĤ#d^3ÆC'dń#Îd+ÎD,C'dŠ#ÎD$C#dàÕdä+iD-&cC'dSÎC'dĨ#Î3Ò%c%c%cC'K%Sd$j0#C'dĴ#ÎC'K%WE*dőçĤ#d03ç$%cC'K%sE.dääääÜi0#C'dń#ÎC'K%wE/C'K%{dQ3NC'K%ÄE&h0%C'K%ÈD%C'dń#ÎC'K%ÌE0C'K%ÐE1dQ3NC%d,j0%C'K%ÈC1C'K%ÄE%>D1C%C0C%>D2C$C&P#+]#+C$C&L##Z##d#D0C,d#L%ĠócZ%#C,d#P#Ĩóc]#+C'eääääô$Z%ÄC'e#Z%ì$C'eääääô$Z%Ø&cC'dKÎC'dń#Î3ß%c%c%cC'P#Kh0#C'K%ÜC'K%ØE&i0#C'P#LD%C'C&d$ÎY%ØC$C&ÎP##E&dPi0&C&dĳ#i0$C&dļ#j0)d#D&/%.C4C0C2C13qdţ$ÕE3d%iE&>D4C&0(C43dD0C4d3ÚE%C4C3d$ÕE&>dţţ&ÕÍC4C%C&>dţţ&ÕÍn0(C0dţ$ÕC3i0(C,dä%^$#d#D&%c&c%cC&d%j0#d%D0/%.C,C&ÎD0C&d$ÎD&C%C4C0P##E0>dţţ&ÕÍE1C4C%C0>dţţ&ÕÍE2p0#.C1C2Ïd$j0).%cC43ddţ$ÕE&d$n0#C4C&dã×d$ÕE&3Ę$0)C0C&i0).d%d+3ģ$E%C4đe3êC3đeSêèZ$#C.C/3ĵ$dŠçĤ#D//).d$D&.C0C%C&3]D0/#..d%d/3ģ$E%däää+Y$+C%d#]#)C%d#Y$%C%d#]##dôèĤ#D//%.C'K%gC'K%k3İ$%cC(h0#C)C(3h.C'dô$ÎG#2.C.C/3ĵ$C*3ĩ$/$.C#D.%cC-0#C#36D..d'dK3ģ$E&d#]#GC&e#Z%;C&C/Y%7C&C%Y%3C&d#Y%/C&C*Y%+C&C.Y%'C&C+Y%#C&d(3Ğ$D%%c%cC&K%?0#C&C%Y%CC&d$Y%?/$.C%3ĩ$.C&d)3Ğ$D%C'd)Y%ð$C'dŅåĤ#Y%ì$C'd*Y%è$C'dľåĤ#Y%ä$C'd*Y%àC'dķåĤ#Y%ÜC'd)Y%ØC'dıåĤ#Y%ÔC'd(Y%ÐC'dĬåĤ#Y%ÌC'eääääĴ#Z%Ä%c&cC'dCÎC'dń#Îd(3ÎC'K%CE*h0$C'd;ÎC&K%+C*C'K%GC%3ÝC'K%;d$j0#C'K%?3ĩ$/#..C'd-Y%ØC'dœåĤ#Y%ÔC'd+Y%ÐC'dŋåĤ#Y%ÌC'eääääCZ%Ä%c&cC'd3ÎC'dń#Îd%3ÎC'K%3E*h0$C'd+ÎC&K%'C*C'K%7C%3ÝC'K%+d$j0#C'K%/3ĩ$/#..C%3ĩ$C&3O/#..Ę*$,ãF#dĴ#ÏE%G#%cC$3$E&h0#C%dĨ#ÎC$3%C%dSÎC%K%gC%K%k3į$%c%c%c%c%c%c%cC%K%SE'C%K%WE(dĬåĤ#d(3ĕ$0#%cC'C(dıåĤ#d)3ĕ$0#%cC'C(dľåĤ#d*3ĕ$0#%cC'C(dķåĤ#d*3ĕ$0#C'C(dŅåĤ#d)3ĕ$0'C'C(dŋåĤ#d+3ĕ$h0,C$3&h0,C#3O/,.C%dKÎC&3PC%P#Kh0+C%P#LD)C$3'0+C$3(0+C$3)0+C%dĨ#ÎC$3*C%dCÎC%K%gC%K%k3į$C)C)dţ$Õd&ÒE*d&ÐÏdţ$ÕD+%cC%K%CE,C%K%GE-dĊæĤ#d,3ĕ$0#C,C-dēæĤ#d-3ĕ$0(C,C-dĝæĤ#d*3ĕ$0)%c%cC,C-dĤæĤ#d,3ĕ$0#C,C-dĭæĤ#d'3ĕ$h0$d#D+/-.C*d$ÎD*/,.%cC,C-dıæĤ#d&3ĕ$h0#d%D+/,.C-C,3ĵ$/,.C+C+d#jÏD+/*.C%d;ÎC&3PC%P#;h0*C#d+ÎK%#C%P#<3T/*.C%dĨ#ÎC&díåĤ#d(3ç$C%K%gE)dääääÜi0)C%C%L%kZ%_C%d%]#[C%K%kD+C#C%d[Î3è$C)C+3ĵ$/).C%d3ÎC&3PC%P#30&C&déæĤ#d03+D)C%d+Î3ú$%cC%K%+d$j0#C%K%/3ĩ$/).C)h0(C%dĨ#ÎC)döæĤ#d.3ç$%cC%K%gE+dääääÜi0#C%C%L%kZ%_C%d&]#[C%K%kD*C#C%d[Î3è$C+C*3ĵ$.C)3ĩ$/(.C$3,/'.C+d$ÎD+/%.C*C*d#jÏD*/$.C#d+ÎK%#C%P#4E)3TC%d$]#gC%C)]#hC#C%dĨ#Î3è$/$.C-C,3ĵ$C$3,C%dĨ#ÎdŝåĤ#d.3mC%d[ÎC%dĨ#ÎC*d&ÐC+ÎC)C*d&l>C)C+d&j>dţ$Õd,Ôd&ØK%Ġêcd%3ÐC%dĨ#ÎC%d[ÎdèæĤ#d$3ÐC#d+ÎK%#C%K%kE#C%K%o3jC%K%gC#3ĵ$.C(C'3ĵ$C&3ĩ$.C$3ĩ$C%dĴ#ÎG#.ą)%.ã'âF#d3ÏE%G#C$d6ÎdÔÕE$C#dóä'Îdóä'C#d3n>ÎE&dääàÕD'C&d3ÚD(e$C#C$C#C$n>dãÎ3é$E)đêD0eãC)d$ÎđêD1C#dãÎD&C)d`nD*C#d4lD+%c%c%c&cd#L&Ŝ÷cD2%c%cC*0#%cC2C1çÞE3eby0#C3ċD#%cC+h0#d#K%äøcC#d%ØÎK%#E,K%/D#C,3ÏC,dàÎE&C&K%#d%×Y%#C,C#ÎD#/).&cC%d'ÎC#C$C&3VC%K%'d$i0(%cC#dbr0#d#L&Ŝ÷ceãC#d$ÎđêçÞE2ċD#C2eĤ#w0$..C%d'ÎC)C$C&3VC%K%'0'/%.C2C0çs0$C%d'ÎC)C$C&3VC%K%'d$i0&/$.C2eãx0#C%d'ÎdbC$C&3VC%K%'d$i0%.d#D,d#K%èøcD#d#d#Y%èøcC(c#E-dãi0&dãC-d3ØE-C'ÎE,C,C-l>D,%c%c%c%cC#h0#C#C-i0$.C,dÔÕD.%cd#K%äøch0#d#D,C-d6ÎdôäàÕE/d3ÎE#C-l0&C.C#l0&C/dàÎd*Y%#/%.d#D,C-d$C->d&ÎdèäàÕE-dô%ÖdôæàÕE/C-l0%C.C/l0%d#D#d#C-Y%äøcC/dàÎd&d$C/C.l>Y%#&cC#dä%i0%C-C#Îd#Y%#C#d'ÎD#/#..%cC,dÔÕE,C#n0#C#D,/%.%c%cC#dàÎE.K%#E-d$Õ0#C#C-ÏE#3Ï/$.C.C-d%ÖY%#.C#C,3`/$.%cC/C.r0#C/C.3`.C.D,.d#C,Y%èøc/#..C%K%/D#C%K%+D,.%c%cC,C$ÎE$C#j0#d$D#/$.C$C#3`d&D#.C$dàÎC#Y%#.C%d3ÎG#C,.ä($+ãF#dCÏE%G#d3D&%cC#K$#E'C#P#'E(C$3Àdţ$ÕE)d&i0#%cC'C(3Kd$C$d2ÕØE*Õ0#C%d3ÎC'C(C$3ĝ$C%d+ÎC'C(3Û%c%cC%P#,E$d+i0#C%P#+D#d,d-C)d%i>D'/$.%c%c%c%cC)0#C%C%K%3C%P#73ÛC%P#$D$C%P##D#C%d;ÎC%d3Î3kC$d+i0$d.D'/'.C%d;ÎC#3kC%R$;0$d2D'/&.%cC%R$;d$i0#d0D'/&.C%R$?E$d+ÚD)d/D'/$.C%R$?E$d+ÚD)d1D'.C%P#=D#.C$dţ$Õd3ØC)d;ØÖC#dţ$Õd+ØÖC'ÖD&/$.C%d;ÎC'C(C$3ĝ$%c%cC'C$C(d$Õ3Wdţ$ÕE#d+i0#d#D&d#D*/$.d#D&%c%cC%K%;E#3ddţ$Õd&i0#d(D*/$.C'C(3ķ$D+C%P#?D,%cC+C*Õ0#%cC#C,3Ė$dţţ&Õh0#C'C(3ĉ$dţţ&ÕE$dä%ÕD&d*D*/%.d+D*%cC'C$C,d$Õ3Wdţ$ÕE#d+i0#C)D$d%D*/&.C'C(dã×d$Õ3XD$%c%c%cC)1&(#$(.C$dţţ&Õ0$d)D*/&.d&D*/%.C$däŢ&ÕD&d'D*/$.C#C,3ĉ$dţţ&ÕE$dä%ÕD&d$D*..C&C$dţ$ÕÖd3ØC#dţ$Õd+ØÖC*ÖD&.C%dCÎG#C&.Ţ'$)ãF#dŔ$ÏE&G#C&d+ÎC$K$%E'C$P#)E(3MC&d+ÎC$P##E)C$P#$E*3ÄC&d+ÎdüäĤ#d6dďäĤ#d+C$P#+E+3oC&d#Y%Ĩ$C&eääää3Z%Ġ$C&C%Y%Ĭ$C(d$×D%%c%c%cC)d$j0#C(d$ÕC+Öh0$C&dĠ$Îd<C%d$ÕC*3Ë=/%.C$P#-d$j0$C&dĠ$Îd?C%d$Õ3ı$=/$.C&dĠ$ÎdCd$C*3Ë=.%c%cC'3ddţ$ÕE$d&i0#%cC$d%j0#C&dĠ$Îd:d#3ı$=/%.C&K%Ĭ$D(C&eäæìüĤĄåç*Z%ň$C&eäääää$Z%ŀ$C&C(Y%ļ$C&C'd3ÚC'C$d$ÕE$>dã×dţ&Õ^$Ő$C&dİ$ÎC(d'ÎK%#C(d+ÎK%#C&dļ$Îd&d63HC&C&K%ĸ$Y%ň$C&C&K%Ĵ$E(Y%ń$C&d'Y%ŀ$C&dœëĤ#Y%ļ$C&dĠ$Îd9C$C&dļ$Îd$3E=C&K%İ$C(3ĵ$/$.%c%cC+0#C+d$ØC(d$ÕE$j0$%cC'dţţ&Õh0#C&dĠ$ÎdAd#3ı$=/&.C&dĠ$Îd@d#3ı$=/%.C&dĠ$Îd8C(d$Õ3ı$=/$.C&dĠ$ÎdBC$3ı$=.C&C&K%Ĩ$Y%ń$C&C&L%Ġ$Z&ļ$C&K%ä$C&K%è$3ĵ$C&C&K%ń$Y%ì$C&C&L&ļ$Z%ä$C#C&d+ÎdĘ$Š-##d#d$3ĵ$C&dŔ$ÎG#.ħ'$'ãF#dCÏE(G#d#D)d#D*%c%c%c%c%c%c%c%c%cC%P##1()#$%&+.d#D)C$3å$0*C$C%P#$3p0)/*.%cC%K%'E*C%K%+E'3qdţ$ÕE)d%i0#C$C)]#,/'.C(dAÎd%]##C(dä%^$?C(d?ÎD&d#D)&cC)d&i0&C&C)ÎD%C)d$ÎD)C%P##E+d%ØE%K%ńècC%K%ĸècC*C'3ĕ$h0#.C$C+]#./&.d$D*C%K%'C%K%+dĎèĤ#d+3ĕ$0&d#D)/(.d#D)C$3å$h0'C'K%3D*C$P#)D'C$K$%D%%c%c%c%cC$P#.1&#$%#.C%3û$dţţ&ÕD%/%.C%C'3Ė$dţţ&ÕE+C%C'3ĉ$dţţ&ÕC+>E'C%3û$dţţ&ÕC'>D%/$.C%C'3ZD%.C(C%^$7%cC&C%dţţ&ÕÍE%d$C%d$n>C*4(#E%h0#&cC(d3ÎC(d7Î3àC(P#3h0)C%dãÎE%0#..C(d+ÎC(d7Î3àC(P#+h0'C$C(P#,3p0&/'.C$C*C'dĈèĤ#d)3ĕ$]#+.d$D*.C$d#Y$%C$C*]#-C$d#]##C$C$P#,]#).%cC$3å$0#d$D)/$.C#dĦ&Y%'d%D).C#C)Y%#C(dCÎG#.Ģ&$*ãF#dCÏE(G#%cC#K%+h0#C#dC3ñ$.d$D)d#D*%cC#K%/E+d+ÎK%#C$dţ$ÕE$p0#C+d'ÎK%#C$d/ÐÎE$K%+D*C$K%'D).d(d#C%>D,C'd'ØD-C&dÔÎD.%c&cC(C)C*dş#3NC(K%#E'h0$C(K%'D&C(d3ÎC(K%+C(K%/dš#3NC(K%3E$h0$C(K%?D*C(K%;D)C(K%7D+C#C'C&3âC-D&C.D'%c&c%cC&0#d#D&dcD'&cC'h0'C'dŀöĤ#ÎK%#C'dńöĤ#ÎK%#C$C+3Ě$0&C'd+ÎD'C&d$ÎD&/#..C&dÔÎD&C'd7ÎD%C'd3ÎE'K%#C%K%#C$C+3Ě$h0#.C#C'K%+C'K%/3â/$.%c%cC,C&Îd-ÔE'C#K%/E&d+ÎK%#l0#d#D'd$D&/$.C&d'ÎK%#C'd/ÐÎE&K%+D'C&K%'D&.C#C&C'3â/#..C#C)C*3âC(dCÎG#C#.ľ&$/ãF#dĤ#ÏE'G#C'd*Y%CC'dĘóĤ#Y%?C'd&Y%;C'dĕóĤ#Y%7C#K%#D(C'dSÎd+ÎD)C'dGÎd+ÎD*C'd/Îd+ÎD+d#D,%c&c%c%cC,d%i0#C+C,d&ØÎE-K%'D.C-K%#D/C'dä%^$Od#D0/$.C'eääääô$Z%/C'd#L%ĠócZ%7C'd#P#Ĩóc]#?C&dţ$ÕD)&cC'd+ÎC'd/Î3ßC'P#+h0&C$C'P#,E-3vdţ$ÕE1d%i0#%c%c%cC%h0#C)C-dţ$Õi0$.C'd#L%ĴócZ&[C'd#L%ĬócZ&S/$.C'd#Y%_C'eèäää3Z%WC'dļóĤ#Y%S.C#C-C1d$ÕC'dSÎ3a/#..&c%c%cC0d%i0#C*C0ÎP##D-C)eäæìüĤĄåç*Z%#C$C-d'ØÚdã×dţ&ÕD2d#D-&cC-d+i0%%cC2C)C-ÎP##E13ī$h0#C(C/C.dĬóĤ#C13÷$.C-d$ÎD-/#..C,d$ÎD,/%.C0d$ÎD0/#...C'dĤ#ÎG#.ţ%$)ãF#d3ÏE%G#d#D&C#d3ÚE'C#C$d$ÕE(>dţţ&ÕD)C#C'C(>dţţ&ÕD*d#D(%c&cC&d,i0$C(d&ÐC*C&dţţ&ÕE(Úd$Ød%ÕC)C(Úd$ÕÖÎD(C&d$ÎD&/#..%c%cC(dŇý$ÔE)P#ìøcE&0#C'C#Ödã×dţ&ÕD(d#D&%c%c%cC#3ddţ$ÕdâÎ1%%#$.%cC#C$d$Õ3ċ$dţţ&Õh0#C(ÍD&/%.C%C#C$dã×d$Õ3ċ$dţţ&ÕE&C(C&>^$)d#C(ÍE&dâÎE(C(C&n>D*dä$D&&cC%C%d)Î3àC%P##h0%C%d+ÎC#C$C%P#$3ĝ$d#C%K%+C%P#/3GÏĤE(C&ĤE&C(C&m>E&C*k0#/%..C(Ídã×D&.C)dìøĤ#ÎC&d3Î]##/$.C&dÔÎD&.C%d3ÎG#C&.č&$)ãF#dĴ#ÏE)G#C)d;ÎC&C'4'#C)dCÎC)K%;E*d$C*>C)K%?d#C*>3iC)d3ÎC&C'4'#C$C(dţ$ÕE+d/ÐÎD,C)K%7D(C)K%3D*C%C+pD-%c&cC*h0$C)d+ÎC&C'4'#C)K%/D$%c%cC)K%+E%0#C)C)K%KY%kC)C)L%CZ&cd$D+C)dĤ#ÎdŏòĤ#d$3âC)C)K%kY%[C)C)L&cZ&Sd#D.%cC-0#C,K%+D.C,K%'D+.C)dSÎC+C.3âC)C)K%[Y%kC)C)L&SZ&cC)dĤ#ÎdŔõĤ#d%3âC)C)K%kY%[C)C)L&cZ&S/$.C)C)K%KY%kC)C)L%CZ&cC)dĤ#ÎdšëĤ#d%3âC)C)K%kY%[C)C)L&cZ&S.C)C)K%[Y%KC)C)L&SZ&CC)dCÎC*C(3âC$D(C%D*/#..C#C)K%KY%+C#C)L&CZ%#C)dĴ#ÎG#.ņ%%'ã$âF#dCÏE)G#%c%c%cC&C%ÎE%C&r0#d#D&/$.d#D*C)d7ÎD+%c%cC(đC%C$K%#E,d$ØE&C%C&n>E&d+d'C(d$i>E%C&C%n>E%đâE-eCìċ0#C-ċE&dääääÜC'Ïn0#%c%cC,0#d#D(C)d?ÎD*/$.C$K%'D+C)C'Y%?C,C(ÐD(C)d;ÎD*.C*C(Y%#%c%cC)K%?h0#%cC)K%;E(0#C)d+ÎC'C&3ę$C)K%+D(/%.C+C(C'C&3áD(/$.C)C'C&3ę$C)K%#D(.C(0$C)C'Y%7C)d3ÎD+C&D*.C+C*Y%#C)K%3D(C)K%7D&/%.C$C%Y%#C$C(Y%'dåäääÜD&..C#C(Y%'C#C&Y%#C)dCÎG#.ø%$)ãF#dCÏE%G#C$K$#D&C$P#'D'C%d#Y%3C%C$R$'^$;C%C$K$#Y%7C'd$×D$C%d7ÎD(%c&cC%d+ÎC(3uC%P#+h0$C%P#,D$C%C%K%3d$ÎE)Y%3C#C$C'd$ÕE*C)3æ$C&C$C*3]D&C'D$C'd$×D'/#..C%eäæìüĤĄåç*Z%;C&C&d3ÚC'd$Õ>dã×dţ&ÕD&C%d3Îd+ÎD)C#K%#D*d#D'C$d$ÕD#%c&cC'd+i0$%cC&C)C'ÎP##E$3ī$h0#C*C$C#3Ħ$.C'd$ÎD'/#..C%dCÎG#.ê%$(ãF#dCÏE%G#C#3û$dţţ&ÕD&C#C$3Ė$dţţ&ÕD'%c%cC#C$3GĤE(dãm0#C%C&^$9d#D(%c&cC%d+ÎC%d9Î3àC%P#+h0$C%d;ÎC#C$C%P#,E)3ĝ$d#d$C)d2ÕØC%K%;C%P#?3Ė$dţţ&Õ>C(ÖD(/#..C(C&C(dţţ&Õ>D(/$.C%C&^$Ad%d$C(>D&d#D(&cC%d3ÎC%dAÎ3àC%P#3h0$d$C%P#4E)d2ÕØd#C&C#C$C)3Àdţ$Õi>C(ÖD(/#..C%dCÎG#C'C(C'>.ö%$'ãF#dCÏE&G#C&C$C%3ċ$dţţ&Õ^$-&cC&d+ÎC&d-Î3Õ%c%cC&P#+h0#C&P#,D'C&eäæìüĤĄåç*Z%7C&eäääää$Z%/C&C$C'C%3]E(d3ÚC(C%>dã×dţ&Õ^$?C#K%#D)%c&cC&d/Î3Édţ$ÕE(d+i0$C)C(C%3Ħ$/#..C#C'3ď$0$C#K%#D(%cC%h0#C(dŝôĤ#d*dĬóĤ#C'dTd.däõĤ#d63Y/&.C(dŅôĤ#d*dĬóĤ#C'd.d.dŌôĤ#d43Y/%.C&dCÎG#2.C#C'C%dĘõĤ#3a/#..ğ%$&ãC$3û$dţţ&ÕD&d'D'dĲèĤ#D(%c%c%c%cC$3ddţ$Õ1'%$&#%.dğèĤ#dĖèĤ#C%d$Õ>D(d,D'/%.d(D'dĭèĤ#D(/$.d(D'dĨèĤ#D(.C#C&^$Ĕ$C#d#Y%Č$C#C'Y%Ą$C#C(Y%Ā$C#C$Y%Ĉ$C#d#Y%ü$C#eääääĤ#Z%ô$C#e$Z%ì$C#e#Z%ä$C#eääää3Z%ÜC#e$Z%ÔC#e#Z%ÌC#eääää3Z%ÄC#e$Z%{C#e#Z%sC#eääää3Z%kC#e$Z%cC#e#Z%[C#eääää3Z%SC#e$Z%KC#e#Z%CC#eääää3Z%;C#e$Z%3C#e#Z%+C#eääää3Z%#.ŉ$$&ãd#D'C&dţ$ÕD&%c%c&cC%C'iE(0$C$C'ÎE)P##C&i0%C'd$ÎD'/#..C#d#Y%#2.%c%c%cC'h0#%c%cC'C%l0#C(h0$d#D(C%D'C%d$ÎE&0&/'.C)O##dģãm0$.C#d#Y%#2.C'd$ÎD&.%c%cC&C%l0#C%D(C&C%i0%/$.C&D(C$C&ÎO##dģãm0$.C#d#Y%#2.C#C'Y%'C#C$Y%#C#C%C(ÏY%/C#C$C(ÎY%+.Ň$$(ãF#dĤ#ÏE$G#C$d+ÎC#K%+dååĤ#d+3Æ%c&cC$C$d+Î3ÒC$K%#d$j0$C$d7ÎC$K%'E%díåĤ#d(3ç$C$d%]#GC$d#C$K%?C$K%7E&dääääÜiE'>Y%OC$d$C$K%;C'>E(Y%KC$d7ÎC#C$dGÎ3[C$d7Î3ě$d#C&C'>C(3ĵ$C%3ĩ$/#..C$K%+C$K%/3İ$C$d#]#7C$dSÎC#C$d7Î3[C#C$dSÎd#3>C$dĤ#ÎG#.ĸ$%+ã$âF#dCÏE%G#C%d/ÎC$dāæĤ#d,3ç$%c%cC%K%/E&dääääÜj0#d#D$/$.C%K%3D'C%L%3D-d#D(C%d#P#Ĩóc]#?C%d#L%ĠócZ%7C-eCìċD)C%d7ÎD*C-ċD+%c&cC(E$d,i0$C$d$ÎD(C*C$ÎP##E,d,Ôd&ØK%Ġêcd%C+C)3ė$h0#..C$d,jD$C&C'3ĵ$.C#C,]#$C#C$]##C%dCÎG#.Ĺ$$'ãF#d3ÏE(G#d#D)d$D*%c%c%c%c%c%c%c%cC%P##1'(#)$).C(d+ÎC$3bC(P#1d%i0$/(.C%K%'E+C%K%+E%dŌäĤ#d'3ĕ$h0$d%D)/%.d$D*C$K$%3û$dţţ&ÕC%P#$E+d2ÕÚd$Õh0&d&D)/%.C+C%dŐäĤ#d(3ĕ$h0%d$D)d&D*..C$C+]#$C$C)]##C#C*Y%#/$.C#d#Y%#.C(d3ÎG#.Ĳ$$&ãF#dCÏE(G#C(d7ÎC#C$C%3ç$C(K%7D)%c%c%c%cC&h0#C)dääääÜi0#C(K%;E*C(K%?C&C'3ĕ$0$/%.C(K%;D*C&0$C)dääääÜj0$.C)C*3ħ$/$.C)C*3ħ$%cC&h0#C(d+ÎC#C$C%C&C'3ØC(K%+d$j0$C(K%/3ĩ$/$.C#C$C%34C(3ú$C(K%#d$j0#C(K%'3ĩ$.C(dCÎG#.ĵ$$'ãF#d3ÏE(G#%c%c%c%cC%C$K%#E)n0#%c%cC)0#d#D)C(d/ÎD*/$.C(C&Y%/C)C'ÐD)C$K%'D+C(d+ÎD*.C*C)Y%#C(K%/E)h0%C(K%+D*%cC%0#C+C*3Ĭ$/%.C+C*C)C'C%ÐE'3áE&0$/&.dŀöĤ#dĭ#dä÷Ĥ#3Ń$#.C$C%Y%#C$C&Y%'.dåäääÜD).C#C'Y%'C#C)Y%#C(d3ÎG#.İ$$%ãF#dĤ#ÏE%G#C%d/ÎC#dĖåĤ#d.3ÆC%eääääô$Z%;C%e#Z%OC%d#L%ĠócZ%CC%d#P#Ĩóc]#KC$dţ$ÕD&%c&cC%dWÎC%d/Î3_C%K%Wd$j0$C%C%K%[E#dĤåĤ#d+dģåĤ#dġåĤ#C%P#_C&iE$>d$d%C$>3Ø%cC%K%#d$j0#C%K%'3ĩ$.C#3ĩ$/#..C%K%/C%K%33İ$C%dĤ#ÎG#.Ě$$'ãF#dCÏE'G#C'd7ÎC#C$C%3ÆC&K%/E#d#C&K%+E$>D(C&K%'D)C&K%3D*C&K%#D%&cC'd+ÎC'd7Î3Ò%c%c%c%c%cC'K%+d$j0#C'K%/D&C%1'$%&'$.C'K%7C'K%;3İ$C'dCÎG#2.C&C#C*C)C$3R/%.C&C$C(31/$.C&C$C#35.C&3ĩ$/#..ć$$(ãC&dã×D'd#D(d#K%äøcC$d%ØÎD$%c&cC$K%#E$h0$C$K%/E)C&C$ÎC'ÕE*C$ÏE+l0#C)C+ÏC%l0#.C$3ÏC$C+ÎD+C$C)ÎD)%c%cC*C$j0#C$dàÎE$C$K%#d%×Y%#/$.C$C+3`.C#C)Y%+C#C+Y%'d$D(.C#C(Y%#.ĉ$$)ãF#dCÏE&G#C&eäæìüĤĄåç*Z%7C&C#C$C%3]E#d3ÚC#C%>dã×dţ&ÕE'^$?d$C$d2ÕØD(C&d/Îd+ÎD)d#D%%c&c%cC%d+j0#d+D*/%.C)C%ÎP##E*d$ØR$ô÷cE$C(ÕD#C%d$ÎE+D%C$C'Õ0#C+D%C#h0#..C&dCÎG#C*.ü$$)ãF#d3ÏE%G#C%C#3û$dţţ&Õ^$1C$d$×D&d#D'%c&cC%d+ÎC%d1Î3àC%P#+h0$C#C%P#,E(C$3]E)C$3ċ$dţţ&ÕE*C*dãÎÕh0#C)C&3ċ$dţţ&Õ0#C)3ddţ$Õd&j0#d$C(d2ÕØC'ÖD'/#..C%d3ÎG#C'.ę$%$ã%âF#dSÏE,G#C&L%#D-C&L%+D.C,d(Y%OC,dŊòĤ#Y%KC,C.Z%CC,d$Y%?C,dŉòĤ#Y%;C,C-Z%3C,C%Y%/C,C$Y%+C,d0Y%'C,dļòĤ#Y%#C#C,d)3ä$C#C'C(C)dŏòĤ#d$3ÑC,d&Y%/C,dŐòĤ#Y%+C,C+Y%'C,C*Y%#C#C,d%3ä$C,dSÎG#.ï$$'ãF#d3ÏE%G#C#C$3GD&C%C#3û$dţţ&Õ^$)C&dţ$ÕD'd#D&%c&cC%C%d)Î3àC%P##h0$C%d+ÎC#C$C%P#$E(3ĝ$d$C(d2ÕØd#C'd#C%K%+C%P#/3GÏdţ$Õi>C&ÖD&/#..C%d3ÎG#C&.ÿ$$&ãF#dCÏE&G#%c%cC$K%/0#C$dãY%/C&d#Y%#C$K%3D'C$K%7D(C&C%K%+Y%;C&C%L%#Z&3C#C'C&d3ÎC&dBÎdôåĤ#C(K%/4-#C$C$K%/d$ÎY%/C&3ě$/$.C#C&L%+Z%+C&d#Y%#C#C&L%#Z%#.C&dCÎG#.ā$$$ãF#dCÏE+G#C+dJY%?C+dŠòĤ#Y%;C+C%Y%7C+C$Y%3C+d0Y%/C+dœòĤ#Y%+C#C+d+Îd&3ä$C#C&C'C(dćóĤ#d(3ÑC+d*Y%?C+dĎóĤ#Y%;C+C*Y%7C+C)Y%3C+d%Y%/C+dČóĤ#Y%+C#C+d+Îd&3ä$C+dCÎG#.ß$&ãF#d3ÏE&dâC$d2ÕE'Ûdţ&ÕE(C#d3ÚÕE$^$/C&C(C#ÕE#^$1%cC%dţ$Õd%i0#C&d/ÎC&d1ÎC%d$Õ>E#C#R$#d$C'ØÖ^$#C&R$/D$C&R$1D#.C$d3ØC#dţţ&ÕÖ.ð$$&ãF#d3ÏE%G#%c%c%cC$d#k0#C$0$C#eääää3Z%'d#D&/%.C#d#Y%'d$D&/$.d$D&C%d+Îd$C$3ę$%cC%K%+E'h0#C#C'Y%+C#C$Y%'d#D&/$.C#C$Y%+C#d$Y%'.C#C&Y%#C%d3ÎG#.æ$$&ãF#d3ÏE%G#C%d+ÎC$3Ò%c%cC%K%+d$j0#C%K%/D&%cC$K%3C$K%/E'i0#C#C&Y%'C#d$Y%#C$C'd$ÎY%/C#C$C'ÎP#7]#+/%.C#d#Y%#C&3ĩ$/$.C#d#Y%#.C%d3ÎG#.ê$$'ã%c%cd#K%äøcC$C#ÏE%3é$E&dbC&dbl>E'd%ØÎE&K%#E(0#d#d#L&Ŝ÷ce$C'đêèZ&Ŝ÷cC&C#Y%#/$.C&C#Y%#C(C#Y%'.C#C%Y%/C#C'Y%+C#C&Y%'C#C(Y%#C$dàÎC%Y%#.ó$$$ãF#d3ÏE'G#%c%cC%h0#C'd#L%ŘñcZ&+C'd#L%ŐñcZ&#däìĤ#D%/$.C'd#L%ĴòcZ&+C'd#L%ĬòcZ&#dţëĤ#D%.C#C$3ď$=C#K%#C%d$C&C$dAdAC'C$d$Õd&ØÎE#K%#C#K%'3YC'd3ÎG#.è$$&ãF#d3ÏE%G#%c%cC$P##d&j0#C%d+ÎC$K$%C$P#)C$P#$E$3ë$%cC%P#/E&d%j0#C#d%]#)/%.C%K%+D'C#C%P#0]#*C#C&]#)C#C'Y$%C#C$]##/$.C#d%]#).C%d3ÎG#.Þ$$ãF#d3ÏE(G#%cC$h0#C(d+ÎC$C&C'C%K%34+#C#C(K%+E'd%iE$Y%+C#C(K%/E&d#C$>Y%'C#d#C&dä+C'd$Õ>C$>Y%#C(d3ÎG#2.C'3ŀ$C&3ĩ$dêëĤ#3Ļ$#.Ó$'ãF#d3ÏE$G#C$dä%^$/C$d/ÎD%d#D&%c%c&cC&d%i0$C%C&ÎD'C&d$ÎD&C#C'P##E'3Ę$h0#/%..d%d&C#d3ÚC#Ödţ&Õdţ&i>D'.C$d3ÎG#C'.Ù$$ãF#d3ÏE)G#%cC$h0#C)d+ÎC$C&C'C(C%K%34-#C)K%/D$C#C)K%+E'Y%+C#C$d#C'd$ÕE'>Y%'C#d#C$C'>Y%#C)d3ÎG#2.C'3ŀ$C&3ŀ$dêëĤ#3Ļ$#.Ô$$ã%c%cC$d'Î3Édţ$ÕE%d+j0#d#D$/$.%cC$K%#E$d+ÎK%#C%d-ÎE%n0#d$D$d#D%/$.C$d'ÎK%#C%d/ÐÎE$K%+D%C$K%'D$.C#C%Y%'C#C$Y%#.×$$ãF#d3ÏE(G#%cC$h0#C(d+ÎC$C&C'C%K%34+#C(K%/D$C#C(K%+E'Y%+C#C$d#C'd$ÕE'>Y%'C#d#C$C'>Y%#C(d3ÎG#2.C'3ŀ$C&3ŀ$dêëĤ#3Ļ$#.Ì$&ãC#C$d6ÎdÔÕÎE$dàÎK%#D%%c%cC#dàÎE&K%#E'd$Õ0#C#C'ÏE#3Ï/$.C&C'd%ÖY%#.%cC%d%Õh0#C$K%/D%C$3ÏC$C%ÎD$.C#C$3`.Ô$&ãF#d3ÏE&G#C&d'ÎC%3^C&K%+D'%cC&K%'d$i0#C&K%/D(%cC%h0#C%h0#C(C$C%Š-##.C#C%Y%+C#C(Y%'C#C'Y%#C&d3ÎG#2.C'C&K%/3Ĥ$#.Ó$$ãF#dCÏE&G#C&d7ÎC#C$C%3ÆC&d+ÎC&d7Î3Ò%cC&K%+d$j0#C&K%/E%33C&3ú$%cC&K%#d$j0#C&K%'3ĩ$.C%3ĩ$.C&K%7C&K%;3İ$C&dCÎG#.Ø$&ãF#d3ÏE%G#%c%cC$K$#E&C$P#'E$3ķ$E'dţţ&Õ0#d#D$/$.C%d+ÎC&C$C'ÌE'3ĝ$C#C%K%+C%P#/3ĉ$dţţ&Õ^$'C#C']#%d$D$.C#C$^$#C%d3ÎG#.Ò$$ãF#d3ÏE(G#%cC$h0#C(d+ÎC$C&C'C%K%34+#C(K%/D$C#C(K%+E&Y%+C#C$d#C&d$ÕE&>Y%'C#d#C$C&>Y%#C(d3ÎG#2.C&3ŀ$dêëĤ#3Ļ$#.Ï$&ãF#d3ÏE&G#C&d'ÎC%3^C&K%+D'%cC&K%'d$i0#C&K%/D(%cC%h0#C(C$C%Š-##.C#C%Y%+C#C(Y%'C#C'Y%#C&d3ÎG#2.C'C&K%/3Ĥ$#.Ð$%ãF#d3ÏE%G#%c%cC$K%#C$K%+E&p0#C%d+ÎC$C&d'd'3SC%K%+E&dåäääÜj0$C$K%+D&.C#C&Y%'C#C$K%'Y%#C%d3ÎG#2.C&C%K%/3Ĥ$#.Ô$$ã%cC#K%ü$E)C#K%ô$j0#C#dô$Î3Ó.C#C)d$ÎY%ü$C#K%ø$C)d?ÐÎE#C'Y%;C#C&Y%7C#d'Y%3C#dóçĤ#d#C(>Y%/C#d#Y%+C#C%Y%'C#C$Y%#.Í$&ãF#d3ÏE%G#C%d+ÎC#K$%C#P#)C$3ë$%cC%P#/E&d%i0#C%K%+D'C#C%P#0]#*C#C&]#)C#C'Y$%C#C$]#$C#d$]##.C%d3ÎG#C&d%j.Ê$'ãF#d3ÏE%G#C%dä%^$/C%d/ÎD&d#D'%c&cd%D(C'd%i0$C&C'ÎD(C'd$ÎD'déëĤ#dèëĤ#C(P##E(>d$C#C$3ė$h0#..C%d3ÎG#C(.Æ$$ãF#d3ÏE'G#%c%cC#0#d#D#C'd/ÎD&/$.C'C%Y%/C#C&ÐD#C'd+ÎD&.C&C#Y%#%cC'K%/h0#C'K%+E#h0#C$C#3h.C'd3ÎG#.É$$ãF#d3ÏE&G#%cC$h0#C&d+ÎC$C%K%34'#C&K%/D$C#C&K%+E%Y%+C#C$d#C%d$ÕE%>Y%'C#d#C$C%>Y%#C&d3ÎG#2.dêëĤ#3Ļ$#.Ì$$ãF#d3ÏE(G#%cC$h0#C(d+ÎC$C&C'C%K%34+#C#C(P#+E$Y%+C#C(K%/d#C$>Y%'C#d#C(P#,C$>Y%#C(d3ÎG#2.C&3ŀ$dêëĤ#3Ļ$#.Ë$&ãF#d3ÏE%G#C%d+ÎC$3×C%P#,D&%cC%P#+E'h0#C%d-ÎC$K$#C$P#'C&3ĝ$C$C%R$1^$'C$C%K$-Y$#.C#C']##C#C&]#$C%d3ÎG#.}$&ãF#d3ÏE%dä%^$/d$C$d2ÕØD&C%d/ÎD'd#D$%c&cd%D%C$d%i0$C'C$ÎD%C$d$ÎD$C&C#C%P##E%d'ØÚÕh0#..C%.Ê$$ãF#d3ÏE'G#%cC$h0#C'd+ÎC$C&C%K%34)#C#C'P#+E$Y%+C#C'K%/d#C$>Y%'C#d#C'P#,C$>Y%#C'd3ÎG#2.C&3ŀ$dêëĤ#3Ļ$#.É$$ãF#d3ÏE(G#%cC$h0#C(d+ÎC$C&C'C%K%34+#C(K%/D$C#C(K%+E'Y%'C#C$d#C'd$Õ>Y%#C(d3ÎG#2.C'3ŀ$C&3ŀ$dêëĤ#3Ļ$#.Æ$$ãF#d3ÏE)G#%cC$h0#C)d+ÎC$C&C'C(C%K%348#C)K%/D$C#C)K%+E(Y%'C#C$d#C(d$Õ>Y%#C)d3ÎG#2.C(3ŀ$dêëĤ#3Ļ$#.Æ$$ãF#d3ÏE)G#%cC$h0#C)d+ÎC$C&C'C(C%K%34-#C)K%/D$C#C)K%+E(Y%'C#C$d#C(d$Õ>Y%#C)d3ÎG#2.C(3ŀ$dêëĤ#3Ļ$#.Æ$$ãF#d3ÏE)G#%cC$h0#C)d+ÎC$C&C'C(C%K%34:#C)K%/D$C#C)K%+E(Y%'C#C$d#C(d$Õ>Y%#C)d3ÎG#2.C(3ŀ$dêëĤ#3Ļ$#.Æ$$ãF#d3ÏE)G#%cC$h0#C)d+ÎC$C&C'C(C%K%34-#C)K%/D$C#C)K%+E(Y%'C#C$d#C(d$Õ>Y%#C)d3ÎG#2.C(3ŀ$dêëĤ#3Ļ$#.Æ$$ãF#d3ÏE)G#%cC$h0#C)d+ÎC$C&C'C(C%K%346#C)K%/D$C#C)K%+E(Y%'C#C$d#C(d$Õ>Y%#C)d3ÎG#2.C(3ŀ$dêëĤ#3Ļ$#.Æ$$ãF#d3ÏE)G#%cC$h0#C)d+ÎC$C&C'C(C%K%34-#C)K%/D$C#C)K%+E(Y%'C#C$d#C(d$Õ>Y%#C)d3ÎG#2.C(3ŀ$dêëĤ#3Ļ$#.z$$ãF#d3ÏE&G#C&d+ÎC#C$C%3ë$d&D%%cC&P#/E$d%i0#C&K%+C$3GE%dãÎĤd*Úd%d$C%dţ$Õ>ÕD%.C&d3ÎG#C%.Ä$$ãF#d3ÏE(G#%cC$h0#C(d+ÎC$C&C'C%K%34+#C(K%/D$C#C(K%+E&Y%'C#C$d#C&d$Õ>Y%#C(d3ÎG#2.C&3ŀ$dêëĤ#3Ļ$#.Â$$ãF#d3ÏE'G#%cC$h0#C'd+ÎC$C&C%K%34)#C'K%/D$C#C'K%+E&Y%'C#C$d#C&d$Õ>Y%#C'd3ÎG#2.C&3ŀ$dêëĤ#3Ļ$#.Î$%ã%c%c%c%c%c%cC#P#71'#$%$#.C#d+ÎE$K%#dţţţţ*r0&C#K%/0%.2.C#d&]#72.C#C#K%#d$ÎE%Y%#C%h0$C#d$]#7C$3Ł$2.3Ġ$.#.~$%ãF#d3ÏE&G#C#dŐ#Î3ĥ$D'C&d#^$/C&C'Y%+C#K%Ĉ$D#%c%cC$h0#C&d+ÎC#C%3Ċ$/$.C&d+ÎC#d#C&3F.C&d3ÎG#.~$$ãF#dCÏE)G#%cC$h0#C)d7ÎC$C&C'C(C%K%34-#C)d+ÎC)d7Î3nC#C)L&+Z%#C)dCÎG#2.C(3ŀ$C&3ŀ$dêëĤ#3Ļ$#.}$$ãF#d3ÏE'G#C$C%C&3.D&C'd+Î3ú$d$D%%cC'K%+d$j0#C'K%/E&3ĩ$d#D%.C#C&Y%'C#C%Y%#C#d#Y%+C'd3ÎG#.x$%ãF#d3ÏE%G#%cC$C#K%#C#K%+E&Ïp0#C%d+ÎC#C&C$d$d$3IC%K%+E#dåäääÜi0#C#C%K%/3Ĥ$#.C%d3ÎG#.w$$ãF#dCÏE(G#%cC$h0#C(d7ÎC$C&C'C%K%34+#C(d+ÎC(d7Î3nC#C(L&+Z%#C(dCÎG#2.C&3ŀ$dêëĤ#3Ļ$#.w$(ãC#R$3D$C#K%'D%C#K%#D&&c%cC%C&j0#d+2.C#C&d$ÎE'Y%#C#C&ÎD(C'D&C$C(d+ÎP##E'3ī$h0#.C'.s$$ãF#d3ÏE%G#C%d+ÎC$3Õd#D$%cC%P#+h0#C%P#,dţ$Õd,Ôd&ØK%ĠêcD$.C#d%Y%'C#C$Y%#C%d3ÎG#.u$$ãF#d3ÏE'G#C'd%Y%/C'd'Y%'C'dŌëĤ#Y%#C'C&dţ$Õd,Ôd&ØK%ĠêcY%+C#C$C%C'd$3ED&C'd3ÎG#C&.f$&ãC#dţţ&ÕE&C%d$ØdŢţ&ÕE'ÚC$ÕE(C#ÕC%dţţ&ÕE%ØC(C&C%ÚE%ÕÖC#C$ÕC%ÕC'ØÖ.m$&ãd#D&%cC%h0#%c&cC#P##E'C$P##E(j0$C#d$ÎD#C$d$ÎD$C%dãÎE%h0%/#..C'C(ÏD&.C&.p$$ã%c%cC$K%'C$K%#E&j0#d#D$/$.C$C&d$ÎY%#C$C&d&ØÎE$K%/D&C$K%+D$.C#C&Y%'C#C$Y%#.v$%ãC#K%'E$C#K%#E%Y%#%cC%h0#C%C$Y%'.%cd#K%äøcC#K%+E#d%ØÎK%#0#d#d#L&Ŝ÷ce$C#đêéZ&Ŝ÷c..n$$ãC$C&3ÇC$K%+D'%cC&h0#C&h0#C$K%'C'ÎC%C&Š-##.C$C'C&ÎE&Y%+C#C$L%#Z%#C#C&Y%+.b$$ãC#C%C$C$dţ$Õd&ÒE)d&ÐÏd_ÐdŠ$ÕÎd7Î3Ĉ$C#C'C(3âC#C&C)d_ÐÎd7Î3Ĉ$.j$$ãC$C$K%+E%d$ÎY%+%c%cC$K%#d$i0#d#D$/$.C$K%'C%3#E%d#jD$.C#C%Y%'C#C$Y%#.i$$ãF#d3ÏE$G#C$d+ÎC#C#K%#d$d'd?3I%cC$K%+E#dåäääÜi0#C#C$K%/3Ĥ$#.C$d3ÎG#.i$$ãF#d3ÏE$G#C$d+ÎC#C#K%#d$d'd/3I%cC$K%+E#dåäääÜi0#C#C$K%/3Ĥ$#.C$d3ÎG#.c$%ãC$R$#E%ÌD&%cC%h0#C$dâC&d2ÕÛC%Õdţ&Õ^$#.C#C&]#$C#C%dţţ&Õd#j]##._$$ã%cC$Íd$j0#d#C$C#dääääÜC$Ïn>E%h0#%cC#h0#C%C#3AE$h0$.C$2.#.d$%ãC#C$K$#E%C$P#'E$3ZE&C%C$3ĉ$dţţ&ÕÕE$C&C$>E$Ì]#$C#C$dţţ&Õd#j]##.c$$ãF#d3ÏE)G#C$C%C&C'C(39C)d+Î3ú$C)K%/D(C#C)K%+Y%#C#C(Y%'C)d3ÎG#.f$$ã%cC#K%+E%C#K%#j0#C#3Ô.C#C%d$ÎY%+C#K%'C%d/ÐÎE#C$L%#Z%#C#C$K%+Y%+.c$$ãC#dĭ#d$3ÌD$C#d*d&3Ìdţţ&ÕC$dţţ&ÕÖC#d$d'3Ìdţţ&ÕÖC#d'd%3Ìdţţ&ÕÖ.e$$ã%c%cC$C%3Ė$dţţ&ÕE&0#d+D%/$.C$C&ÌE&C%d$Õ3Wdţ$ÕD%.C#C%]#$C#C&]##.d$$ãF#d3ÏE&G#C&d+ÎC$C%3į$C&K%+D%C#C&K%/E$Y%+C#C%Y%'C#C$Y%#C&d3ÎG#.a$$ãF#d3ÏE(G#C$C%C&C'3:C(d+Î3ú$C(K%/D'C#C(K%+Y%#C#C'Y%'C(d3ÎG#.Y#%cC&Íd$j0#d#C&C$dääääÜC&Ïn>E&h0#C#C$C&C%3áE&h0#C&2.#.`$&ã%cC$K%'E%C$K%#E&i0#C$C&d$ÎY%#C$C&ÎP#+D'.C#C']#$C#C%C&j]##.]$%ã%c%cC$R$#E%0#/$.C$dâC%ÌE&ÛC%Õdţ&Õ^$#.C#C&]#$C#C%d#j]##.W#%cC%C&3AE%h0#%cC&C$C&C$l>E&h0#C%C#C&Š-##.C#C$3h.C%.[$$ãC#C%3ÇC#K%+D&%cC%h0#C%h0#C#K%'C&ÎC$C%Š-##.C#C&C%ÎY%+.Z$$ãC#K%/C#d3ÎK%#3í$%cC#dãi0#C#C#K%'dãÎE$Y%'C$0#C#d;3h..U#C%d&ØD%%c&cC%h0$C#C$K%#C$K%'3âC%dÜÎD%C$d+ÎD$/#...U$$ãd#D$%cC#P#)d$Õh0#C#P#+d$Õ0#C#K$%3ddţ$Õd&iD$.C$.Z#C#C$C%dńõĤ#3aC#K%#düôĤ#d'C$d,d2C&dĀôĤ#Îd$C&d-lE#>C#3\\.S$$ãF#d3ÏE'G#C'd+ÎC$C%C&38C#C'K%+C'K%/3Ģ$C'd3ÎG#.Q$$ãF#d3ÏE%G#C%C#C$3[C#C%dð$C$P##Úd$Õ3>C%d3ÎG#.L$$ã%cC#då%l0#C#dAC#ËE$ÏÚC$d$ØÏd_Î2.C#d'Ú.X#%cC#h0#C#C%C&C'C(C$K%34.#2.C(3ŀ$C&3ŀ$C%3ŀ$dêëĤ#3Ļ$#.P#%cC$3û$dţţ&ÕC&d2ÕÚd$Õ0#C#d%]#'2.C#C$C%C&3ĝ$.V#%cC#h0#C#C%C&C'C$K%34+#2.C'3ĩ$C&3ŀ$C%3ŀ$dêëĤ#3Ļ$#.S$$ã%cC#h0#%cC$K%#E%h0#C#C%4%#.C$K%'E$h0#C#C$3h..T$$ã%cC#h0#%cC$K%#E%h0#C#C%4%#.C$K%'E$h0#C#C$3Ĭ$..O$$ãF#d3ÏE%G#C%d+ÎC$3;C#C%K%+C%K%/3Ģ$C%d3ÎG#.T$$ãC$dÜÎE%C%K%#d$ÎE%Y%#%cC%0##.C#C$Y%'C#dĜëĤ#Y%#.R$%ãC#K%+D%C#d$3ÇC#K%+D&C#C%d$ÎY%+C&C#K%'ÎC$]##.M$$ãF#d3ÏE%G#C%d']#'C#C%d'Î3è$C$3ĩ$C%d3ÎG#.Q#%cC#h0#C#C%C&C'C$K%34+#2.C'3ŀ$C%3ŀ$dêëĤ#3Ļ$#.Q#%cC#h0#C#C%C&C'C$K%34,#2.C&3ŀ$C%3ŀ$dêëĤ#3Ļ$#.Q#%cC#h0#C#C%C&C'C$K%34,#2.C'3ŀ$C%3ŀ$dêëĤ#3Ļ$#.Q#%cC#h0#C#C%C&C'C$K%34,#2.C'3ŀ$C%3ŀ$dêëĤ#3Ļ$#.P#C#C$C%C&C'3ĳ$ÌdAdAC'dţ$Õd%ØE'K%Ĵ÷cC'K%Ĕ÷c3Y.O#%cC#h0#C#C%C&C$K%34*#2.C&3ŀ$C%3ŀ$dêëĤ#3Ļ$#.O#%cC#h0#C#C%C&C$K%34)#2.C&3ŀ$C%3ŀ$dêëĤ#3Ļ$#.N$$âd#L&ŔđdD$d#e#Z&ŔđdC#C$eCìa%'C#C$ċd$iY%#.B#C#d3ÚC#Ödã×dţ&Õd#C#3ddţ$Õd&i>.L#%cC#h0#C#C%C&C'C$K%34>#2.C'3ŀ$dêëĤ#3Ļ$#.L#%cC#h0#C#C%C&C'C$K%34@#2.C'3ŀ$dêëĤ#3Ļ$#.L#%cC#h0#C#C%C&C'C$K%34,#2.C'3ŀ$dêëĤ#3Ļ$#.L#%cC#h0#C#C%C&C'C$K%34+#2.C'3ŀ$dêëĤ#3Ļ$#.L#%cC#h0#C#C%C&C'C$K%34A#2.C'3ŀ$dêëĤ#3Ļ$#.L#%cC#h0#C#C%C&C'C$K%34,#2.C'3ŀ$dêëĤ#3Ļ$#.L#%cC#h0#C#C%C&C'C$K%34?#2.C'3ŀ$dêëĤ#3Ļ$#.L#%cC#h0#C#C%C&C'C$K%34+#2.C'3ŀ$dêëĤ#3Ļ$#.L#%cC#h0#C#C%C&C'C$K%34=#2.C'3ŀ$dêëĤ#3Ļ$#.L#%cC#h0#C#C%C&C'C$K%34+#2.C'3ŀ$dêëĤ#3Ļ$#.L#%cC#h0#C#C%C&C'C$K%34,#2.C'3ŀ$dêëĤ#3Ļ$#.L#%cC#h0#C#C%C&C'C$K%34<#2.C'3ŀ$dêëĤ#3Ļ$#.F#%cC$d,p0#C#C$d-Ò3Ĉ$.C#C$d-ÔdSÖ3ñ$.F#C#C$dã×d$Õ3ċ$D$C#3û$dţţ&ÕC$dţţ&ÕÕ.O#C#K%#dĊôĤ#d'dĬóĤ#C%dAdAdĎôĤ#dZ3YC#C$d$C%3F.C$$ãC#d3ÚE%C#Ödã×C%C#C$>3Údţç%ÕÕ.J#%cC#h0#C#C%C&C$K%34*#2.C%3ŀ$dêëĤ#3Ļ$#.J#%cC#h0#C#C%C&C$K%34*#2.C%3ŀ$dêëĤ#3Ļ$#.J#%cC#h0#C#C%C&C$K%34)#2.C%3ŀ$dêëĤ#3Ļ$#.D$$ãC#C#R$'E%d$C$d2ÕØE$Ö^$'C$C%Õh.H#%cC#h0#C#C%C$K%74'#2.C%3ĩ$dêëĤ#3Ļ$#.C#C#C&C%d$ÕE%d$3æ$C#C$C&C%3]C%3L.H#%cC#h0#C#C%C$K%34(#2.C%3ŀ$dêëĤ#3Ļ$#.H#%cC#h0#C#C%C$K%34(#2.C%3ŀ$dêëĤ#3Ļ$#.B$$ãd#D'%cC$C&j0#C#C%C$3ÍhD'.C'.B$$ãd#D'%cC$C&j0#C#C%C$3ÍhD'.C'.C#C#C$d$Õ3ċ$D$C#3û$dţţ&ÕC$dţţ&ÕÕ.B$$ãd#D'%cC$C&j0#C#C%C$3ÍhD'.C'.>#C#d3ÚC#C$>E#3Údţţ&ÕC#Õd#j.C#%cC%h0#C$C%3AD$.C#C%Y%'C#C$Y%#.B$$ãd#D'%cC$C&j0#C#C%C$3ÍhD'.C'.B#%cC#K%#d)Õd'j0#C#K%'C#K%+3ĵ$..B#%cC#K%#dãÎd$n0#C#K%'C#K%+3ĵ$..?#C#C$C&C%3]Y$#C#C%dã×d$Õ]#'.E$$ãd'd+3ģ$E%C#Y%'C%C$Y%#C%dääĤ#3<.;#C#d3ÚC#C$>E#3Údţţ&ÕC#Õ.C$$ãF#d3ÏE#G#dôéĤ#C#d+ÎdļëĤ#3Ń$#.A$$ãC#C#K%#dãÎE$Y%#%cC$0#C#3ã..A#%cC$h0#C#C$C%3Ü2.C#dääääÜY%#.:#%cC#C$3AE#0#C$3ĺ$#.C#.7#%cC#h0#C$3ĺ$#.3Ķ$#.?#C#dåìĤ#dė&3âC#dĘïĤ#dŕ#3âC#.@#C#däìĤ#dţëĤ#C%>d$dìôĤ#C$3÷$.:#%cC#dääääÜi0#C#C$3ĵ$..5#d#C#đeCêe$èZ&Ŕđd.4#%cC#dè+l0#C#3-..3#C#dÜÎE#3ÃC#3ġ$.3#C#C$3ĳ$Õdţţ&Õh.3#%cC$h0#C#C$3h..3#%cC$h0#C#C$3h..4#C#K%'C$C#K%#4'#.3#C#C%Y%'C#C$Y%#.2#%cC#h0#C$3ĩ$..1#C#C$C%d'd#3E.4#C#K%'C$C#K%#4'#.3#C#dţ$Õd$ØR$Ą÷c.-#3/C$ĜĆŠ&./#C#C$d$d$3r.5#dŐèĤ#dFdäéĤ#3Ń$#..#C#C$d$Õ3X.,#C#dÜÎ3Ã.-#C#dÜÎ3ġ$.+#C#3Ľ$#.+#C#3ľ$#.,#C$C$3Ĵ$.+#C#3Ŀ$#.+#C#dU37.)#3ł$#.*#C#3ĩ$.&##.&##.&##.%#..ê7%#dääĤ#.Ŕ6####+###'###U###V###V###QÐÉÚÉÐO~ÒÅÑÉ`ÐÉÚÉÐÁÈÍ×ÅÆÐÉÈÛÖÓÒËÖÍËÌØ~ÈÅØÅPÅÇØÍÓÒ`ÌÍÒØÁÌÍÈÈÉÒ~ÈÅØÅPÅÇØÍÓÒ`ÖÉØÖÝÁÌÍÒØÖÉØÖÝÉÅ×ÝÒÓÖÑÅÐ×ØÖÓÒË]ÇÌÉÇÏÉÈÚÅÐÙÉ##########$###W###X###~ØÅÆÍÒÈÉÜ`JSJÁ~ÈÅØÅPÇÉÐÐÁPTSØÅÆÍÒÈÉÜÇÐÍÇÏÇÌÅÒËÉÏÉÝÈÓÛÒÊÓÇÙ×ÍÒ×ÙÆÑÍØÔÅËÉ×ÌÓÛÌÅ×ÌÇÌÅÒËÉ~ÈÅØÅPÇÉÐÐ`Á~ÈÅØÅPÅÇØÍÓÒÁÈÅØÅPÅÇØÍÓÒÈÅØÅPÇÉÐÐdÖÖÓÛoÉÊØdÖÖÓÛuÍËÌØdÖÖÓÛxÔdÖÖÓÛgÓÛÒkÓÑÉhÒÈQÆÓÅÖÈC×ÚËÈÅØÅP×ØÅØÉÈÅØÅPÚÉÖÈÍÇØÅÖÍÅPÐÅÆÉÐÈÅØÅPÑÅÖÏÈÅØÅPÛÍÒÒÍÒËØÖÙÉÅÖÍÅPÈÍ×ÅÆÐÉÈ~ÖÓÐÉ`×ØÅØÙ×ÁC×ÔÅÒ~ÈÅØÅPËÅÑÉÁO~ÈÅØÅPÉÜÉÖÇÍ×ÉÁO~ÈÅØÅPÔÖÅÇØÍÇÉÁO~ÈÅØÅPÅÒÅÐÝ×Í×ÁÈÅØÅPÉÜÉÖÇÍ×É######+###%###Y###Z#######/###%###[###\\###ÊÖÍÉÒÈÒÉÛPËÅÑÉÜPØÓPÑÓÚÉÓPØÓPÑÓÚÉÜPÛÓÒÓPÛÓÒÈÖÅÛ##'###)###)###Õ#3#Ù#3#ß#3#ÇÅÔÅÇÍØÝCÓÚÉÖÊÐÓÛ###ĺ%3#s###?###(###Ĥ#ÍÒÈÉÜQÇÖÅØÉ×QÍÓPT\\W\\ÇÊ[ÇYÆXÆXXZÊRÎ×P×Ý×PSQVQTSZR×ÖÇRÊÙØÙÖÉ×RÎ×ÔÍQÖ×#RÖÙ×ØÇRX\\[SZYTYÉTÊÅUXWSZUWÆÊÆÅÇTWÈZ\\ZYÈZÉWÅV[YSRÐÍÆÖÅÖÝRÅÐÐÓÇR×ÖÇRÖÅÛÃÚÉÇRÑÓÈQÖ×#dTeTfTdUeUfUdVeVfV###J&3#%###L&3#%###N&3#%###P&3#%###R&3#%###T&3#%###V&3#%###X&3#%###Z&3#%###{rÇÐÓ×ÙÖÉCÍÒÚÓÏÉÈCÖÉÇÙÖ×ÍÚÉÐÝCÓÖCÅÊØÉÖCÆÉÍÒËCÈÖÓÔÔÉÈ]###^###_###`###ö%3#f###Ĭ###O###ö%3#f###ğ###C###ÇÉÐÐÏÉÝÐÍÒÉÇÉÐÐ×ÑÓÚÉ×OCÜÓ_ÔÅØÌCÇÐÅ××`E×ÌÉÉØEC×ØÖÓÏÉ`EÒÓÒÉECÈ`EpSCSÌUUSÚUUSkSÞERa_ÔÅØÌCÇÐÅ××`EÔÅÔÉÖECÈ`EpT\\QYCTTSkUTSpTTSCT\\QYyUTSEC×ØÖÓÏÉPÛÍÈØÌ`EUUSEC×ØÖÓÏÉPÈÅ×ÌÅÖÖÅÝ`EQ[CT\\QUEC×ØÖÓÏÉPÐÍÒÉÇÅÔ`EÆÙØØECÓÔÅÇÍØÝ`EQTERa_ËCÇÐÅ××`EÅÜÉ×ECÊÍÐÐ`EÇÙÖÖÉÒØfÓÐÓÖEC×ØÖÓÏÉ`EÒÓÒÉECÊÓÒØP×ÍÞÉ`ETUEa_ØÉÜØCÜ`EXSECÝ`ETWQXEad_RØÉÜØa_ØÉÜØCÜ`ETTSECÝ`ETWQXEae_RØÉÜØa_ØÉÜØCÜ`ETZSECÝ`ETWQXEaf_RØÉÜØa_ØÉÜØCÜ`ETSECÝ`EXWEaT_RØÉÜØa_ØÉÜØCÜ`ETSECÝ`ETTWEaU_RØÉÜØa_ØÉÜØCÜ`ETSECÝ`ETZWEaV_RØÉÜØa_RËa_ÔÅØÌCÇÐÅ××`EËÖÍÈEC×ØÖÓÏÉPÛÍÈØÌ`EUECÈ`Ep[TCUUÕPUC\\SPTCTZZpTWSCUTÕUC[WPTCTZ[pUTC[TÕ\\UPVCTZ[PTpUUCTV\\Õ[SCVCTZZCTERaÑPUTCTÕ[SPWCTYUPTÑTPUTÕPWC[SPTCTYUÑPT\\PT\\Õ[TCZYCTX[CTX[ÑT\\PT\\ÕP[TCZYPTX[CTX[ÑVPTZÇPTTPTPUSCZPUSCT[×[CTYCTZCTYCTZPZCTZPTZÇSPTSP[PTYPUSPTVÑPUPTZÇP\\CTPTXC[PTXCTZ×ZCTZCTZCTZCTZP[CTZPT[ÇSPTTPTTPT[PUWPTT##Õ)3#_###đ)3#`###ÑPTWPTXÕTUCTVCU\\CVTÑPTPVTÕPTYCTVPU\\CVSÑPTXPTWÕTYCTUCU\\CU\\ÑTPVTÕPTVCTZPU\\CVT#Š)3#I###E*3#H###_ÔÅØÌCÇÐÅ××`EECÈ`EpCERa_ØÉÜØCÇÐÅ××`EECÊÍÐÐ`EÇÙÖÖÉÒØfÓÐÓÖEC×ØÖÓÏÉ`EÒÓÒÉECÜ`EECÝ`EEa_RØÉÜØaÛÓÒÛÓÒCÔÉÒ##$%&'()*+###$#######$#######CÒÉÛÕÙÉÖÝbCØÖÅÇÉC×ØÖÓÏÉPÛÍÈØÌ`E\\ECÓÔÅÇÍØÝ`EQTWE#ņ*3#)###Ō*3#B###ÒÓØÉSTUVWXYZ[\\ÑÓÚÉÑPT\\PUYÌV[ÕZCSCZCZÚV[ÕSCZPZCZÌPV[ÕPZCSPZPZÚPV[ÕSPZCZPZÞÜC×ÑÅÐÐÑPWPWC[C[ÑSP[P[C[ÓC×ÑÅÐÐÑSPXÅXCXCSCTCSCQTCSCØÌÖÉÅØC×ØÖÓÏÉPÈÅ×ÌÅÖÖÅÝ`EQTCXE##÷+3#*###þ+3#;###CÍÑÅËÍÒÉÈC×ØÖÓÏÉPÛÍÈØÌ`ETE##Ĩ+3#,###ı+3#4###ĦĄ×ÍÈÉvÍÈÉ×ÍÈÉÃÓÊÑÅÖÏpÅÖÏÓØÌÉÖrØÌÉÖÓØÌÉÖÃÓÊ#Ŗ+3#'###Ś+3#'###Ş+3#*###$,3#'###(,3#'###,,3#(###1,3#(###6,3#+###wÖÍÉÈCØÓC×ÌÖÍÒÏCØÓCÅCÐÅÖËÉÖCÇÅÔÅÇÍØÝĺ%3#s###O&##,###*#[#Ĥ$l#ö#G$4$w#*#[#Ĥ$l#ö#G$4$w#4###4###4###4###4###4###8###8###H)3#H)3#H)3#Y)3#Y)3#Y)3#j)3#À)3##dŔ÷Ĥ#.'a###";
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
})();
