// Finds pupils' messages in a chat, whatever stands around them and however their lines were wrapped or quoted.

/**
 * @typedef {object} Found
 * @property {Work} [work] If it is whole.
 * @property {"cut" | "newer"} [fault] If it is not.
 * @property {string} name Empty if that is lost too.
 */

/** What wrapping and quoting put inside a code. */
const GAP = "\\s>|\\-";
const gapped = (word) => [...word].join(`[${GAP}]*`);
const CHAT_PARTS = new RegExp(
  [
    `${NAME_SIGN}[${GAP}]*«(?:(?<whole>[^«»]{0,120})»|(?<begun>.{0,60}?)$)`,
    `${gapped(CODE_START)}(?<code>[${DIGITS}${GAP}]*)(?<end>${gapped(CODE_END)})?`,
    `(?<tail>${gapped(CODE_END)})`,
  ].join("|"),
  "gm",
);

/**
 * @param {string} chat
 * @returns {Found[]} In the chat's order.
 */
function findMessages(chat) {
  const found = [];
  // The latest message, while its end has not been seen.
  let unfinished;
  let awaitsCode = false;
  for (const { groups } of chat.replace(/\p{Cf}/gu, "").matchAll(CHAT_PARTS)) {
    const heading = groups.whole ?? groups.begun;
    const isCode = groups.code !== undefined;
    if (heading !== undefined || !unfinished || (isCode && !awaitsCode)) {
      unfinished = { fault: "cut", name: tidy((heading ?? "").replace(/[>|]/g, "")) };
      found.push(unfinished);
    }
    if (isCode) judgeCode(unfinished, groups.code.replace(new RegExp(`[${GAP}]`, "g"), ""), Boolean(groups.end));
    awaitsCode = heading !== undefined;
    if (groups.end || groups.tail) unfinished = undefined;
  }
  return found;
}

/**
 * @param {Found} message It has the name from its first line, if that came.
 * @param {string} code
 * @param {boolean} hasEnd
 */
function judgeCode(message, code, hasEnd) {
  const work = hasEnd ? readWork(code) : undefined;
  if (work) Object.assign(message, { work, name: work.name, fault: undefined });
  else if (hasEnd && /^[2-9]/.test(code)) message.fault = "newer";
  else message.name ||= nameInCode(code);
}

/**
 * @param {string} code Not whole.
 * @returns {string}
 */
function nameInCode(code) {
  try {
    return tidy(unpacker(code.slice(MESSAGE_VERSION.length)).text(NAME_SIGNS));
  } catch {
    return "";
  }
}
