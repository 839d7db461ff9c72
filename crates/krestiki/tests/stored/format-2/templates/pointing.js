// Fetched by page.js. In a single file it stands in the head instead.
(() => {
  if (document.body) tieWordsToPictures();
  else addEventListener("DOMContentLoaded", tieWordsToPictures);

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
      if (!match || node.parentNode.closest("a,pre,svg,style,script,.tool,.coordinate,[role=status]")) continue;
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
