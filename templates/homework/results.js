// How a task went, and whose results are whose.

/**
 * @typedef {object} Result
 * @property {"first" | "later" | "wrong" | "seen"} outcome "seen": not tried, but its answer was unfolded.
 * @property {string} reply The first wrong answer, or nothing.
 * @property {number} [time] In the teacher's store, that of the message which first told of the task.
 */

/** @typedef {Record<string, Result>} Results By the task's code. */
/** @typedef {{name: string, results: Results}} Pupil */

/** A message holds an outcome as its place in this list. */
const OUTCOMES = ["none", "first", "later", "wrong"];

/**
 * @param {Result | undefined} result
 * @returns {"first" | "later" | "wrong" | "none"}
 */
function outcomeOf(result) {
  return OUTCOMES.includes(result?.outcome) ? result.outcome : "none";
}

/**
 * @param {Result | undefined} result
 * @returns {boolean}
 */
function isSolved(result) {
  return ["first", "later"].includes(result?.outcome);
}

/**
 * The first attempt stands: what follows can only turn a wrong answer into "right later".
 * @param {Result | undefined} earlier
 * @param {Result} next
 * @returns {Result}
 */
function combine(earlier, next) {
  if (!earlier) return next;
  if (isSolved(earlier) || next.outcome === "seen") return earlier;
  return { ...earlier, outcome: isSolved(next) ? "later" : "wrong", reply: earlier.reply || next.reply };
}

/**
 * @param {Results} results
 * @param {Results} added Those that came after.
 */
function addResults(results, added) {
  for (const [code, result] of Object.entries(added)) results[code] = combine(results[code], result);
}

/**
 * @param {string} typed
 * @returns {string} On one line, with single spaces and nothing invisible.
 */
function tidy(typed) {
  return typed
    .normalize()
    .replace(/[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069]/g, "")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim();
}

/**
 * @param {string} name
 * @returns {string} The same for names that differ only in case, spaces or ё.
 */
function nameKey(name) {
  return name.toLowerCase().replace(/ё/g, "е").replace(/\s/g, "");
}

/**
 * @param {Pupil[]} pupils
 * @param {string} name
 * @returns {Pupil | undefined}
 */
function findPupil(pupils, name) {
  const key = nameKey(name);
  return pupils.find((pupil) => nameKey(pupil.name) === key);
}

/**
 * @param {any} stored
 * @returns {Results} Without what is damaged.
 */
function restoreResults(stored) {
  return Object.fromEntries(Object.entries(stored ?? {}).filter(([, result]) => typeof result?.reply === "string"));
}

/**
 * @param {any} stored
 * @returns {Pupil[]} Without what is damaged.
 */
function restorePupils(stored) {
  const named = Array.isArray(stored) ? stored.filter((pupil) => typeof pupil?.name === "string") : [];
  return named.map((pupil) => ({ ...pupil, results: restoreResults(pupil.results) }));
}
