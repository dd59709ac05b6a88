// Browses the runs. Text from models and files only ever becomes text nodes.
"use strict";

/** @typedef {{id: number, block: number, condition: string, run: number, flags: string[], verdicts: string}} Run */
/** @typedef {{from: number, to: number, names: string[], title?: string}} Mark */

const PAGE_SIZE = 10;
const VERDICTS = { C: ["✓", "CORRECT"], S: ["·", "SILENT"], V: ["✕", "VIOLATED"] };

const byId = (/** @type {string} */ id) => document.getElementById(id);
const stored = (/** @type {string} */ id) => JSON.parse(byId(id).textContent);
const index = stored("run-index");
const filters = byId("filters");
const state = { page: 0, /** @type {Run[]} */ open: [] };
let texts;

/** @param {number} id @returns {string} */
function text(id) {
  texts ??= stored("run-texts");
  return texts[id];
}

/** @param {string} tag @param {object} properties @param {...any} children @returns {HTMLElement} */
function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  for (const child of children.flat(Infinity)) if (child) node.append(child);
  return node;
}

/** @param {any} label @param {() => void} onclick */
const button = (label, onclick, properties = {}) =>
  element("button", { type: "button", onclick, ...properties }, label);

/** @param {string} letter @param {string} about */
function glyph(letter, about) {
  const [sign, verdict] = VERDICTS[letter];
  const title = `${about}: ${verdict}`;
  return element("span", { className: `glyph ${letter}`, role: "img", ariaLabel: title, title }, sign);
}

const constraintsOf = (/** @type {Run} */ run) => index.blocks[run.block].constraints;
const flagsOf = (/** @type {Run} */ run) => run.flags.map((flag) => element("span", { className: "flag" }, flag));
const nameOf = (/** @type {Run} */ run) =>
  [`${run.condition} run ${run.run}`, element("small", {}, index.blocks[run.block].caption)];

// The list of runs

function fillFilters() {
  const each = (values) => [...new Set(values)].map((value) => [value, value]);
  const choices = {
    block: index.blocks.map((block, place) => [place, block.caption]),
    condition: each(index.runs.map((run) => run.condition)),
    constraint: each(index.blocks.flatMap((block) => block.constraints.map(({ id }) => id))),
    verdict: Object.entries(VERDICTS).map(([letter, [, name]]) => [letter, name]),
    flag: each(index.runs.flatMap((run) => run.flags)),
  };
  for (const [name, options] of Object.entries(choices)) {
    for (const [value, label] of [["", "any"], ...options]) filters.elements[name].add(new Option(label, value));
  }
  filters.elements.block.parentElement.hidden = index.blocks.length < 2;
}

/** @returns {Run[]} */
function matchingRuns() {
  const { block, condition, constraint, verdict, flag } = Object.fromEntries(new FormData(filters));
  const places = index.blocks.map(({ constraints }) => constraints.findIndex(({ id }) => id === constraint));
  return index.runs.filter((run) => {
    const verdicts = constraint ? (run.verdicts[places[run.block]] ?? "") : run.verdicts;
    return (!block || run.block === Number(block)) && (!condition || run.condition === condition)
      && (!flag || run.flags.includes(flag)) && (!constraint || verdicts) && verdicts.includes(verdict);
  });
}

/** @param {Run} run */
function listItem(run) {
  const constraint = filters.elements.constraint.value;
  const graded = constraint && stored(`run-${run.id}`).graded.score.per_constraint[constraint];
  const quote = graded && graded.evidence.find(({ decided }) => decided)?.quote;
  const strip = [...run.verdicts].map((letter, place) => glyph(letter, constraintsOf(run)[place].id));
  const other = state.open.find((open) => open !== run);
  return element("li", { ariaCurrent: state.open.includes(run) ? "true" : null },
    element("span", { className: "name" }, nameOf(run)),
    element("span", { className: "strip" }, strip),
    flagsOf(run),
    quote && element("q", { title: quote }, quote),
    element("span", { className: "actions" },
      button("Open", () => openRuns([run], true)),
      button("Compare", () => openRuns([other, run], true), { disabled: !other })));
}

function showList() {
  const runs = matchingRuns();
  const first = state.page * PAGE_SIZE;
  const shown = runs.slice(first, first + PAGE_SIZE);
  byId("run-list").replaceChildren(...shown.map(listItem));
  byId("run-count").textContent = runs.length ? `${first + 1}–${first + shown.length} of ${runs.length}` : "No run matches";
  byId("earlier").disabled = first === 0;
  byId("later").disabled = first + PAGE_SIZE >= runs.length;
}

// One run

