// Keys go straight into the phone's field only while the screen stands still. While an action is under way, or no
// field has the focus, a hidden box catches them, and each takes its turn behind the actions before it.

import { middleOf } from "./gestures.js";

const EDITS = {
  Backspace: (field, [from, to]) => field.setRangeText("", from < to ? from : before(field, from), to, "end"),
  Delete: (field, [from, to]) => field.setRangeText("", from, from < to ? to : after(field, to), "end"),
  ArrowLeft: (field, [from, to]) => caret(field, from < to ? from : before(field, from)),
  ArrowRight: (field, [from, to]) => caret(field, from < to ? to : after(field, to)),
  Home: (field, [from]) => caret(field, field.value.slice(0, from).lastIndexOf("\n") + 1),
  End: (field, [, to]) => caret(field, `${field.value}\n`.indexOf("\n", to)),
  SelectAll: (field) => field.setSelectionRange(0, field.value.length),
};
const before = (field, at) => at - ([...field.value.slice(0, at)].at(-1)?.length ?? 0);
const after = (field, at) => at + ([...field.value.slice(at)][0]?.length ?? 0);
const caret = (field, at) => field.setSelectionRange(at, at);

export class Keys {
  #composing = false;
  #stray = ""; // typed while no field had the focus
  #resting = null; // the control that Tab has come to, if it is no field

  // `phone.inTurn(job)` queues a job, `phone.perform(action)` is for such a job, and `phone.typing()` is the view's.
  constructor(screen, box, notice, phone) {
    Object.assign(this, { screen, box, notice, phone });
    box.addEventListener("input", () => this.#composing || this.#empty());
    box.addEventListener("compositionstart", () => (this.#composing = true));
    box.addEventListener("compositionend", () => {
      this.#composing = false;
      this.#empty();
    });
    screen.glass.addEventListener("keydown", (event) => this.#pressed(event) && event.preventDefault(), true);
  }

  // Call it before queuing an action, so that later keys come after that action.
  catch() {
    if (!this.screen.glass.contains(document.activeElement)) return;
    if (this.#composing) this.box.blur(); // which ends the composition
    this.box.focus({ preventScroll: true });
  }

  // Call it when nothing is queued any more.
  release() {
    const resting = this.#resting?.isConnected && this.#resting;
    this.#resting = null;
    if (document.activeElement !== this.box || this.#composing) return;
    (resting || this.screen.field)?.focus({ preventScroll: true });
  }

  // Text that is waiting goes to the first field that takes the focus.
  deliver(text = "") {
    const field = this.#resting?.isConnected ? null : this.screen.field;
    const whole = this.#stray + text;
    this.#hold(field ? "" : whole);
    if (!field || !whole) return;
    field.setRangeText(whole, field.selectionStart, field.selectionEnd, "end");
    this.screen.edited();
  }

  forget() {
    this.#hold("");
  }

  #hold(text) {
    this.#stray = text;
    this.notice.textContent = text && `“${text}” is waiting for a field. Click one, or press Esc to drop it.`;
    this.notice.hidden = !text;
  }

  #empty() {
    const text = this.box.value;
    this.box.value = "";
    this.phone.inTurn(() => this.deliver(text));
  }

  // Returns whether it has dealt with the key.
  #pressed(event) {
    const { key, target, shiftKey: shift } = event;
    const [caught, live, command] = [target === this.box, target === this.screen.field, event.ctrlKey || event.metaKey];
    if (!caught && !live) return this.#pressedOnControl(event, command);
    // Safari ends a composition before the Enter that ends it, and marks that key only with code 229.
    if (event.isComposing || event.keyCode === 229 || event.altKey) return false;
    const expected = live || this.phone.busy() || Boolean(this.screen.field);
    const edit = command ? key.toLowerCase() === "a" && "SelectAll" : key;
    if (key === "Escape" && this.#stray) this.forget();
    else if (key === "Tab" && expected && !command) this.#inTurn(() => this.#tab(shift ? -1 : 1));
    else if (key === "Enter") this.#inTurn(() => this.#enter(shift, command));
    else if (caught && edit in EDITS && (expected || this.#stray)) this.#inTurn(() => this.#edit(edit));
    else return false;
    return true;
  }

  // Typing on a field that Tab has come to taps it. The key itself then lands in the box.
  #pressedOnControl({ key, target }, command) {
    const onField = this.screen.fields().includes(target);
    const types = command ? key.toLowerCase() === "v" : key === "Process" || ([...key].length === 1 && (onField || key !== " "));
    if (types && onField) this.#inTurn(() => this.#tap(target));
    else if (types) this.catch();
    return false;
  }

  #inTurn(job) {
    this.catch();
    this.phone.inTurn(job);
  }

  #tap(control) {
    return control.isConnected && this.phone.perform({ type: "tap", ...middleOf(control, this.screen.glass) });
  }

  #edit(name) {
    const field = this.screen.field;
    if (!field) return name === "Backspace" && this.#hold([...this.#stray].slice(0, -1).join(""));
    EDITS[name](field, [field.selectionStart, field.selectionEnd]);
    this.screen.edited();
  }

  async #enter(shift, command) {
    if (this.#resting?.isConnected) return this.#tap(this.#resting);
    const several = this.screen.field?.matches("textarea");
    if (command || !(this.phone.typing().new_line || (shift && several))) return this.phone.perform({ type: "key", key: "enter" });
    if (several) return this.deliver("\n");
    await this.phone.perform({ type: "type", text: "\n" }); // an <input> cannot hold one
  }

  async #tab(way) {
    const { screen } = this;
    if (this.#resting?.isConnected || !screen.field) return this.#moveOn(this.#resting, way);
    await this.phone.perform(null);
    const { actions } = await this.phone.ask(way < 0 ? "tab?backwards" : "tab");
    for (const action of actions) await this.phone.perform(action);
    if (actions.length) return;
    // The server knows only a simulated phone's fields.
    const next = screen.field && screen.fields()[screen.fields().indexOf(screen.field) + way];
    if (next) return this.#tap(next);
    // The form's button may be under the phone's keyboard.
    if (way > 0 && this.phone.typing().keyboard) await this.phone.perform({ type: "key", key: "back" });
    await this.#moveOn(screen.field ?? screen.fields().at(way > 0 ? -1 : 0), way);
  }

  async #moveOn(from, way) {
    const stops = [...this.screen.glass.querySelectorAll("#screen :is(button, input, textarea)")];
    const next = stops[stops.indexOf(from) + way];
    this.#resting = null;
    if (this.screen.fields().includes(next)) await this.#tap(next);
    else this.#resting = next ?? document.querySelector("nav button");
  }
}
