// The class's table as a file that Russian Excel opens rightly: UTF-8 with a byte order mark, `;` and CRLF.

/**
 * @param {string | number} value
 * @returns {string}
 */
function csvField(value) {
  if (typeof value === "number") return String(value);
  // Quotes do not stop a spreadsheet from taking these for a formula, a number or a date.
  const text = /^[=+\-@\d＝＋－＠]/.test(value) ? `'${value}` : value;
  return /[";,]/.test(text) ? `"${text.replace(/"/g, '""')}"` : text;
}

/**
 * @param {Pupil[]} pupils
 * @param {Task[]} tasks
 * @returns {string}
 */
function writeCsv(pupils, tasks) {
  const rows = [[say("pupil"), ...tasks.map((task) => say("task", task)), say("solved"), say("at_once")]];
  for (const { name, results } of pupils) {
    const own = tasks.map(({ code }) => results[code]);
    rows.push([
      name,
      ...own.map((result) => say(outcomeOf(result))),
      countOutcomes(own, "first", "later"),
      countOutcomes(own, "first"),
    ]);
  }
  return `\ufeff${rows.map((row) => `${row.map(csvField).join(";")}\r\n`).join("")}`;
}

/**
 * @param {Pupil[]} pupils
 * @param {Task[]} tasks
 */
function saveCsv(pupils, tasks) {
  const file = new Blob([writeCsv(pupils, tasks)], { type: "text/csv;charset=utf-8" });
  const download = `${plainWords(lesson.title, 60) || say("message")}.csv`;
  make("a", { href: URL.createObjectURL(file), download }).click();
}