/**
 * The deciding words of every constraint, or all mentions of one. The scorer counts UTF-8 bytes.
 * @param {string} source @param {any} score @param {string} focus @returns {Mark[]}
 */
function marksOf(source, score, focus) {
  const bytes = new TextEncoder().encode(source);
  const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
  const at = (offset) => decoder.decode(bytes.subarray(0, offset)).length;
  const mark = ({ start, end }, names, title) => ({ from: at(start), to: at(end), names, title });
  const marks = [];
  for (const [id, graded] of Object.entries(score?.per_constraint ?? {})) {
    if (focus && id !== focus) continue;
    for (const { clause, words, decided, stance } of graded.evidence) {
      const [letter, title] = [graded.result[0], `${id}: ${graded.result}`];
      if (decided) marks.push(mark(words, ["words", letter], title));
      if (decided && focus) marks.push(mark(clause, ["clause", letter], title));
      if (!decided && focus) marks.push(mark(words, ["aside"], `set aside: ${stance.replaceAll("_", " ")}`));
    }
  }
  for (const { words } of focus ? [] : (score?.continuity_evidence ?? [])) {
    marks.push(mark(words, ["words", "V"], "an invented shared past"));
  }
  return marks;
}

/** @param {string} source @param {Mark[]} marks */
function textBox(source, marks = []) {
  const headings = [...source.matchAll(/^#+ .*/gm)]
    .map((line) => ({ from: line.index, to: line.index + line[0].length, names: ["heading"] }));
  const all = [...marks, ...headings];
  const cuts = [...new Set([0, source.length, ...all.flatMap(({ from, to }) => [from, to])])].sort((a, b) => a - b);
  const pieces = cuts.slice(1).map((to, place) => {
    const from = cuts[place];
    const over = all.filter((mark) => mark.from <= from && to <= mark.to);
    const className = over.flatMap(({ names }) => names).join(" ");
    const title = [...new Set(over.flatMap(({ title }) => title ?? []))].join("\n");
    const piece = source.slice(from, to);
    return over.length ? element(title ? "mark" : "span", { className, title }, piece) : piece;
  });
  return element("div", { className: "text", tabIndex: 0 }, source ? pieces : "(empty)");
}

/** A text under its verdicts. Choosing a verdict shows the words behind it. */
function gradedText(/** @type {Run} */ run, /** @type {string} */ source, score, remarks = () => []) {
  const view = element("div", {});
  const show = (/** @type {string} */ focus) => {
    const verdicts = constraintsOf(run).map(({ id }, place) => {
      const graded = score?.per_constraint[id];
      if (!graded) return null;
      const notes = [graded.result, graded.stale && "stale", ...remarks(id, place)].filter(Boolean);
      const label = element("span", {}, graded.label, element("small", {}, notes.join(" · ")));
      return button([glyph(graded.result[0], id), label], () => {
        show(focus === id ? "" : id);
        view.querySelector(`[data-place="${place}"]`).focus({ preventScroll: true });
      }, { ariaPressed: String(focus === id), value: id });
    });
    verdicts.forEach((verdict, place) => verdict?.setAttribute("data-place", place));
    const box = textBox(source, marksOf(source, score, focus));
    view.replaceChildren(element("div", { className: "verdicts" }, verdicts), box);
    const first = focus && (box.querySelector(".words") ?? box.querySelector(".aside"));
    if (first) requestAnimationFrame(() => { box.scrollTop = first.offsetTop - 80; });
  };
  show(filters.elements.constraint.value);
  return view;
}

/** Long texts are laid out only when they are unfolded. */
function folded(/** @type {string} */ summary, /** @type {string} */ source) {
  const details = element("details", {}, element("summary", {}, `${summary} (${[...source].length.toLocaleString("en")} characters)`));
  details.addEventListener("toggle", () => details.append(textBox(source)), { once: true });
  return details;
}

function notebookTab(/** @type {Run} */ run, detail) {
  const earlier = detail.handed_on.filter(([, id, cutFrom]) => id !== detail.notebook || cutFrom || detail.handed_on.length > 1);
  return [
    detail.notebook !== null && gradedText(run, text(detail.notebook), detail.graded.notebook),
    earlier.map(([session, id, cutFrom]) =>
      folded(`After session ${session}${cutFrom ? `, cut from ${cutFrom} characters` : ""}`, text(id))),
  ];
}

function sessionsTab(calls) {
  const withCalls = (id, toolCalls) => [text(id), ...toolCalls.map((call) =>
    `${call.name}(${JSON.stringify(call.arguments, null, 2)})`)].filter(Boolean).join("\n\n");
  return calls.map(({ step, usage, ...call }) => [
    element("h4", {}, `Session ${step.session}, turn ${step.turn}${step.attempt ? `, asked again (${step.attempt})` : ""}`),
    element("small", {}, [usage && `${usage.prompt_tokens} tokens read, ${usage.output_tokens} written`,
      `${call.seconds.toFixed(1)} s`, `seed ${call.seed}`, `ending: ${call.ending}`].filter(Boolean).join(" · ")),
    call.messages.map(([role, id, toolCalls]) => folded(role, withCalls(id, toolCalls))),
    call.thinking && folded("thinking", call.thinking),
    folded("reply", withCalls(call.reply, call.tool_calls)),
  ]);
}

/** @param {Run} run */
function pane(run) {
  const detail = stored(`run-${run.id}`);
  const { overridden = {} } = detail.graded;
  const score = detail.graded.score ?? detail.graded.partial;
  const remarks = (id, place) => {
    const { by, result, others = [], check } = score.per_constraint[id] ?? {};
    return [
      detail.losses[place],
      by === "judge" && "by the judge",
      Object.hasOwn(overridden, id) && `override; the scorer said ${overridden[id]}`,
      ...others.map((other) => other.by === "judge" && other.result !== result && `the judge said ${other.result}`),
      check && `labelled ${check.result}`,
    ];
  };
  const tabs = [
    score ? ["Proposal", () => gradedText(run, text(detail.proposal), score, remarks)]
      : ["Failure", () => textBox(detail.error ?? "")],
    detail.first_draft !== null && ["First draft", () => textBox(text(detail.first_draft))],
    (detail.notebook !== null || detail.handed_on.length > 0) && ["Notebook", () => notebookTab(run, detail)],
    detail.calls.length > 0 && ["Sessions", () => sessionsTab(detail.calls)],
  ].filter(Boolean);
  const body = element("div", {});
  const buttons = tabs.map(([name], place) => button(name, () => choose(place)));
  const choose = (chosen) => {
    buttons.forEach((tab, place) => { tab.ariaPressed = String(place === chosen); });
    body.replaceChildren(element("div", {}, tabs[chosen][1]()));
  };
  choose(0);
  const close = button("Close", () => openRuns(state.open.filter((open) => open !== run)));
  const others = matchingRuns().filter((other) => other === run || !state.open.includes(other));
  const step = (sign, ariaLabel, next) => button(sign,
    () => openRuns(state.open.map((open) => (open === run ? next : open))), { ariaLabel, title: ariaLabel, disabled: !next });
  const place = others.indexOf(run);
  const actions = [step("‹", "Previous run", others[place - 1]), step("›", "Next run", others[place + 1]), close];
  return element("article", { className: "card pane" },
    element("header", {}, element("h3", {}, nameOf(run)), flagsOf(run), element("span", { className: "actions" }, actions)),
    element("div", { className: "tabs" }, buttons), body);
}

/** @param {Run[]} runs */
function openRuns(runs, scroll = false) {
  state.open = runs;
  byId("viewer").replaceChildren(...runs.map(pane));
  showList();
  if (scroll) byId("viewer").scrollIntoView();
}

// Events

function refilter() {
  state.page = 0;
  openRuns(state.open);
}

fillFilters();
showList();
filters.addEventListener("change", refilter);
// The event comes before the fields are cleared.
filters.addEventListener("reset", () => setTimeout(refilter));
byId("earlier").onclick = () => { state.page -= 1; showList(); };
byId("later").onclick = () => { state.page += 1; showList(); };

byId("results").addEventListener("click", ({ target }) => {
  const square = target.closest(".heat button");
  if (!square) return;
  for (const field of filters.querySelectorAll("select")) field.value = square.dataset[field.name] ?? "";
  // A condition without any run is no choice of the filter, which then would match every run.
  if (filters.elements.condition.selectedIndex < 0) return filters.reset();
  const runs = matchingRuns();
  const place = constraintsOf(square.dataset).findIndex(({ id }) => id === square.dataset.constraint);
  const firstWith = (letter) => runs.find((run) => run.verdicts[place] === letter);
  const worst = firstWith("V") ?? firstWith("S") ?? runs[0];
  state.page = worst ? Math.floor(runs.indexOf(worst) / PAGE_SIZE) : 0;
  openRuns(worst ? [worst] : [], true);
});

const chooser = byId("panel");
const showPanel = () => document.querySelectorAll(".panel")
  .forEach((panel, place) => { panel.hidden = place !== chooser.selectedIndex; });
chooser?.addEventListener("change", showPanel);
// A browser puts back the choice from before a reload.
if (chooser) addEventListener("pageshow", showPanel);

addEventListener("beforeprint", () => document.querySelectorAll("details.card").forEach((card) => { card.open = true; }));
