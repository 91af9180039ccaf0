// Pairing the lines of two listings.

// Myers' search is quadratic in the number of edits. After this many it keeps the path
// that got furthest and starts again there, which makes it linear in the listings.
const MOST_EDITS = 2000;

// A register, a range of registers or a local label.
const NUMBERED = /\b[vsa](?:\d+\b|\[\d+:\d+\])|\.L[A-Za-z_]+[\d_]+/g;

const withoutNumbers = (text) => text.replace(NUMBERED, (name) => name[0]);
const mnemonic = (text) => withoutNumbers(text).split(" ", 1)[0].replace(/_e(32|64)$/, "");

// The [x, y] for which a[x] equals b[y] along one search, and where it ended.
function searchFrom(a, b, x0, y0) {
  // reach[d][i] is the furthest x after d edits of which i are deletions, or -1.
  const reach = [];
  const yOf = (x, d, i) => y0 + (x - x0) + d - 2 * i;
  const byInsertion = (d, i) =>
    i < d && yOf(reach[d - 1][i], d, i) <= b.length ? reach[d - 1][i] : -1;
  const byDeletion = (d, i) =>
    i > 0 && reach[d - 1][i - 1] >= 0 && reach[d - 1][i - 1] < a.length
      ? reach[d - 1][i - 1] + 1 : -1;
  const start = (d, i) => (d ? Math.max(byInsertion(d, i), byDeletion(d, i)) : x0);

  let best = { sum: -1 };
  for (let d = 0; d <= MOST_EDITS && best.sum < a.length + b.length; d++) {
    reach.push(new Int32Array(d + 1).fill(-1));
    for (let i = 0; i <= d; i++) {
      let x = start(d, i);
      if (x < 0) continue;
      let y = yOf(x, d, i);
      for (; x < a.length && y < b.length && a[x] === b[y]; y++) x++;
      reach[d][i] = x;
      if (x + y > best.sum) best = { sum: x + y, x, y, d, i };
    }
  }

  const matches = [];
  for (let { d, i } = best; d >= 0; d--) {
    const first = start(d, i);
    for (let x = reach[d][i] - 1; x >= first; x--) matches.push([x, yOf(x, d, i)]);
    if (d && first !== byInsertion(d, i)) i--;
  }
  return { matches: matches.reverse(), x: best.x, y: best.y };
}

function* commonLines(before, after, key) {
  const ids = new Map();
  const [a, b] = [before, after].map((lines) => Int32Array.from(lines, (line) => {
    const text = key(line.text);
    if (!ids.has(text)) ids.set(text, ids.size);
    return ids.get(text);
  }));
  for (let at = { x: 0, y: 0 }; at.x < a.length && at.y < b.length;) {
    at = searchFrom(a, b, at.x, at.y);
    yield* at.matches;
  }
}

// Yields [old line, new line], either of which may be undefined. Lines pair by the
// first key, those in between by the next, and what is left as it comes.
function* align(before, after, keys = [withoutNumbers, mnemonic]) {
  if (!keys.length) {
    for (let i = 0; i < Math.max(before.length, after.length); i++) yield [before[i], after[i]];
    return;
  }
  let [x0, y0] = [0, 0];
  for (const [x, y] of commonLines(before, after, keys[0])) {
    if (x > x0 || y > y0) yield* align(before.slice(x0, x), after.slice(y0, y), keys.slice(1));
    yield [before[x], after[y]];
    [x0, y0] = [x + 1, y + 1];
  }
  yield* align(before.slice(x0), after.slice(y0), keys.slice(1));
}
