(() => {
const script = document.currentScript;
const page = document.documentElement;
page.classList.add("js");
document.addEventListener("DOMContentLoaded", () => {
if (document.querySelector("script[data-phrases]:not([data-ran])")) page.classList.remove("js");
tieWordsToPictures();
});
if (script.hasAttribute("data-offline") && location.protocol !== "file:" && navigator.serviceWorker) {
addEventListener("load", () => navigator.serviceWorker.register(new URL("../sw.js", script.src)).catch(() => {}));
}
function tieWordsToPictures() {
const pictures = new Map();
const light = document.createElementNS("http://www.w3.org/2000/svg", "path");
light.setAttribute("class", "pointed");
for (const parent of document.querySelectorAll(".prose")) {
for (const section of sections(parent)) {
let latest = section.flatMap(picturesIn)[0];
for (const block of latest ? section : []) {
for (const span of wrapCoordinates(block)) pictures.set(span, nearestPicture(span, block) || latest);
latest = picturesIn(block).pop() || latest;
}
}
}
const point = ({ target }) => {
light.remove();
if (!pictures.has(target)) return;
const [column, row] = target.textContent;
light.setAttribute("d", `M${24 + ("ABC\u0410\u0412\u0421".indexOf(column) % 3) * 60} ${row * 60 - 36}h52v52h-52z`);
pictures.get(target).querySelector(".grid").before(light);
};
for (const span of pictures.keys()) {
span.onclick = span.onmouseenter = point;
span.onmouseleave = () => light.remove();
}
}
function picturesIn(element) {
return [...element.querySelectorAll(".position svg[role=img]")];
}
function nearestPicture(span, block) {
let part = span;
while (part !== block && !picturesIn(part).length) part = part.parentNode;
const found = picturesIn(part);
return found.find((picture) => span.compareDocumentPosition(picture) & Node.DOCUMENT_POSITION_FOLLOWING) || found.pop();
}
function sections(parent) {
const found = [[]];
for (const block of parent.children) {
if (/^H[1-6]$/.test(block.tagName)) found.push([]);
else if (!block.matches(".tool,.footnotes,script")) found[found.length - 1].push(block);
}
return found;
}
function wrapCoordinates(block) {
const walker = document.createTreeWalker(block, NodeFilter.SHOW_TEXT);
const spans = [];
while (walker.nextNode()) {
const node = walker.currentNode;
const match = /(^|[^\p{L}\d])[ABC\u0410\u0412\u0421][1-3](?![\p{L}\d])/u.exec(node.data);
if (!match || node.parentNode.closest("a,pre,svg,style,script,.coordinate")) continue;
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
