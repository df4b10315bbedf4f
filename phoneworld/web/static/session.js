// This page's session on the server.

const token = new URLSearchParams(location.hash.slice(1)).get("token") ?? sessionStorage.getItem("token");
if (token) {
  sessionStorage.setItem("token", token);
  history.replaceState(null, "", location.pathname + location.search);
}

const client = `page-${Math.random().toString(36).slice(2)}`;
let sent = 0;

function unanswered() {
  throw Object.assign(new Error("The server does not answer. Is it still running?"), { kind: "Unanswered" });
}

// Requests are numbered, so that one that the browser repeats, or that arrives late, is not carried out.
export async function call(method, path, body) {
  const headers = { "Content-Type": "application/json", "PhoneWorld-Sequence": `${client} ${++sent}` };
  if (token) headers.Authorization = `Bearer ${token}`;
  const request = { method, headers, body: JSON.stringify(body), keepalive: method === "DELETE" };
  const response = await fetch(`api/${path}`, request).catch(unanswered);
  if (response.status === 401) throw new Error("This server needs its token: open the whole address that it printed.");
  const answer = await response
    .json()
    .catch(() => (response.ok ? unanswered() : { error: `${response.status} ${response.statusText}` }));
  if (!response.ok) throw Object.assign(new Error(answer.error), { kind: answer.kind });
  return answer;
}

export class Session {
  static async open(options) {
    const about = await call("POST", "sessions", { options });
    const facts = { path: `sessions/${about.id}`, size: about.screen, tools: about.tools ?? [], options };
    const session = Object.assign(new Session(), facts, { fingerprint: about.fingerprint });
    return Object.assign(session, await session.get("tasks"));
  }

  get(name) {
    return call("GET", `${this.path}/${name}`);
  }

  post(name, body) {
    return call("POST", `${this.path}/${name}`, body);
  }

  close() {
    return call("DELETE", this.path).catch(() => {}); // it expires in any case
  }
}
