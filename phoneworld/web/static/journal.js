// The actions of this tab's episode. A task and a seed decide all else, so playing them again brings it back
// after a reload or an expired session, and a copied tab goes on in a session of its own.

const KEY = "episode";

export class Journal {
  actions = [];

  constructor(link, fingerprint) {
    this.name = JSON.stringify([link, fingerprint]);
  }

  load() {
    const stored = JSON.parse(sessionStorage.getItem(KEY));
    if (stored?.name === this.name) this.actions = stored.actions;
  }

  // Before it is sent, since a reload may come before the reply.
  add(action) {
    this.actions.push(action);
    this.#save();
  }

  keepFirst(count) {
    this.actions.splice(count);
    this.#save();
  }

  #save() {
    try {
      sessionStorage.setItem(KEY, JSON.stringify(this));
    } catch {
      sessionStorage.removeItem(KEY); // the storage is full, and half an episode would mislead
    }
  }
}
