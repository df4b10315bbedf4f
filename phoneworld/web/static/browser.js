// The task browser. The server lists the tasks; examples come once it is open, and a picture once its card is in view.

import { $ } from "./panels.js";

const CARDS_AT_ONCE = 24;
const BLANK = "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg'/%3E";
const FACETS = { app: (task) => [task.app], level: (task) => [task.level], kind: (task) => task.kinds, split: (task) => [task.split] };
const valuesOf = (task, name) => (FACETS[name](task) ?? []).filter(Boolean).map(String);
const make = (tag, properties) => Object.assign(document.createElement(tag), properties);

export class Browser {
  #session = null;
  #cards = new Map();
  #inView = new Set();
  #room = CARDS_AT_ONCE;
  #read = 0; // how many tasks have their example
  #seed = 0;
  #fault = "";
  #working = false;

  // `ask(path)` gets from the page's session, and `onPick(id, seed)` starts a task.
  constructor(ask, onPick) {
    Object.assign(this, { ask, onPick, filters: $("filters").elements });
    this.watcher = new IntersectionObserver((entries) => this.#seen(entries), { root: $("shelf"), rootMargin: "200px" });
    this.watcher.observe($("more"));
    $("filters").onsubmit = (event) => event.preventDefault();
    $("filters").oninput = () => {
      this.#room = CARDS_AT_ONCE;
      $("shelf").scrollTop = 0;
      this.#show();
    };
    $("more").onclick = () => this.#showMore();
    $("leave").onclick = () => $("browser").close();
  }

  open(session) {
    if (session !== this.#session) {
      for (const card of this.#cards.values()) this.watcher.unobserve(card);
      [this.#session, this.#cards, this.#inView, this.#read] = [session, new Map(), new Set(), 0];
      this.tasks = session.tasks.map((task) => ({ ...task }));
      $("filters").reset();
    }
    this.#fault = "";
    this.#listFacets();
    this.#show();
    $("browser").showModal();
    this.#work();
  }

  #listFacets() {
    for (const name in FACETS) {
      const select = this.filters[name];
      const values = [...new Set(this.tasks.flatMap((task) => valuesOf(task, name)))];
      values.sort((one, other) => one.localeCompare(other, this.#session.fingerprint.locale, { numeric: true }));
      if (String(["", ...values]) === String([...select.options].map(({ value }) => value))) continue;
      const chosen = select.value;
      select.replaceChildren(new Option("All", ""), ...values.map((value) => new Option(value, value, false, value === chosen)));
    }
  }

  #matching() {
    const words = this.filters.words.value.toLowerCase().split(/\s+/);
    return this.tasks.filter((task) => {
      const text = [task.id, task.id.replaceAll("_", " "), task.app, task.summary, task.instruction].join("\n").toLowerCase();
      const fits = (name) => !this.filters[name].value || valuesOf(task, name).includes(this.filters[name].value);
      return Object.keys(FACETS).every(fits) && words.every((word) => text.includes(word));
    });
  }

  #show() {
    const [found, total] = [this.#matching(), this.tasks.length];
    const cards = found.slice(0, this.#room).map((task) => this.#card(task));
    // A card that stays is not moved, so that it keeps the focus and a click that has begun.
    for (const old of [...$("cards").children]) if (!cards.includes(old)) old.remove();
    cards.forEach((card, place) => $("cards").children[place] === card || $("cards").insertBefore(card, $("cards").children[place]));
    $("more").hidden = found.length <= this.#room;
    const reading = this.#session.previews && this.#read < total;
    $("browser").ariaBusy = reading && !this.#fault;
    const note = this.#fault || (reading ? `Instructions and kinds have been read for ${this.#read} so far.` : "");
    $("count").textContent = `${found.length} of ${total} tasks. ${note}`.trim();
  }

  #showMore() {
    this.#room += CARDS_AT_ONCE;
    this.#show();
  }

  #card(task) {
    if (!this.#cards.has(task.id)) {
      const card = make("button", { value: task.id });
      const words = make("span");
      words.append(make("b"), make("small"), make("small"), make("small", { className: "code", textContent: task.id }));
      card.append(make("img", { alt: "", src: BLANK, hidden: !this.#session.previews }), words);
      card.onclick = () => {
        $("browser").close();
        this.onPick(task.id, this.#seed);
      };
      this.#cards.set(task.id, card);
      if (this.#session.previews) this.watcher.observe(card);
    }
    const card = this.#cards.get(task.id);
    const facts = [task.app, task.level && `level ${task.level}`, ...(task.kinds ?? []), task.split === "test" && "test"];
    [task.instruction, task.summary, facts.filter(Boolean).join(" · ")].forEach((text = "", place) => {
      const line = card.lastChild.children[place];
      if (line.textContent !== text) line.textContent = text;
    });
    return card;
  }

  #seen(entries) {
    for (const { target, isIntersecting } of entries) {
      if (target === $("more")) isIntersecting && this.#showMore();
      else if (isIntersecting) this.#inView.add(target);
      else this.#inView.delete(target);
    }
    this.#work();
  }

  // One request at a time, and none while it is closed, since the server may have episodes to run.
  async #work() {
    if (this.#working) return;
    this.#working = true;
    try {
      while ($("browser").open && this.#session.previews && !this.#fault) {
        const [card] = this.#inView;
        if (card && this.#read) await this.#picture(card);
        else if (this.#read < this.tasks.length) await this.#examples();
        else break;
      }
    } catch (error) {
      this.#fault = error.message;
      this.#show();
    }
    this.#working = false;
  }

  async #picture(card) {
    try {
      const { jpg } = await this.ask(`picture?${new URLSearchParams({ task: card.value })}`);
      card.firstChild.src = `data:image/jpeg;base64,${jpg}`;
    } catch (error) {
      if (error.kind !== "InputError") throw error;
      card.lastChild.append(make("small", { textContent: error.message }));
    }
    this.watcher.unobserve(card);
    this.#inView.delete(card);
  }

  async #examples() {
    const tasks = this.tasks;
    const { seed, examples } = await this.ask(`examples?from=${this.#read}`);
    if (tasks !== this.tasks) return;
    for (const example of examples) Object.assign(tasks[this.#read++], example);
    this.#seed = seed;
    this.#listFacets();
    this.#show();
  }
}
