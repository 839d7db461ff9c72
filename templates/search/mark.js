// Joins search.js. It marks the found words in the section that a result opens, and brings the best into view.
(() => {
  // What a result leaves for the page that it opens. On seeing it there, loader.js loads this script.
  const KEY = "krestikiFound";
  const UNREAD = "details,dialog,math,nav,noscript,script,select,style,svg,textarea,button,[hidden],.imprint";
  const INLINE = "a,b,em,i,mark,s,span,strong,u";
  const LETTER = /[\p{Alphabetic}\p{N}]/u;
  // In characters: words this near to each other are one find.
  const NEAR = 90;

  // The same for each address that a host may give to a page.
  const pageOf = ({ pathname }) =>
    decodeURI(pathname)
      .toLowerCase()
      .replace(/(\/index)?(\.html)?\/?$/, "");
  const plain = (text) => text.replace(/\s/g, " ");

  // The text from `start` to the next heading, and where in it each node begins.
  function sectionFrom(start) {
    const section = { text: "", pieces: [] };
    let isInside = false;
    const read = (node) => {
      if (node.nodeType === Node.TEXT_NODE && isInside) {
        section.pieces.push({ node, at: section.text.length });
        section.text += plain(node.data);
      }
      if (!node.matches || node.matches(UNREAD)) return;
      // The title stands within the top section.
      const isTitle = node.matches("h1") && start.contains(node);
      if (node === start || (node.matches("h1[id],h2[id],h3[id],h4[id],h5[id],h6[id]") && !isTitle)) {
        isInside = node === start;
      }
      const gap = node.matches(INLINE) ? "" : " ";
      section.text += gap;
      node.childNodes.forEach(read);
      section.text += gap;
    };
    read(document.body);
    return section;
  }

  // `words` holds, for each word of the query, the forms in which the section has it.
  function hitsIn(text, words) {
    const hits = [];
    for (const [word, forms] of words.entries()) {
      for (const form of forms.map(plain)) {
        for (let start = text.indexOf(form); start >= 0; start = text.indexOf(form, start + 1)) {
          const end = start + form.length;
          if (!LETTER.test(text.charAt(start - 1) + text.charAt(end))) hits.push({ word, start, end });
        }
      }
    }
    hits.sort((a, b) => a.start - b.start || b.end - a.end);
    let reached = 0;
    return hits.filter(({ start, end }) => start >= reached && (reached = end));
  }

  // A word may lie in several nodes. Gives the first of its marks.
  function wrap({ start, end }, pieces) {
    const within = pieces.filter(({ node, at }) => at < end && at + node.length > start);
    const marks = within.map(({ node, at }) => {
      const range = new Range();
      range.setStart(node, Math.max(start - at, 0));
      range.setEnd(node, Math.min(end - at, node.length));
      const mark = Object.assign(document.createElement("mark"), { className: "found-word" });
      range.surroundContents(mark);
      return mark;
    });
    return marks[0];
  }

  function markFound() {
    const left = sessionStorage[KEY];
    sessionStorage.removeItem(KEY);
    const { page, words } = JSON.parse(left || "{}");
    if (page !== pageOf(location)) return;
    for (const old of document.querySelectorAll(".found-word")) old.replaceWith(...old.childNodes);
    const target = document.querySelector(":target");
    const { text, pieces } = sectionFrom(target || document.querySelector("main") || document.body);
    const hits = hitsIn(text, words);
    // From the end, so that the places of the earlier ones hold.
    for (const hit of [...hits].reverse()) hit.mark = wrap(hit, pieces);

    const shown = hits.filter(({ mark }) => mark.offsetWidth);
    const wordsNear = ({ start }) =>
      new Set(shown.filter((hit) => hit.start >= start && hit.start < start + NEAR).map(({ word }) => word)).size;
    const counts = shown.map(wordsNear);
    const best = shown[counts.indexOf(Math.max(...counts))]?.mark;
    if (!best) return;
    target?.scrollIntoView({ behavior: "instant" });
    const { top, right, bottom } = best.getBoundingClientRect();
    const isInView = top >= 0 && bottom < innerHeight * 0.85 && right < innerWidth;
    best.scrollIntoView({ behavior: "instant", block: isInView ? "nearest" : "center" });
  }

  // Storage may be refused. A result then just opens at its section.
  function attempt(action) {
    try {
      action();
    } catch {}
  }

  addEventListener("click", ({ target }) => {
    const link = target.closest?.("a[data-words]");
    if (!link) return;
    attempt(
      () => (sessionStorage[KEY] = JSON.stringify({ page: pageOf(link), words: JSON.parse(link.dataset.words) })),
    );
    // A link within this page loads nothing anew.
    if (link.hash && link.pathname === location.pathname && !location.search) setTimeout(attempt, 0, markFound);
  });
  attempt(markFound);
})();
