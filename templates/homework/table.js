// The class's table: a row for each pupil and a column for each task.

/**
 * @param {Result[]} results With gaps for what was not tried.
 * @param {...string} outcomes
 * @returns {number}
 */
function countOutcomes(results, ...outcomes) {
  return results.filter((result) => outcomes.includes(outcomeOf(result))).length;
}

/**
 * @param {Pupil[]} pupils
 * @param {Task[]} tasks
 * @returns {HTMLElement[]} The table's parts.
 */
function makeTableParts(pupils, tasks) {
  const column = (content) => make("th", { scope: "col" }, content);
  const taskColumn = (task) => column(makeTaskButton(task, `${say("task", task)}. ${task.words}`));
  const head = make("tr", {}, column(say("pupil")), ...tasks.map(taskColumn), column(say("solved")));
  const body = make("tbody");
  for (const { name, results } of pupils) {
    const own = tasks.map(({ code }) => results[code]);
    const total = make("td", {}, countOutcomes(own, "first", "later"));
    body.append(
      make("tr", { "data-pupil": name }, make("th", { scope: "row" }, name), ...own.map(makeOutcomeCell), total),
    );
  }
  const atOnce = tasks.map(({ code }) => {
    const everyones = pupils.map(({ results }) => results[code]);
    return make("td", {}, countOutcomes(everyones, "first"));
  });
  const foot = make("tr", {}, make("th", { scope: "row" }, say("at_once")), ...atOnce, make("td"));
  const caption = make("caption", {}, say("caption", { count: pupils.length }));
  return [caption, make("thead", {}, head), body, make("tfoot", {}, foot)];
}

/**
 * The stylesheet draws the sign.
 * @param {Result | undefined} result
 * @returns {HTMLElement}
 */
function makeOutcomeCell(result) {
  const outcome = outcomeOf(result);
  const sign = make("span", { "data-result": outcome, "aria-hidden": "true" });
  return make("td", { "data-outcome": outcome }, sign, make("span", { class: "spoken" }, say(outcome)));
}

/** @returns {HTMLElement} */
function makeLegend() {
  const entry = (outcome) => make("span", {}, make("span", { "data-result": outcome }), ` ${say(outcome)}`);
  return make("p", { class: "key", "aria-hidden": "true" }, ...["first", "later", "wrong", "none"].map(entry));
}
