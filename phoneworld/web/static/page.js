// Joins the form, the phone and the panels to a session. Requests go out one at a time, in order.

import { Browser } from "./browser.js";
import { listen, showTouch } from "./gestures.js";
import { Journal } from "./journal.js";
import { Keys } from "./keys.js";
import { linkTo, readLink } from "./link.js";
import { $, clearSteps, listTasks, say, showNoEpisode, showPanels, showStep } from "./panels.js";
import { Screen } from "./screen.js";
import { call, Session } from "./session.js";
import { chosenCall, listTools } from "./tools.js";

const PERSON_STEPS = 10000;
const WATCH_MS = 600;
const RETRY_MS = 1500;
const HARD = "hard"; // no track, but like one it has to be asked for
const form = $("setup").elements;
let about = {};
let session = null;
let episode = null; // what this page reset the session to, and the journal of what came after
let view = null;
let stale = false; // why the phone may have moved on from the view: "typed" or "acted"
let watching = null;
let retry = 0;

let queue = Promise.resolve();
let waiting = 0;

function enqueue(job) {
  document.body.ariaBusy = ++waiting > 0;
  queue = queue
    .then(job)
    .catch((error) => {
      stopWatching();
      say("fault", error.message);
      clearTimeout(retry);
      if (stale && error.kind === "Unanswered") retry = setTimeout(() => enqueue(() => stale && refresh()), RETRY_MS);
    })
    .finally(() => {
      if (--waiting === 0) keys.release();
      document.body.ariaBusy = waiting > 0;
    });
  return queue;
}

async function replay() {
  const { seed, task, journal } = episode;
  await session.post("reset", { seed, options: { task }, image: null });
  clearSteps();
  for (const [place, action] of journal.actions.entries()) {
    const { observation, info, terminated, truncated } = await session.post("step", { action, image: null });
    showStep({ ...info, steps: place + 1, message: observation.message });
    if (terminated || truncated) break;
  }
}

// Gets from the session. If that has expired, a new one is first brought to where the episode stood.
async function ask(name) {
  try {
    return await session.get(name);
  } catch (error) {
    if (error.kind !== "SessionGone") throw error;
    if (about.shared) throw new Error("The server has been started again. Reload the page.");
    const fresh = await Session.open(session.options);
    if (JSON.stringify(fresh.fingerprint) !== JSON.stringify(session.fingerprint)) {
      await fresh.close();
      throw new Error("The server's apps have changed. Start a new episode.");
    }
    session.path = fresh.path;
    try {
      if (episode) await replay();
    } catch (failure) {
      await session.close(); // so that the next request begins the replay again
      throw failure;
    }
    return session.get(name);
  }
}

async function refresh() {
  const typed = stale === "typed";
  view = await ask("view");
  stale = false;
  episode?.journal.keepFirst(view.steps);
  const unsent = await screen.show(view.html, { typed, over: view.over });
  if (view.over) keys.forget();
  else keys.deliver(unsent);
  say("fault", "");
  showPanels(view, about.shared || !session.options.max_steps);
}

async function step(action, typed = false) {
  if (!view || view.over) return;
  const before = view.steps;
  episode?.journal.add(action);
  stale = typed ? "typed" : "acted";
  const failure = await session.post("step", { action, image: null }).then(() => null, (error) => error);
  // Only the reply may have been lost, and the view tells. A numbered request first shuts out a step that is late.
  if (failure?.kind === "Unanswered") await session.get("verdict").catch(() => {});
  await refresh();
  if (failure && view.steps === before) throw new Error(`That action was not taken. ${failure.message}`);
}

// Sends what has been typed, and then the action if there is one.
async function perform(action, force = true) {
  if (stale) {
    const seen = view?.steps;
    await refresh();
    if (view.steps !== seen) return; // it was meant for a screen that has gone
  }
  const typing = screen.takeDraft(force);
  const toField = action?.type === "tap" && screen.isFieldAt(action);
  if (typing && action?.key === "enter") return step({ ...typing, submit: true });
  if (typing) await step(typing, true);
  // A form is not saved without text that it refused, but the keys for another field must reach that field.
  if (action && (toField || !(typing && view.error))) await step(action);
}

function act(action) {
  stopWatching();
  showTouch($("glass"), action);
  keys.catch();
  enqueue(() => perform(action));
}

function chosenSettings() {
  const read = (name) => [name, form[name].type === "checkbox" ? form[name].checked : form[name].value];
  return Object.fromEntries(["track", "task", "seed", "locale", "variation", "limit"].map(read));
}

async function connect({ track, task, locale, variation, limit }) {
  const options = { variation, screenshot: false };
  if (track === HARD) options.task = `${about.hard}*`;
  else if (track) options.track = track;
  if (!limit) options.max_steps = PERSON_STEPS;
  const wanted = JSON.stringify(options);
  if (session && (about.shared || (session.wanted === wanted && session.fingerprint.locale === locale))) return;
  await session?.close();
  session = null;
  $("browse").disabled = true;
  listTasks(form.task, []);
  session = Object.assign(await Session.open(about.shared ? {} : { ...options, ...(locale && { locale }) }), { wanted });
  listTasks(form.task, session.tasks);
  form.task.value = task;
  form.task.value ||= "";
  form.locale.value ||= session.fingerprint.locale ?? "";
  for (const id of ["instruction", "reply", "cards"]) $(id).lang = session.fingerprint.locale === "en" ? "en" : "zh-Hans";
  $("apps").replaceChildren(...session.apps.map((name) => new Option(name)));
  $("browse").disabled = false;
  listTools(session.tools);
  screen.fit(session.size);
}

