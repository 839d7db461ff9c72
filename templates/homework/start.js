// Brings the page's last homework block to life. All tasks are handed in together, so any other is removed.
function startHomework() {
  const blocks = [...document.querySelectorAll("[data-homework]")];
  const block = blocks.pop();
  const tasks = findTasks();
  for (const spare of blocks) spare.remove();
  const parts = tasks.length ? [makeHandIn(block, tasks), makeClass(tasks)] : [make("p", {}, say("no_tasks"))];
  fill(block, [make("p", { class: "title" }, say("title")), ...parts]);
  block.setAttribute("role", "region");
  block.setAttribute("aria-label", say("title"));
  block.dataset.state = tasks.length ? "ready" : "empty";
}

startHomework();
