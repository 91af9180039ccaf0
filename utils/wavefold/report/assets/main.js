// Reads the report, and keeps the page in step with what the reader chooses.

const { report, demangled, listings } = JSON.parse(byId("data").textContent);
const SIDES = ["baseline", "candidate"];
const view = { mcpu: null, metric: "instructions", rule: null, functions: [], chosen: null };

// A function may be called "constructor".
const own = (object, key) => (object && Object.hasOwn(object, key) ? object[key] : undefined);
const figures = (fn, metric = view.metric) => SIDES.map((side) => fn[side]?.[metric] ?? null);
const sum = (values) => values.reduce((a, b) => a + b, 0);

function functionsOf(mcpu) {
  return Object.entries(listings[mcpu]).flatMap(([file, code]) => {
    const result = report.targets[mcpu].files[file];
    return Object.entries(code).map(([symbol, packed]) => ({
      file,
      symbol,
      packed,
      name: own(demangled, symbol) ?? symbol,
      baseline: own(result.baseline.functions, symbol),
      candidate: own(result.candidate.functions, symbol),
      rules: result.rules && new Map(Object.entries(own(result.rules, symbol) ?? {})),
    }));
  });
}

function column(title, value, format, isToned = false) {
  const toned = (figure, row) => tone(row.metric ?? view.metric, figure);
  return { title, value, format, tone: isToned ? toned : undefined };
}

const totalsTable = new SortableTable(byId("totals"), [
  column("Metric", (x) => x.metric),
  column("Baseline", (x) => x.baseline, number),
  column("Candidate", (x) => x.candidate, number),
  column("Change", (x) => change(x.baseline, x.candidate), percent, true),
  column("Geomean", (x) => change(1, x.geomean), percent, true),
  column("Helped", (x) => x.helped, number),
  column("Hurt", (x) => x.hurt, number),
], (row) => row.helped !== null && showMetric(row.metric));

const rulesTable = new SortableTable(byId("rules"), [
  column("Rule", (x) => x.name),
  column("Times", (x) => x.times, number),
  column("Functions", (x) => x.functions, number),
], (rule) => showRule(rule === view.rule ? null : rule), "Times");

const functionsTable = new SortableTable(byId("functions"), [
  column("Function", (x) => x.name),
  column("Baseline", (x) => figures(x)[0], number),
  column("Candidate", (x) => figures(x)[1], number),
  column("Change", (x) => change(...figures(x)), percent, true),
  column("Difference", (x) => {
    const [a, b] = figures(x);
    return a === null || b === null ? null : b - a;
  }, signed, true),
  column("Rewrites", (x) => x.rules && sum([...x.rules.values()]), number),
  column("File", (x) => x.file),
], jumpTo, "Change");

function showHeader() {
  replace(byId("compilers"), SIDES.flatMap((side) => {
    const { llc, flags, version } = report[side];
    return [html("dt", {}, side), html("dd", {}, `${[llc, ...flags].join(" ")} (${version})`)];
  }));
  const verdict = (passed, text) => html("li", {},
    html("b", { class: passed ? "better" : "worse" }, passed ? "PASS" : "FAIL"), ` ${text}`);
  replace(byId("verdicts"),
    report.thresholds.map((x) => verdict(x.passed, `${x.name}: ${x.detail}`)),
    Object.entries(report.targets).flatMap(([mcpu, { files }]) =>
      Object.entries(files).filter(([, file]) => file.error)
        .map(([name, file]) => verdict(false, `${name} (${mcpu}): ${file.error}`))));
}

function showTotals({ summary, files }) {
  const rows = Object.entries(summary)
    .filter(([metric]) => view.functions.some((fn) => !figures(fn, metric).includes(null)))
    .map(([metric, totals]) => ({ metric, ...totals }));
  replace(byId("metric"), rows.map((row) => html("option", {}, row.metric)));
  if (!rows.some((row) => row.metric === view.metric)) view.metric = "instructions";

  const measured = Object.values(files).filter((file) => !file.error);
  const [baseline, candidate] = SIDES.map((side) => sum(measured.map((x) => x[side].cpu_seconds)));
  if (baseline) {
    rows.push({ metric: "cpu seconds", baseline, candidate, geomean: null, helped: null, hurt: null });
  }
  totalsTable.show(rows);
  replace(byId("totals-note"),
    `${count(measured.length, "file")}, ${count(view.functions.length, "function")}. ` +
    "Less is better, except for occupancy.");
}

function showRules({ rules }) {
  const rows = Object.entries(rules ?? {}).map(([name, times]) =>
    ({ name, times, functions: view.functions.filter((fn) => fn.rules.has(name)).length }));
  rulesTable.show(rows);
  byId("rules").hidden = !rows.length;
  let note = "Choose one to see only the functions that it changed.";
  if (!rules && view.functions.length) note = "Only Wavefold reports them, and it is not the candidate.";
  else if (!rows.length) note = "None.";
  replace(byId("rules-note"), note);
}

