// This page's session on the server.

const token = new URLSearchParams(location.hash.slice(1)).get("token") ?? sessionStorage.getItem("token");
if (token) {
  sessionStorage.setItem("token", token);
  history.replaceState(null, "", location.pathname + location.search);
}

export async function call(method, path, body) {
  const headers = { "Content-Type": "application/json", ...(token && { Authorization: `Bearer ${token}` }) };
  const request = { method, headers, body: JSON.stringify(body), keepalive: method === "DELETE" };
  const response = await fetch(`api/${path}`, request).catch(() => {
    throw new Error("The server does not answer. Is it still running?");
  });
  if (response.status === 401) throw new Error("This server needs its token: open the whole address that it printed.");
  const answer = await response.json().catch(() => ({ error: `${response.status} ${response.statusText}` }));
  if (!response.ok) throw Object.assign(new Error(answer.error), { kind: answer.kind });
  return answer;
}

export class Session {
  static async open(options) {
    const about = await call("POST", "sessions", { options });
    const facts = { path: `sessions/${about.id}`, size: about.screen, tools: about.tools ?? [], options };
    return Object.assign(new Session(), facts);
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
