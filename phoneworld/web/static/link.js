// Reads the episode that the page's address asks for. What cannot be followed is named, and never guessed.

const FLAGS = new Map([["true", true], ["1", true], ["on", true], ["", true], ["false", false], ["0", false], ["off", false]]);

export function readLink(query, tracks) {
  const settings = { track: "", task: "", seed: "0", locale: "", variation: false, limit: false };
  const flag = (text) => FLAGS.get(text.toLowerCase());
  const among = (choices) => (text) => (text === "" || choices.includes(text) ? text : undefined);
  const rules = new Map([
    ["track", [among(tracks), `one of ${tracks.join(", ")}`]],
    ["task", [(text) => text]],
    ["seed", [(text) => text.match(/^\d{1,15}$/)?.[0], "a whole number of at most 15 digits"]],
    ["locale", [among(["zh", "en"]), "zh or en"]],
    ["variation", [flag, "true or false"]],
    ["limit", [flag, "true or false"]],
  ]);
  const problems = [];
  for (const [name, text] of new URLSearchParams(query)) {
    const [read, allowed] = rules.get(name) ?? [];
    if (!read) problems.push(`The link has “${name}”, but its options are ${[...rules.keys()].join(", ")}.`);
    else if (read(text) === undefined) problems.push(`The link's ${name} must be ${allowed}, not “${text}”.`);
    else settings[name] = read(text);
  }
  settings.track ||= tracks.find((name) => settings.task.startsWith(`${name}.`)) ?? "";
  return { settings, problems };
}

export const linkTo = (settings) => `?${new URLSearchParams(Object.entries(settings).filter(([, value]) => value))}`;
