// One bar for each function, in the order of their changes.

const PLOT = { left: 52, top: 20, bottom: 40, widestSlot: 160, letter: 7 };

// Round values, zero among them, that span the finite changes.
function ticks(changes) {
  const finite = changes.filter(Number.isFinite);
  const low = finite.reduce((a, b) => Math.min(a, b), 0);
  let high = finite.reduce((a, b) => Math.max(a, b), 0);
  if (changes.includes(Infinity)) high = Math.max(high, 1);
  if (low === high) return [-0.01, 0, 0.01];
  const least = Math.max((high - low) / 5, 0.001);
  const unit = 10 ** Math.floor(Math.log10(least));
  const step = unit * [1, 2, 5, 10].find((factor) => factor * unit >= least);
  const first = Math.floor(low / step);
  const length = Math.ceil(high / step) - first + 1;
  return Array.from({ length }, (_, index) => (first + index) * step);
}

// A bar has a name, a change, a tone, a description, and pick().
function drawPlot(node, note, bars) {
  const { width, height } = node.getBoundingClientRect();
  const marks = ticks(bars.map((bar) => bar.change));
  const [low, high] = [marks[0], marks.at(-1)];
  const scale = (height - PLOT.top - PLOT.bottom) / (high - low);
  const y = (value) => PLOT.top + (high - Math.min(value, high)) * scale;
  const slot = Math.min((width - PLOT.left) / bars.length, PLOT.widestSlot);
  const left = (PLOT.left + width - slot * bars.length) / 2;
  const gap = slot < 4 ? 0 : slot / 8;
  const letters = Math.floor(slot / PLOT.letter);
  const label = (x, top, text) => svg("text", { x, y: top, "text-anchor": "middle" }, text);

  const grid = marks.flatMap((mark) => [
    svg("line", {
      x1: PLOT.left, x2: width, y1: y(mark), y2: y(mark), class: mark ? undefined : "zero",
    }),
    svg("text", { x: PLOT.left - 6, y: y(mark) + 4, "text-anchor": "end" },
      percent(mark).replace(".0", "")),
  ]);
  const ordered = [...bars].sort((a, b) => a.change - b.change || 0);
  const columns = ordered.map((bar, index) => {
    const x = left + index * slot;
    const end = y(bar.change);
    const onmouseenter = () => replace(note, bar.description);
    const column = svg("g", { class: bar.tone, onclick: bar.pick, onmouseenter },
      svg("rect", { class: "slot", x, width: slot, height }),
      svg("rect", {
        class: "bar",
        x: x + gap,
        y: Math.min(end, y(0)),
        width: Math.max(slot - 2 * gap, 1),
        height: Math.abs(end - y(0)),
        "shape-rendering": "crispEdges",
      }));
    if (letters >= 7) {
      const name = bar.name.length > letters ? `${bar.name.slice(0, letters - 1)}…` : bar.name;
      column.append(
        label(x + slot / 2, end + (bar.change < 0 ? 14 : -5), percent(bar.change)),
        label(x + slot / 2, height - 6, name));
    }
    return column;
  });
  replace(node, grid, columns);

  const toned = (name) => number(bars.filter((bar) => bar.tone === name).length);
  node.onmouseleave = () => replace(note,
    html("span", { class: "better" }, `${toned("better")} better`), ", ",
    html("span", { class: "worse" }, `${toned("worse")} worse`), ", ",
    `${toned(undefined)} unchanged.`);
  node.onmouseleave();
}
