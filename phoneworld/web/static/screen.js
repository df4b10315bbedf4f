// Shows the painted screen, and lets a person type in its focused field.
// Text stays in the field as a draft until a pause, Enter or another action, so that a phrase costs one step
// and an input method can compose in peace.

const PAUSE_MS = 900;
const BEZEL = 22;
const FIELD = ":is(input, textarea)";

export class Screen {
  #field = null;
  #held = ""; // what the phone's field holds
  #sent = ""; // the draft as it last went to the phone
  #composing = false;
  #timer = 0;
  #size = [720, 1600];

  constructor(glass, room, onPause) {
    Object.assign(this, { glass, room, onPause, holder: glass.querySelector("#screen"), box: glass.querySelector("#keys") });
    this.holder.addEventListener("input", () => this.edited());
    this.holder.addEventListener("compositionstart", () => (this.#composing = true));
    this.holder.addEventListener("compositionend", () => {
      this.#composing = false;
      this.edited();
    });
    new ResizeObserver(() => this.fit()).observe(room);
  }

  // The field that has the phone's focus.
  get field() {
    return this.#field;
  }

  fields() {
    return [...this.holder.querySelectorAll(FIELD)];
  }

  isFieldAt({ x, y }) {
    const whole = this.glass.getBoundingClientRect();
    return Boolean(document.elementFromPoint(whole.left + (x * whole.width) / 1000, whole.top + (y * whole.height) / 1000)?.matches(FIELD));
  }

  edited() {
    this.#markDraft();
    clearTimeout(this.#timer);
    if (!this.#composing) this.#timer = setTimeout(this.onPause, PAUSE_MS);
  }

  clear() {
    this.holder.replaceChildren();
    [this.#field, this.#composing] = [null, false];
  }

  fit(size = this.#size) {
    const [width, height] = (this.#size = size);
    const zoom = Math.min((this.room.clientWidth - BEZEL) / width, (this.room.clientHeight - BEZEL) / height);
    const style = `width:${width * zoom}px;height:${height * zoom}px;--zoom:${zoom};--dp:${Math.min(width / 360, height / 640)}px`;
    this.glass.style.cssText = style;
  }

  // The action that makes the phone's field hold the draft, if it does not yet.
  // With `force`, a composition that is under way is taken as it stands.
  takeDraft(force) {
    if (force && this.#composing) {
      this.box.focus({ preventScroll: true });
      this.#composing = false;
    }
    if (this.#composing || !this.#isDraft()) return null;
    clearTimeout(this.#timer);
    const text = (this.#sent = this.#field.value);
    if (text.startsWith(this.#held)) return { type: "type", text: text.slice(this.#held.length) };
    return { type: "type", text, clear: true };
  }

  // `typed` says that only typing led to this screen, so that the field on it is the same one.
  // Returns what was typed since into a field that has now lost the focus, as one for a code does when it is full.
  async show(html, { typed, over }) {
    const next = document.createElement("div");
    next.innerHTML = html; // the painter escapes all text, and the page's policy runs no inline script
    await Promise.allSettled([...next.querySelectorAll("img")].map((image) => image.decode()));
    const inUse = this.holder.contains(document.activeElement);
    const fresh = over ? null : next.querySelector(`${FIELD}[data-focused]`);
    for (const field of next.querySelectorAll(FIELD)) field.readOnly = field !== fresh;
    const grown = fresh?.matches("textarea") && this.#field?.matches("input");
    const draft = typed && (!fresh || grown) ? (this.#field?.value ?? "") : "";
    this.#held = fresh?.value ?? "";
    if (typed && fresh && this.#field && !grown) {
      this.#replaceAroundField(next, fresh);
    } else {
      this.holder.replaceChildren(...next.children);
      [this.#field, this.#composing] = [fresh, false];
      fresh?.setSelectionRange(fresh.value.length, fresh.value.length);
    }
    if (inUse) (this.#field ?? this.box).focus({ preventScroll: true });
    this.#markDraft();
    return draft.startsWith(this.#sent) ? draft.slice(this.#sent.length) : "";
  }

  // Moving or replacing a field would end its composition, and lose its caret and the keys pressed since.
  #replaceAroundField(next, fresh) {
    const field = this.#field;
    const controls = [...fresh.parentElement.children];
    const place = controls.indexOf(fresh);
    this.holder.querySelector(".pw-marks").replaceWith(next.querySelector(".pw-marks"));
    for (const old of [...field.parentElement.children]) if (old !== field) old.remove();
    field.before(...controls.slice(0, place));
    field.after(...controls.slice(place + 1));
    for (const name of ["style", "data-index", "placeholder"]) field.setAttribute(name, fresh.getAttribute(name));
    if (field.value === this.#sent && field.value !== this.#held) field.value = this.#held; // the phone refused it
  }

  #isDraft() {
    return this.#field !== null && this.#field.value !== this.#held;
  }

  #markDraft() {
    this.#field?.classList.toggle("draft", this.#composing || this.#isDraft());
  }
}
