// Two listings side by side.

const CONTEXT = 3; // unchanged lines around a change
const ROWS_AT_ONCE = 500;
const WAIT = /^s_(wait|nop|delay_alu)/;

// The two listings that listings.py packed, as numbered lines.
async function unpack(packed) {
  const bytes = Uint8Array.from(atob(packed), (letter) => letter.charCodeAt(0));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  const sides = (await new Response(stream).text()).split("\0");
  return sides.map((side) =>
    side.split("\n").filter(Boolean).map((text, index) => ({ text, number: index + 1 })));
}

// The line, with marks on the words that the other line does not have in their place.
function marked(text, other) {
  const words = (line) => line.split(/([ ,]+)/);
  const theirs = words(other);
  return words(text).map((word, index) =>
    index % 2 || word === theirs[index] ? word : html("mark", {}, word));
}

function cells(line, other, colour) {
  if (!line) return [html("td", { class: "number absent" }), html("td", { class: "absent" })];
  const kind = line.text.endsWith(":") ? "label" : "instruction";
  const isAlike = other && mnemonic(line.text) === mnemonic(other.text);
  return [
    html("td", { class: `number ${colour}` }, String(line.number)),
    html("td", { class: `${kind} ${colour}` }, isAlike ? marked(line.text, other.text) : line.text),
  ];
}

const pairRow = ({ before, after, differs }) =>
  html("tr", {},
    cells(before, after, differs ? "old" : ""), cells(after, before, differs ? "new" : ""));

// Rows for a list of pairs and folds. A fold is a list of pairs, which a click shows.
function diffRows(items) {
  const foldRow = (text, hidden) => {
    const onclick = () => row.replaceWith(...diffRows(hidden));
    const row = html("tr", { class: "fold" },
      html("td", { colspan: 4 }, html("button", { onclick }, text)));
    return row;
  };
  const rows = items.slice(0, ROWS_AT_ONCE).map((item) =>
    Array.isArray(item) ? foldRow(`Show ${count(item.length, "matching line")}`, item) : pairRow(item));
  const rest = items.slice(ROWS_AT_ONCE);
  if (rest.length) rows.push(foldRow(`Show more (${count(rest.flat().length, "line")} left)`, rest));
  return rows;
}

function folded(pairs) {
  const items = [];
  pairs.forEach((pair, index) => {
    const near = pairs.slice(Math.max(index - CONTEXT, 0), index + CONTEXT + 1);
    if (near.some((x) => x.differs)) items.push(pair);
    else if (Array.isArray(items.at(-1))) items.at(-1).push(pair);
    else items.push([pair]);
  });
  return items.flatMap((item) => (item.length <= CONTEXT ? item : [item]));
}

function drawDiff(body, note, listings, { ignoreNumbers, hideWaits }) {
  const shown = listings.map((lines) => lines.filter((x) => !(hideWaits && WAIT.test(x.text))));
  const key = ignoreNumbers ? withoutNumbers : String;
  const pairs = Array.from(align(...shown), ([before, after]) =>
    ({ before, after, differs: !before || !after || key(before.text) !== key(after.text) }));
  replace(body, diffRows(folded(pairs)));

  const differing = pairs.filter((pair) => pair.differs).length;
  const [a, b] = listings.map((lines) => lines.map((line) => line.text).join("\n"));
  if (differing) replace(note, `Rows that differ: ${number(differing)} of ${number(pairs.length)}.`);
  else if (a === b) replace(note, "The listings are identical.");
  else replace(note, "The listings differ only in what is ignored or hidden.");
}
