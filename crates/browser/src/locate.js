// The point at which to press an element, or else a description of what is in the way.
(element) => {
  element.scrollIntoView({ block: "nearest", behavior: "instant" });
  // The first box, since the middle of a link that wraps may be outside it.
  const box = element.getClientRects()[0];
  if (!box) return "nothing";
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
  const found = document.elementFromPoint(x, y);
  return (element.closest("label") || element).contains(found) ? { x, y } : found?.cloneNode().outerHTML;
}