function endEpisode() {
  [episode, view, stale] = [null, null, false];
  screen.clear();
  keys.forget();
  showNoEpisode();
}

// With `linked`, the settings are the address's: no other task will do, and this tab's actions in it are played again.
async function begin(settings, linked = false) {
  const reset = async () => {
    await connect(settings);
    const offered = session.tasks.some(({ id }) => id === settings.task);
    if (linked && settings.task && !offered) {
      throw new Error(`This server does not offer the task “${settings.task}”. Choose another, or browse them.`);
    }
    const link = linkTo({ ...settings, task: offered && settings.task, locale: session.fingerprint.locale });
    const journal = new Journal(link, session.fingerprint);
    if (linked) journal.load();
    episode = { seed: about.shared ? null : Number(settings.seed), task: offered ? settings.task : null, journal };
    await replay();
    if (!about.shared) history.replaceState(null, "", link);
  };
  try {
    await reset().catch((error) => {
      if (error.kind !== "SessionGone") throw error;
      session = null;
      return reset();
    });
  } catch (error) {
    endEpisode();
    throw error;
  }
  $("finish").reset();
  keys.forget();
  stale = "acted";
  await refresh();
}

function restart() {
  stopWatching();
  if ($("setup").reportValidity()) enqueue(() => begin(chosenSettings()));
}

async function solveOneStep(pause = async () => {}) {
  await perform(null);
  if (!view || view.over) return;
  const { action } = await ask("next");
  if (!action) {
    stopWatching();
    return say("stuck", "The solution finds no way to win from here. Undo something, or watch it from the start.");
  }
  showTouch($("glass"), action);
  await pause();
  await step(action);
}

async function watch() {
  const mine = (watching = {});
  const pause = () => new Promise((resume) => setTimeout(resume, WATCH_MS / 2));
  $("watch").textContent = "Stop";
  await enqueue(() => begin(chosenSettings()));
  while (watching === mine && !view?.over) {
    await pause();
    await enqueue(() => watching === mine && solveOneStep(pause));
  }
  if (watching === mine) stopWatching();
}

function stopWatching() {
  watching = null;
  $("watch").textContent = "Watch from the start";
}

function onSubmit(id, handler) {
  $(id).addEventListener("submit", (event) => {
    event.preventDefault();
    handler(event.target.elements.text?.value, event.submitter?.value);
    if (["typist", "ask", "opener"].includes(id)) event.target.reset();
  });
}

const screen = new Screen($("glass"), $("room"), () => enqueue(() => perform(null, false)));
const keys = new Keys(screen, $("keys"), $("stray"), {
  inTurn: (job) => enqueue(() => view && !view.over && job()),
  perform: (action) => {
    stopWatching();
    return perform(action);
  },
  ask,
  busy: () => waiting > 0,
  typing: () => view.typing,
});
const browser = new Browser(ask, (task, seed) => {
  [form.task.value, form.seed.value] = [task, seed];
  if (!about.shared) restart();
});
listen($("glass"), act);
onSubmit("setup", restart);
onSubmit("typist", (text) => act({ type: "type", text }));
onSubmit("opener", (app, type) => act({ type, app }));
onSubmit("ask", (text) => act({ type: "ask_user", text }));
onSubmit("call", () => act(chosenCall()));
onSubmit("finish", (text, status) => act({ type: "finish", text: text || null, status }));
for (const button of document.querySelectorAll("nav button")) {
  button.onclick = (event) => {
    if (event.detail) $("keys").focus({ preventScroll: true }); // after a click, the next keys are for the phone
    act(button.dataset.key ? { type: "key", key: button.dataset.key } : { type: "wait" });
  };
}
// Enter in the seed's field submits the form too, and a real phone restarts only on purpose.
$("setup").onchange = (event) => about.shared || event.target === form.seed || restart();
$("browse").onclick = () => {
  stopWatching();
  enqueue(() => session && browser.open(session));
};
$("shuffle").onclick = () => {
  form.seed.value = Math.floor(Math.random() * 1e6);
  restart();
};
$("watch").onclick = () => (watching ? stopWatching() : $("setup").reportValidity() && watch());
$("next").onclick = () => {
  stopWatching();
  enqueue(() => solveOneStep());
};
addEventListener("pagehide", () => {
  const typing = !waiting && screen.takeDraft(true);
  if (typing) episode?.journal.add(typing);
  session?.close();
});
addEventListener("pageshow", (event) => event.persisted && location.reload());

endEpisode();
screen.fit();
enqueue(async () => {
  about = await call("GET", "about");
  document.body.classList.toggle("shared", about.shared);
  document.title = `${about.title} · PhoneWorld`;
  $("title").textContent = about.title;
  const tracks = [...about.tracks, HARD];
  form.track.append(...tracks.map((name) => new Option(name)));
  const { settings, problems } = readLink(location.search, tracks);
  for (const [name, value] of Object.entries(settings)) form[name][typeof value === "boolean" ? "checked" : "value"] = value;
  if (about.shared || problems.length) await connect(settings);
  if (problems.length) throw new Error(problems.join("\n"));
  if (!about.shared) return begin(settings, true);
  await refresh().catch((error) => (error.kind === "ResetNeeded" ? begin(chosenSettings()) : Promise.reject(error)));
  if (location.search) say("fault", "This server shares one episode, so the link's task and options are not used.");
});
