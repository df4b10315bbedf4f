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

function showScores({ verdict, meanings }) {
  const lines = Object.entries(verdict.scores).map(([name, value]) => {
    const line = item("", ...(meanings[name] ?? [name]));
    line.dataset.value = `${Math.round(100 * value)}%`;
    return line;
  });
  $("scores").replaceChildren(...lines);
  $("scores").hidden = !lines.length;
}

function logAction({ steps, action, error }) {
  const log = $("log");
  if (steps === 0) return log.replaceChildren();
  const { type, ...fields } = JSON.parse(action) ?? { type: "unreadable" };
  const words = Object.entries(fields).map(([name, value]) => `${name}=${JSON.stringify(value)}`);
  log.appendChild(item(error ? "failed" : "", [type, ...words].join(" "))).value = steps;
  log.scrollTop = log.scrollHeight;
}

export function showPanels(view, limited) {
  document.body.classList.toggle("over", view.over);
  for (const control of document.querySelectorAll(".acts :is(button, input, select), #next")) control.disabled = view.over;
  $("instruction").textContent = view.instruction;
  $("steps").textContent = `${view.task} · step ${view.steps}${limited ? ` of ${view.max_steps}` : ""}`;
  const called = JSON.parse(view.action)?.type === "call";
  if (called || view.steps === 0) say("result", view.message);
  if (!called && (view.message || view.steps === 0)) say("reply", view.message);
  say("error", view.error || view.notes.map((note) => NOTES[note]).filter(Boolean).join(" "));
  showVerdict(view);
  showScores(view);
  const simulated = view.changes !== null;
  $("diff").hidden = $("solver").hidden = !simulated;
  $("typist").hidden = simulated;
  $("changes").replaceChildren(...(view.changes ?? []).map(({ kind, text }) => item(kind, text)));
  $("tree").textContent = view.ui_tree;
  logAction(view);
}
