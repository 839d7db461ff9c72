// The tasks that the class found hardest, each with the wrong answer given most.
const MOST_HARD_TASKS = 6;
/** In the units of a board's picture. */
const BOARD_MARGIN = 20;
const CELL_SIZE = 60;

/**
 * @param {Pupil[]} pupils
 * @param {Task[]} tasks
 * @returns {HTMLElement[]} Nothing if all that was tried was right at once.
 */
function makeHardest(pupils, tasks) {
  const all = tasks.map((task) => {
    const results = pupils.map((pupil) => pupil.results[task.code]).filter(Boolean);
    return {
      task,
      results,
      missed: countOutcomes(results, "wrong", "later"),
      unsolved: countOutcomes(results, "wrong"),
    };
  });
  const hard = all.filter(({ missed }) => missed > 0);
  if (!hard.length) return [];
  hard.sort((one, other) => other.missed - one.missed || other.unsolved - one.unsolved);
  const cards = hard.slice(0, MOST_HARD_TASKS).map(({ task, results, missed, unsolved }) => {
    const card = make(
      "li",
      { "data-hard-task": task.number },
      make("p", {}, make("b", {}, `${say("task", task)}.`), ` ${task.words}`),
    );
    const [reply, count] = commonestReply(results);
    if (task.picture) card.append(make("div", { class: "position" }, drawReply(task, cellsIn(reply))));
    card.append(make("p", {}, say("missed", { missed, unsolved, tried: results.length })));
    if (reply) {
      card.append(make("p", { class: "commonest" }, say("commonest", { reply: describeReply(task, reply), count })));
    }
    return card;
  });
  return [make("p", { class: "title" }, say("hardest")), make("ol", { class: "hardest" }, ...cards)];
}

/**
 * @param {Result[]} results
 * @returns {[string, number]} It and how many gave it. It is empty if none is known.
 */
function commonestReply(results) {
  const counted = new Map();
  for (const { reply } of results) {
    // "19 683" is "19683", and "0,5" is "0.5".
    const key = reply.replace(/\s/g, "").replace(/,/g, ".");
    const [first, count] = counted.get(key) ?? [reply, 0];
    if (reply) counted.set(key, [first, count + 1]);
  }
  return [...counted.values()].sort((one, other) => other[1] - one[1])[0] ?? ["", 0];
}

/**
 * @param {Task} task
 * @param {string} reply
 * @returns {string} With options in their own words, and not as numbers.
 */
function describeReply({ root }, reply) {
  const options = [...root.querySelectorAll("[type=radio],[type=checkbox]")];
  const chosen = reply.split(/[\s,]+/).map((word) => options.find(({ value }) => value === word));
  return chosen.every(Boolean) ? chosen.map(({ labels }) => tidy(labels[0].textContent)).join("; ") : reply;
}

/**
 * @param {Task} task It has a picture.
 * @param {string[]} cells
 * @returns {SVGElement}
 */
function drawReply({ picture }, cells) {
  const drawing = picture.cloneNode(true);
  const add = (tag, attributes) => {
    const shape = document.createElementNS(drawing.namespaceURI, tag);
    for (const [name, value] of Object.entries(attributes)) shape.setAttribute(name, value);
    return drawing.appendChild(shape);
  };
  for (const cell of cells) {
    const index = CELLS.indexOf(cell);
    const left = BOARD_MARGIN + CELL_SIZE * (index % 3);
    const top = BOARD_MARGIN + CELL_SIZE * Math.floor(index / 3);
    add("rect", {
      class: "slip",
      "data-slip": cell,
      x: left + 6,
      y: top + 6,
      width: CELL_SIZE - 12,
      height: CELL_SIZE - 12,
      rx: 8,
    });
    add("text", { class: "slip-sign", x: left + CELL_SIZE / 2, y: top + 41 }).textContent = "?";
  }
  return drawing;
}
