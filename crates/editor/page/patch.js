// Shows an edit in the preview without loading the page anew. Joined with frame.js.

/**
 * Changes in this page what differs between two sources of its body. What its scripts did elsewhere stays.
 * @param {string} oldHtml
 * @param {string} newHtml
 */
function patchPage(oldHtml, newHtml) {
  // These offsets move with every key, and would make all later parts differ.
  const bodyOf = (html) =>
    new DOMParser().parseFromString(html.replace(/ data-from="\d+"/g, ""), "text/html").body;
  patchNode(document.body, bodyOf(oldHtml), bodyOf(newHtml));
}

/**
 * @param {ChildNode} shown
 * @param {ChildNode} before What it was made from.
 * @param {ChildNode} after
 */
function patchNode(shown, before, after) {
  if (before.isEqualNode(after)) return;
  const [children, olds, news] = [shown, before, after].map((node) => [...node.childNodes]);
  const isIntact = olds.every((old, index) => children[index]?.nodeName === old.nodeName);
  if (!(shown instanceof Element) || before.nodeName !== after.nodeName || !isIntact) return shown.replaceWith(after);

  for (const name of [...before.getAttributeNames(), ...after.getAttributeNames()]) {
    if (before.getAttribute(name) === after.getAttribute(name)) continue;
    if (after.hasAttribute(name)) shown.setAttributeNode(after.getAttributeNode(name).cloneNode());
    else shown.removeAttribute(name);
  }
  // With the equal children at the end set aside, the others pair up from the start.
  while (olds.length && news.length && olds[olds.length - 1].isEqualNode(news[news.length - 1])) {
    olds.pop();
    news.pop();
  }
  for (const added of news.slice(olds.length)) shown.insertBefore(added, children[olds.length] ?? null);
  olds.forEach((old, index) => {
    if (news[index]) patchNode(children[index], old, news[index]);
    else children[index].remove();
  });
}
