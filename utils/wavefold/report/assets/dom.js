// Making elements and formatting figures. Strings only ever become text nodes.

const byId = (id) => document.getElementById(id);

function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node[name] = value;
    else if (value !== undefined) node.setAttribute(name, value);
  }
  for (const child of children.flat()) node.append(child);
  return node;
}

const html = (tag, attributes, ...children) =>
  fill(document.createElement(tag), attributes, children);

const svg = (tag, attributes, ...children) =>
  fill(document.createElementNS(byId("plot").namespaceURI, tag), attributes, children);

function replace(node, ...children) {
  node.replaceChildren();
  fill(node, {}, children);
}

function formatter(options) {
  const format = new Intl.NumberFormat("en-US", options).format;
  return (value) => (value === null ? "–" : format(value).replace("-", "−"));
}

const number = formatter({ maximumFractionDigits: 2 });
const signed = formatter({ signDisplay: "exceptZero" });
const percent = formatter({
  style: "percent",
  signDisplay: "exceptZero",
  minimumFractionDigits: 1,
});
const count = (n, noun) => `${number(n)} ${noun}${n === 1 ? "" : "s"}`;

// The relative change, which is infinite from zero and null without both figures.
function change(baseline, candidate) {
  if (baseline === null || candidate === null) return null;
  return baseline === candidate ? 0 : candidate / baseline - 1;
}

// The class that colours a change.
function tone(metric, difference) {
  if (!difference) return undefined;
  return (difference < 0) === (metric === "occupancy") ? "worse" : "better";
}
