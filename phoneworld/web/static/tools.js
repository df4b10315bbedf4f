// The form with which a person calls a track's tools. Its fields come from each tool's JSON Schema.

import { $ } from "./panels.js";

let tools = [];

const chosen = () => tools.find(({ name }) => name === $("tool").value);
const kinds = (schema) => (schema.anyOf ?? [schema]).filter(({ type }) => type !== "null");

function showFields() {
  const { description, parameters } = chosen();
  const fields = Object.entries(parameters.properties ?? {}).map(([name, schema]) => {
    const hint = kinds(schema).map((kind) => kind.enum?.join(" | ") ?? kind.type ?? "JSON");
    const input = Object.assign(document.createElement("input"), {
      required: parameters.required?.includes(name) ?? false,
      placeholder: hint.join(" | "),
      title: schema.description ?? "",
      autocomplete: "off",
    });
    input.dataset.name = name;
    const label = Object.assign(document.createElement("label"), { textContent: name });
    label.append(input);
    return label;
  });
  $("purpose").textContent = description;
  $("arguments").replaceChildren(...fields);
}

export function listTools(offered) {
  tools = offered;
  $("call").hidden = !tools.length;
  $("tool").replaceChildren(...tools.map(({ name }) => new Option(name)));
  $("tool").onchange = showFields;
  if (tools.length) showFields();
}

// What is not JSON goes as text, and the tool says what is wrong with it.
function valueOf(text, schema) {
  if (kinds(schema).some(({ type }) => type === "string")) return text;
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

export function chosenCall() {
  const { name, parameters } = chosen();
  const filled = [...$("arguments").querySelectorAll("input")].filter(({ value }) => value);
  const given = filled.map(({ dataset, value }) => [dataset.name, valueOf(value, parameters.properties[dataset.name])]);
  return { type: "call", name, arguments: Object.fromEntries(given) };
}
