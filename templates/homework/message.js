// The message that a pupil sends. It is stored data: every later release reads version 1.
//
// Its first line is for people. Its code is XOHW, the version, these in the digits of digits.js, and OXHW:
// the name; the page; the time; each task's code, outcome and first wrong answer; a check sum.

/**
 * @typedef {object} Work
 * @property {string} name
 * @property {string} page
 * @property {number} time Of handing in, in seconds since 1970.
 * @property {string[]} codes Of all its tasks, tried or not.
 * @property {Results} results
 */

const MESSAGE_VERSION = "1";
const CODE_START = "XOHW";
const CODE_END = "OXHW";
/** It stands before the name in any language, so a message is known even if all its code was cut off. */
const NAME_SIGN = "X·O";
const PAGE_LENGTH = 5;
const SUM_LENGTH = 5;
const NAME_SIGNS = " аеиноврлксмтдяьгйпучбшюызхжцфАБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯёщъэ";
const REPLY_SIGNS = "0123456789 ,./-";
const CELLS = ["A1", "B1", "C1", "A2", "B2", "C2", "A3", "B3", "C3"];
/** How a wrong answer is written after its outcome. */
const REPLY_FORMS = ["none", "cells", "text"];
/** A message of up to 20 tasks is shorter than 400 signs. */
const ROOM_PER_TASK = 20;
const LEAST_ROOM = 400;

/**
 * @param {string} reply
 * @returns {string[]} The cells that it lists, or none if it is anything else.
 */
function cellsIn(reply) {
  const words = reply.split(/[\s,]+/);
  return words.every((word) => CELLS.includes(word)) ? words : [];
}

/**
 * @param {string} name
 * @param {Task[]} tasks
 * @param {Results} results
 * @returns {string}
 */
function writeMessage(name, tasks, results) {
  const heading = `${say("message")} ${NAME_SIGN} «${plainWords(name, 60)}»`;
  const head =
    packText(name, NAME_SIGNS) + digest(lesson.pageName, PAGE_LENGTH) + packNumber(Math.floor(Date.now() / 1000));
  const parts = tasks.map(({ code }) => code + packResult(outcomeOf(results[code]), results[code]?.reply));
  const write = (title) => {
    const body = MESSAGE_VERSION + head + parts.join("");
    return [heading, title, CODE_START + body + digest(body, SUM_LENGTH) + CODE_END].filter(Boolean).join("\n");
  };
  const room = Math.max(LEAST_ROOM, ROOM_PER_TASK * tasks.length);
  const titled = write(plainWords(lesson.title, 30));
  if (titled.length < room) return titled;

  // The title gives way first, and then the longest wrong answers. Outcomes never do.
  let excess = write("").length - room;
  for (const index of [...parts.keys()].sort((one, other) => parts[other].length - parts[one].length)) {
    if (excess < 0) break;
    const { code } = tasks[index];
    const bare = code + packResult(outcomeOf(results[code]), "");
    excess -= parts[index].length - bare.length;
    parts[index] = bare;
  }
  return write("");
}

/**
 * @param {string} text
 * @param {number} length
 * @returns {string} Only its letters, digits and inner hyphens, which any messenger leaves alone.
 */
function plainWords(text, length) {
  const signs = [...(text.match(/[\p{L}\p{M}\p{N}]+(-\p{L}+)*/gu) ?? []).join(" ")];
  return signs.slice(0, length).join("") + (signs.length > length ? "…" : "");
}

/**
 * @param {string} outcome
 * @param {string | undefined} reply
 * @returns {string}
 */
function packResult(outcome, reply) {
  const kind = (form) => packNumber(OUTCOMES.indexOf(outcome) + OUTCOMES.length * REPLY_FORMS.indexOf(form));
  if (!reply) return kind("none");
  const cells = cellsIn(reply);
  if (!cells.length) return kind("text") + packText(reply, REPLY_SIGNS);
  return kind("cells") + packNumber(cells.reduce((bits, cell) => bits | (1 << CELLS.indexOf(cell)), 0));
}

/**
 * @param {string} code What stands between the start and the end.
 * @returns {Work | undefined} Nothing if it is not whole.
 */
function readWork(code) {
  const body = code.slice(0, -SUM_LENGTH);
  if (!body.startsWith(MESSAGE_VERSION) || !code.endsWith(digest(body, SUM_LENGTH))) return;
  const read = unpacker(body.slice(MESSAGE_VERSION.length));
  try {
    const work = {
      name: tidy(read.text(NAME_SIGNS)),
      page: read.take(PAGE_LENGTH),
      time: read.number(),
      codes: [],
      results: {},
    };
    while (!read.isDone()) {
      const taskCode = read.take(CODE_LENGTH);
      const kind = read.number();
      const outcome = OUTCOMES[kind % OUTCOMES.length];
      const reply = readReply(read, REPLY_FORMS[Math.floor(kind / OUTCOMES.length)]);
      work.codes.push(taskCode);
      if (outcome !== "none") work.results[taskCode] = { outcome, reply, time: work.time };
    }
    return work;
  } catch {
    return;
  }
}

/**
 * @param {ReturnType<typeof unpacker>} read
 * @param {string} form
 * @returns {string}
 */
function readReply(read, form) {
  if (form === "none") return "";
  if (form === "text") return read.text(REPLY_SIGNS);
  const bits = read.number();
  return CELLS.filter((_, index) => bits & (1 << index)).join(", ");
}