function showTarget(mcpu) {
  const previous = view.chosen;
  view.mcpu = mcpu;
  view.functions = functionsOf(mcpu);
  showTotals(report.targets[mcpu]);
  showRules(report.targets[mcpu]);
  view.rule = rulesTable.rows.find((rule) => rule.name === view.rule?.name) ?? null;
  showSelection();
  const same = view.functions.find((x) => x.file === previous?.file && x.symbol === previous.symbol);
  showFunction(same ?? functionsTable.rows[0]);
}

function showMetric(metric) {
  view.metric = metric;
  showSelection();
}

function showRule(rule) {
  view.rule = rule;
  showSelection();
}

// Shows the functions that pass the filters, in the chosen metric.
function showSelection() {
  byId("metric").value = view.metric;
  totalsTable.mark(totalsTable.rows.find((row) => row.metric === view.metric));
  rulesTable.mark(view.rule);
  byId("rule-filter").hidden = !view.rule;
  replace(byId("rule-filter"), `Rule: ${view.rule?.name} ×`);

  const wanted = byId("search").value.trim().toLowerCase();
  functionsTable.show(view.functions.filter((fn) =>
    (!view.rule || fn.rules.has(view.rule.name)) &&
    [fn.name, fn.symbol, fn.file].some((text) => text.toLowerCase().includes(wanted))));
  replace(byId("functions-note"),
    `${number(functionsTable.rows.length)} of ${number(view.functions.length)}, in ` +
    `${view.metric}. Choose a heading to sort, and a row to see its assembly.`);
  showPlot();
}

function showPlot() {
  const bars = functionsTable.rows.filter((fn) => !figures(fn).includes(null)).map((fn) => {
    const [a, b] = figures(fn);
    return {
      name: fn.name,
      change: change(a, b),
      tone: tone(view.metric, b - a),
      description: `${percent(change(a, b))}, ${number(a)} → ${number(b)}: ${fn.file}: ${fn.name}`,
      pick: () => jumpTo(fn),
    };
  });
  replace(byId("plot-title"), `Change in ${view.metric}, by function`);
  drawPlot(byId("plot"), byId("plot-note"), bars);
}

function showFacts(fn) {
  const only = SIDES.filter((side) => fn[side]);
  replace(byId("function-name"), fn.name);
  replace(byId("function-place"),
    `${fn[only[0]].kernel ? "Kernel" : "Function"} in ${fn.file}, for ${view.mcpu}.`,
    only.length === 1 ? ` Only the ${only[0]} emitted it.` : "");
  replace(byId("function-figures"), Object.keys(report.targets[view.mcpu].summary).flatMap((metric) => {
    const [a, b] = figures(fn, metric);
    if (a === null && b === null) return [];
    const text = a === b ? number(a) : `${number(a)} → ${number(b)}`;
    return html("li", {}, `${metric} `, html("b", { class: tone(metric, change(a, b)) }, text));
  }));
  replace(byId("function-rules"), [...(fn.rules ?? [])].sort((a, b) => b[1] - a[1])
    .map(([name, times]) => html("li", {}, `${name} × ${number(times)}`)));
}

async function showFunction(fn) {
  view.chosen = fn;
  functionsTable.mark(fn);
  byId("assembly").hidden = !fn;
  if (!fn) return;
  showFacts(fn);
  byId("diff").ariaBusy = "true";
  const sides = await unpack(fn.packed);
  if (view.chosen !== fn) return;
  drawDiff(byId("diff").tBodies[0], byId("diff-note"), sides, {
    ignoreNumbers: byId("ignore-numbers").checked,
    hideWaits: byId("hide-waits").checked,
  });
  byId("diff").ariaBusy = "false";
}

async function jumpTo(fn) {
  await showFunction(fn);
  byId("assembly").scrollIntoView();
}

byId("target").onchange = (event) => showTarget(event.target.value);
byId("metric").onchange = (event) => showMetric(event.target.value);
byId("search").oninput = showSelection;
byId("rule-filter").onclick = () => showRule(null);
byId("diff-options").onchange = () => showFunction(view.chosen);
new ResizeObserver(showPlot).observe(byId("plot").parentNode);

// Start on a target that has something to show, with its losses or else its gains on top.
const targets = Object.keys(report.targets);
const firstTarget = targets.find((mcpu) => functionsOf(mcpu).length) ?? targets[0];
functionsTable.descending = report.targets[firstTarget].summary.instructions.hurt > 0;
replace(byId("target"), targets.map((mcpu) => html("option", {}, mcpu)));
byId("target").value = firstTarget;
showHeader();
showTarget(firstTarget);
