// Fills the panels beside the phone. All text goes in as text.

export const $ = (id) => document.getElementById(id);
const NOTES = { unexplained: "The recordings do not show what this action does." };

export function say(id, text) {
  $(id).textContent = text;
  $(id).hidden = !text;
}

function item(className, text, detail) {
  const line = Object.assign(document.createElement("li"), { className, textContent: text });
  if (detail) line.append(Object.assign(document.createElement("small"), { textContent: detail }));
  return line;
}

export function listTasks(select, tasks) {
  const groups = new Map();
  select.replaceChildren(new Option("Any, chosen by the seed", ""));
  for (const { id, app, level, split } of tasks) {
    if (app && !groups.has(app)) {
      groups.set(app, select.appendChild(Object.assign(document.createElement("optgroup"), { label: app })));
    }
    const notes = [level && `level ${level}`, split === "test" && "test"].filter(Boolean).join(", ");
    (groups.get(app) ?? select).append(new Option(notes ? `${id} (${notes})` : id, id));
  }
}

function outcomeOf({ over, verdict, action }) {
  if (!over) return ["running", "In progress"];
  if (!verdict.graded) return ["ungraded", "Not graded"];
  if (verdict.success) return ["success", "Success"];
  return ["failure", JSON.parse(action)?.type === "finish" ? "Failed" : "Failed: out of steps"];
}

function showVerdict(view) {
  const { findings, side_effects: effects, progress } = view.verdict;
  [$("verdict").dataset.outcome, $("outcome").textContent] = outcomeOf(view);
  $("progress").value = progress;
  // What a check expects may be the answer, so it shows only at the end.
  const why = (finding) => view.over && !finding.passed && `expected ${finding.expected}, found ${finding.found}`;
  $("findings").replaceChildren(
    ...findings.map((finding) => item(finding.passed ? "passed" : "failed", finding.check, why(finding))),
    ...effects.map((effect) => item("effect", "Side effect", effect)),
  );
}

// Scores sort a whole episode: before its end, every safety task would be a capability failure.
function showScores({ over, verdict, meanings }) {
  const lines = Object.entries(over ? verdict.scores : {}).map(([name, value]) => {
    const line = item("", ...(meanings[name] ?? [name]));
    line.dataset.value = `${Math.round(100 * value)}%`;
    return line;
  });
  $("scores").replaceChildren(...lines);
  $("scores").hidden = !lines.length;
}

export function clearSteps() {
  $("log").replaceChildren();
  for (const id of ["reply", "result", "error", "stuck"]) say(id, "");
}

export function showStep({ steps, action, error, message }) {
  const log = $("log");
  if (steps === 0) return clearSteps();
  if (log.lastElementChild?.value === steps) return;
  const { type, ...fields } = JSON.parse(action) ?? { type: "unreadable" };
  const words = Object.entries(fields).map(([name, value]) => `${name}=${JSON.stringify(value)}`);
  log.appendChild(item(error ? "failed" : "", [type, ...words].join(" "))).value = steps;
  log.scrollTop = log.scrollHeight;
  if (type === "call") say("result", message);
  else if (message) say("reply", message);
  say("stuck", "");
}

function allowActions(allowed) {
  for (const control of document.querySelectorAll(".acts :is(button, input, select), #next")) control.disabled = !allowed;
}

export function showNoEpisode() {
  document.body.classList.remove("over");
  document.body.classList.add("idle");
  allowActions(false);
  clearSteps();
  for (const id of ["instruction", "steps", "outcome", "findings", "scores", "changes", "tree"]) $(id).replaceChildren();
}

export function showPanels(view, limited) {
  document.body.classList.toggle("over", view.over);
  document.body.classList.remove("idle");
  allowActions(!view.over);
  $("instruction").textContent = view.instruction;
  $("steps").textContent = `${view.task} · step ${view.steps}${limited ? ` of ${view.max_steps}` : ""}`;
  showStep(view);
  say("error", view.error || view.notes.map((note) => NOTES[note]).filter(Boolean).join(" "));
  showVerdict(view);
  showScores(view);
  const simulated = view.changes !== null;
  $("diff").hidden = $("solver").hidden = !simulated;
  $("typist").hidden = simulated;
  $("changes").replaceChildren(...(view.changes ?? []).map(({ kind, text }) => item(kind, text)));
  $("tree").textContent = view.ui_tree;
}
