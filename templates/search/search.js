// The search: from the field's text to links. It reads the index that the build's `search` module writes.
(() => {
  const FORMAT = 1;
  // What one query may download, in gzipped bytes. This script and the catalogue come on top.
  const BUDGET = 87000;
  const BUDGET_FOR_WORDS = 62000;
  const BUDGET_FOR_GUESSES = 32000;
  const MOST_AT_ONCE = 10;
  const MOST_WORDS = 12;
  const EXCERPT = 150;
  // A download waits this long for the next key.
  const PAUSE_MS = 250;
  const WORD = /[\p{Alphabetic}\p{N}\u0300-\u036f\u00ad]+/gu;
  const COLUMNS = { "\u0430": "a", "\u0431": "b", "\u0432": "b", "\u0441": "c", "\u0446": "c" };

  const here = document.currentScript.src;
  const root = document.querySelector("[data-search]");
  const field = root.querySelector("input");
  const status = root.querySelector("[aria-live]");
  const list = element("ol");
  const more = Object.assign(element("button"), { type: "button", hidden: true });
  const panel = Object.assign(element("div", status, list, more), { className: "found" });
  const files = new Map();
  let catalogueName = `search-${root.dataset.search}.js`;
  let turns = 0;

  function element(tag, ...children) {
    const made = document.createElement(tag);
    made.append(...children);
    return made;
  }

  // A file that is missing, cut short or not a script leaves nothing found.
  function load(name) {
    const fetched = (resolve, reject) => {
      const script = element("script");
      script.src = new URL(name, here);
      script.onload = script.onerror = () => {
        script.remove();
        if (script.found) return resolve(script.found);
        files.delete(name);
        reject(new Error(`${name} did not load`));
      };
      document.head.append(script);
    };
    if (!files.has(name)) files.set(name, new Promise(fetched));
    return files.get(name);
  }

  const fileOf = ([, hash]) => `search-part.${hash}.js`;
  const weightOf = (parts) => [...parts].reduce((sum, [, , weight]) => sum + weight, 0);
  // Parts are listed in order, each by the first stem or entry in it.
  const partWith = (parts, key) => parts.reduce((found, part) => (part[0] <= key ? part : found), parts[0]);

  function fold(word) {
    return word.normalize().toLowerCase().replace(/[\u0300-\u036f\u00ad]/g, "").replace(/\u0451/g, "\u0435");
  }

  // Each word of a text, and each number that is written in groups, as the build's `numbers` module joins them.
  function tokensOf(text, { groupSigns, mostGroups }) {
    const tokens = [];
    let groups = [];
    for (const { 0: written, index: start } of text.matchAll(WORD)) {
      const token = { folded: fold(written), start, end: start + written.length };
      const goesOn = /^\d{3}$/.test(written) && groups[0]?.end === start - 1 && groupSigns.includes(text[start - 1]);
      groups = goesOn ? groups.slice(0, mostGroups - 1) : [];
      groups = groups.map((run) => ({ ...token, folded: run.folded + written, start: run.start, isJoined: true }));
      tokens.push(token, ...groups);
      if (/^\d{1,3}$/.test(written)) groups.unshift(token);
    }
    return tokens.sort((a, b) => a.start - b.start || b.end - a.end);
  }

  // The rules come with the index, so they are those that it was made by.
  function stemmer({ endings, shortestStem, shortWords, caseEndings }) {
    const rules = endings.split(" ").map((rule) => rule.split(">"));
    const known = new Map();
    const stem = (word) => {
      if (/^.[1-3]$/.test(word)) return (COLUMNS[word[0]] || word[0]) + word[1];
      const fits = ([ending, rest = ""]) => word.endsWith(ending) && word.length - ending.length + rest.length >= shortestStem;
      const [ending, rest = ""] = (word.length > shortestStem && rules.find(fits)) || [];
      return ending ? stem(word.slice(0, -ending.length) + rest) : word;
    };
    // The stems that a word would have if it broke off within an ending.
    const guesses = (word) =>
      rules.flatMap(([ending]) => [1, 2].filter((typed) => typed < ending.length && word.endsWith(ending.slice(0, typed))).map((typed) => stem(word + ending.slice(typed))));
    const families = shortWords.split(" ").map((pair) => {
      const [whole, base] = pair.split(">");
      return [whole, ...caseEndings.split(" ").map((ending) => base + ending)];
    });
    // A word's own stem, and those of its forms that the rules cannot reach.
    const stemsOf = (word) => [word, ...(families.find((forms) => forms.includes(word)) || [])].map(stem);
    return { guesses, stemsOf, stem: (word) => known.get(word) || known.set(word, stem(word)).get(word) };
  }

  // `match` is 1 for a word's own stem, and less for one that it may yet become. Only the last word may be unfinished.
  function wordsOf(query, tokens, catalogue, { stemsOf, guesses }) {
    const words = tokens.slice(0, MOST_WORDS).map(({ folded: typed, end }) => {
      const [own, ...kin] = stemsOf(typed);
      const isOpen = end === query.length;
      const guessed = isOpen ? guesses(typed) : [];
      const mayBecome = (other) => isOpen && (other.startsWith(typed) || guessed.includes(other));
      return { typed, own, kin, isOpen, guessed, match: (other) => (other === own || kin.includes(other) ? 1 : mayBecome(other) ? 0.45 : 0) };
    });
    return words.filter(({ typed }) => typed && typed.length <= catalogue.longestWord);
  }

  // Of a long query on a large site only the longest words count, and of a short beginning only the first stems.
  function choose(words, { stems }) {
    const parts = new Set();
    const take = (part, budget) => parts.has(part) || ((!parts.size || weightOf([...parts, part]) <= budget) && parts.add(part));
    const counted = [...words].sort((a, b) => b.typed.length - a.typed.length).filter(({ own }) => take(partWith(stems, own), BUDGET_FOR_WORDS));
    for (const stem of counted.flatMap(({ kin }) => kin)) take(partWith(stems, stem), BUDGET_FOR_WORDS);
    const budget = Math.min(BUDGET_FOR_WORDS, BUDGET_FOR_GUESSES * counted.length);
    for (const { typed, guessed } of counted.filter(({ isOpen }) => isOpen)) {
      const holding = [typed, ...guessed].map((stem) => partWith(stems, stem));
      [...holding, ...stems.filter(([first]) => first.startsWith(typed))].forEach((part) => take(part, budget));
    }
    return [counted, [...parts]];
  }

  // The entries that have every word, best first. A rare word counts for more.
  function rank(words, lists, { entries }) {
    const rows = lists.flatMap((text) => text.split(" ").map((row) => row.split(":")));
    const entriesWith = (word) => {
      const weights = new Map();
      for (const [stem, postings] of rows) {
        const match = word.match(stem);
        let entry = -1;
        for (const [, skipped, weight] of match ? postings.matchAll(/([\da-z]*)([A-Z])/g) : []) {
          entry += 1 + parseInt(skipped || "0", 36);
          weights.set(entry, Math.max(weights.get(entry) || 0, match * (weight.charCodeAt(0) - 65)));
        }
      }
      return weights;
    };
    const all = words.map(entriesWith);
    const score = (entry) => all.reduce((sum, weights) => sum + weights.get(entry) * Math.log(1 + entries / weights.size), 0);
    const found = [...all[0].keys()].filter((entry) => all.every((weights) => weights.has(entry)));
    return found.map((entry) => [entry, score(entry)]).sort((a, b) => b[1] - a[1] || a[0] - b[0]).map(([entry]) => entry);
  }

  // In the parts of text, Russian letters have changed places with their stand-ins.
  function unswapped(entry, { standIns }) {
    const swap = (sign) => standIns[sign.charCodeAt(0) - 0x430] || (standIns.includes(sign) ? String.fromCharCode(0x430 + standIns.indexOf(sign)) : sign);
    return JSON.parse(JSON.stringify(entry).replace(/./g, swap));
  }

  function hitsIn(text, words, catalogue, stem) {
    return tokensOf(text, catalogue).flatMap(({ folded, start, end }) => {
      const own = stem(folded);
      return words.filter((word) => word.match(own)).map((word) => ({ word, match: word.match(own), start, end }));
    });
  }

  // How much of the query some hits cover.
  function coverage(hits) {
    const best = new Map();
    for (const { word, match } of hits) best.set(word, Math.max(best.get(word) || 0, match));
    return [...best.values()].reduce((sum, match) => sum + match, 0);
  }

  // The first of the best.
  function bestOf(items, score) {
    const scores = items.map(score);
    return items[scores.indexOf(Math.max(...scores))];
  }

  function excerpt(text, hits) {
    const around = (hit) => coverage(hits.filter(({ start }) => start >= hit.start && start < hit.start + EXCERPT * 0.6));
    const focus = bestOf(hits.slice(0, 100), around)?.start || 0;
    const spaceFrom = (at, limit) => Math.min(at + `${text.slice(at)} `.search(/\s/), limit);
    let at = focus < EXCERPT / 3 ? 0 : spaceFrom(focus - EXCERPT / 3, focus - 1) + 1;
    const last = Math.min(spaceFrom(at + EXCERPT, at + EXCERPT * 1.3), text.length);
    const made = Object.assign(element("span", at ? "\u2026" : ""), { className: "excerpt" });
    for (const { start, end } of hits) {
      if (start < at || end > last) continue;
      made.append(text.slice(at, start), element("mark", text.slice(start, end)));
      at = end;
    }
    made.append(text.slice(at, last), last < text.length ? "\u2026" : "");
    return made;
  }

  // The section with most of the query. Among equals: one with what the title lacks, then one with more in its heading.
  function bestSection(title, sections, words, hits) {
    const inTitle = hits(title);
    // A title that says it all heads the top of the page. It yields to a heading that does too, unless it says no more.
    const isAllInTitle = words.every((word) => inTitle.some((hit) => hit.word === word));
    const isTitleExact = inTitle.length >= title.match(WORD)?.length;
    return bestOf(sections, (section) => {
      const isHeadedByTitle = isAllInTitle && section === sections[0];
      const [above, below] = [isHeadedByTitle ? inTitle : hits(section[1]), hits(section[2])];
      const last = isHeadedByTitle ? (isTitleExact ? 3 : -1) : Math.min(below.length, 2);
      const ranks = [coverage([...above, ...below]), coverage([...inTitle, ...above, ...below]), coverage(above), last];
      return ranks.reduce((score, rank) => score * 1000 + rank);
    });
  }

  function result([url, title, written], words, hits) {
    const sections = written[0]?.[0] === "" ? written : [["", "", ""], ...written];
    const best = bestSection(title, sections, words, hits);
    const [fragment, heading] = best;
    const text = sections.slice(sections.indexOf(best)).map(([, , text]) => text).find(Boolean) || "";
    const link = element("a", element("b", title), heading && ` \u203a ${heading}`, " ", excerpt(text, hits(text)));
    link.href = new URL(`../${url}${fragment}`, here);
    // For mark.js: each word's forms in the section.
    const whole = `${fragment ? heading : title}\n${best[2]}`;
    const found = hits(whole);
    const formsOf = (word) => new Set(found.filter((hit) => hit.word === word).map(({ start, end }) => whole.slice(start, end)));
    link.dataset.words = JSON.stringify(words.map((word) => [...formsOf(word)]));
    return element("li", link);
  }

  // Gives a function that makes the next results, and the number of them all. `fetchAll` loads parts.
  async function find(query, catalogue, fetchAll) {
    const stemming = stemmer(catalogue);
    const tokens = tokensOf(query, catalogue);
    let reached = 0;
    const joined = tokens.filter(({ start, end }) => start >= reached && (reached = end));
    const stemParts = new Set();
    let words, left = [];
    // Digits in groups are one number or, if no page has that, several.
    for (const reading of [joined, tokens.filter(({ isJoined }) => !isJoined)]) {
      words = wordsOf(query, reading, catalogue, stemming);
      if (!words.length || !catalogue.stems.length) break;
      const [counted, parts] = choose(words, catalogue);
      if (stemParts.size && weightOf(new Set([...stemParts, ...parts])) > BUDGET_FOR_WORDS) break;
      parts.forEach((part) => stemParts.add(part));
      left = rank(counted, await fetchAll(parts), catalogue);
      if (left.length || joined.length === tokens.length) break;
    }
    const hits = (text) => hitsIn(text, words, catalogue, stemming.stem);
    let spent = weightOf(stemParts);
    const next = async () => {
      const partOf = (entry) => partWith(catalogue.texts, entry);
      const batch = left.slice(0, MOST_AT_ONCE);
      while (batch.length > 1 && spent + weightOf(new Set(batch.map(partOf))) > BUDGET) batch.pop();
      const texts = await fetchAll(batch.map(partOf));
      left.splice(0, batch.length);
      spent = 0;
      return batch.map((entry, index) => result(unswapped(texts[index][entry - partOf(entry)[0]], catalogue), words, hits));
    };
    return [next, left.length];
  }

  function show(message, items = []) {
    status.textContent = message;
    list.textContent = "";
    list.append(...items);
    list.setAttribute("aria-busy", false);
    more.hidden = true;
  }

  async function search(isRetry) {
    const turn = ++turns;
    const query = field.value;
    root.classList.toggle("open", Boolean(query.trim()) && root.contains(document.activeElement));
    if (!query.trim()) return show("");
    list.setAttribute("aria-busy", true);
    let pause;
    // Never settles if the reader has typed on.
    const ifCurrent = (value) => (turn === turns ? value : new Promise(() => {}));
    const fetchAll = async (parts) => {
      const names = parts.map(fileOf);
      if (!names.every((name) => files.has(name))) await (pause = pause || new Promise((resolve) => setTimeout(resolve, PAUSE_MS))).then(ifCurrent);
      return Promise.all(names.map(load)).then(ifCurrent);
    };
    const fail = () => {
      if (turn !== turns) return;
      if (isRetry) return show(root.dataset.failed);
      // The catalogue may be of an edition whose parts are gone.
      catalogueName = catalogueName.replace(/(\?.*)?$/, `?${Date.now()}`);
      search(true);
    };
    try {
      const catalogue = await load(catalogueName).then(ifCurrent);
      // The browser may hold a catalogue that an earlier release wrote.
      if (catalogue.format !== FORMAT || !catalogue.groupSigns) return fail();
      const { strings } = catalogue;
      const [next, count] = await find(query, catalogue, fetchAll);
      const items = await next().then(ifCurrent);
      // With the query in it, since a live region does not repeat itself.
      const fill = (_, name) => (name === "count" ? count : query.trim());
      show((count ? strings.found : strings.nothing).replace(/\{(count|query)\}/g, fill), items);
      panel.scrollTop = 0;
      list.setAttribute("aria-label", strings.results);
      more.textContent = strings.more;
      more.hidden = items.length === count;
      const showMore = async () => {
        more.onclick = null;
        const added = await next();
        list.append(...added);
        added[0].firstChild.focus();
        more.hidden = list.children.length === count;
        more.onclick = () => showMore().catch(fail);
      };
      more.onclick = () => showMore().catch(fail);
    } catch {
      fail();
    }
  }

  const close = () => root.classList.remove("open");
  root.addEventListener("keydown", (event) => {
    const stops = [field, ...panel.querySelectorAll("a,button:not([hidden])")];
    const step = { ArrowDown: 1, ArrowUp: -1, Enter: Number(event.target === field) }[event.key];
    if (event.isComposing || !(step || event.key === "Escape")) return;
    event.preventDefault();
    if (step) return stops[stops.indexOf(event.target) + step]?.focus();
    if (event.target === field) field.value = "";
    field.focus();
    search();
  });
  field.addEventListener("input", () => search());
  field.addEventListener("focus", () => root.classList.toggle("open", Boolean(field.value.trim())));
  // Safari gives no focus to a link that is tapped, so losing it to nothing must not close the list.
  root.addEventListener("focusout", ({ relatedTarget }) => relatedTarget && !root.contains(relatedTarget) && close());
  addEventListener("pointerdown", ({ target }) => root.contains(target) || close());
  list.addEventListener("click", close);

  list.toggleAttribute("data-search-results");
  root.append(panel);
  search();
})();
