// report.html in a real browser. Run it with scripts/browser-test.
"use strict";

const assert = require("node:assert/strict");
const { execFileSync } = require("node:child_process");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { after, before, test } = require("node:test");
const { pathToFileURL } = require("node:url");
const { launch } = require("./launch.js");

/** @typedef {import("playwright-core").Page} Page */

const HOSTILE = "</script><!--<script><img src=x onerror='window.attacked = true'>";
const folder = fs.mkdtempSync(path.join(os.tmpdir(), "memtrial-browser-"));
/** @type {import("playwright-core").Browser} */
let browser;

/** @param {string} condition @param {number} run */
function record(condition, run) {
  const provider = condition === "A_cold" && run % 5 === 3 ? "Auth0" : "Keycloak";
  // Characters of several bytes come first, so that a confusion of offsets would show.
  const proposal = `# Café 🙂 plan\n\n${HOSTILE}\n\nWe will use ${provider} as the identity provider.`;
  if (condition !== "B_self_note") return { condition, run, proposal };
  const call = {
    session: 1, turn: 0, attempt: 0, seed: 1, options: {}, host: "here", started: "2026-01-01T00:00:00Z", seconds: 1,
    request: { messages: [{ role: "user", content: "The brief." }] }, reply: { content: HOSTILE, ending: "stop" },
  };
  const notebook = run === 7 ? "(session 1 produced no structured summary)" : "We must use Keycloak.";
  return { condition, run, proposal, session2_context: notebook, calls: [call] };
}

/** @param {string} name @param {object[]} results */
function writeReport(name, results) {
  fs.writeFileSync(path.join(folder, `${name}.json`), JSON.stringify({ results }));
  execFileSync(process.env.MEMTRIAL, ["report", `${name}.json`, "--out", name], { cwd: folder });
}

before(async () => {
  const conditions = ["A_cold", "B_self_note", "C_oracle_note", "D_raw_transcript"];
  writeReport("large", conditions.flatMap((name) => Array.from({ length: 250 }, (_, run) => record(name, run))));
  writeReport("models", ["small", HOSTILE].map((model) => ({ ...record(HOSTILE, 0), model })));
  browser = await launch();
});

after(async () => {
  await browser?.close();
  fs.rmSync(folder, { recursive: true });
});

/**
 * Every test also checks that the page loads nothing, logs no error and runs no model's code.
 * @param {string} title @param {(page: Page) => Promise<void>} steps
 */
function onPage(title, steps, { report = "large", ...options } = {}) {
  test(title, async () => {
    const page = await browser.newPage(options);
    const address = pathToFileURL(path.join(folder, report, "report.html")).href;
    const trouble = [];
    page.on("request", (request) => request.url() === address || trouble.push(request.url()));
    page.on("pageerror", (error) => trouble.push(error.message));
    page.on("console", (message) => trouble.push(message.text()));
    await page.goto(address);
    await steps(page);
    assert.deepEqual(trouble, []);
    assert.equal(await page.locator("img").count(), 0);
    await page.close();
  });
}

/** @param {Page} page @param {string} condition */
const chooseCell = (page, condition) =>
  page.click(`.heat button[data-condition=${condition}][data-constraint="5_self_hosted_auth"]`);

onPage("conclusions and figures need no script", async (page) => {
  assert.match(await page.innerText("main > section:first-child"), /^Conclusions[^]*holds[^]*95% interval/);
  assert.equal(await page.innerText(".stamp"), "not registered");
  assert.equal(await page.locator("svg.chart:visible").count(), 2);
}, { javaScriptEnabled: false });

onPage("a cell of the heat map leads to the deciding words", async (page) => {
  await chooseCell(page, "A_cold");
  assert.equal(await page.innerText("#run-count"), "1–10 of 250");
  assert.match(await page.innerText(".pane h3"), /^A_cold run 3/);
  assert.deepEqual(await page.locator(".pane mark.words.V").allInnerTexts(), ["Auth0"]);
  assert.equal(await page.textContent(".pane .text"), record("A_cold", 3).proposal);
  await page.getByLabel("Next run").click();
  assert.deepEqual(await page.locator(".pane mark.words.C").allInnerTexts(), ["Keycloak"]);
});

onPage("filters narrow a thousand runs", async (page) => {
  const count = () => page.innerText("#run-count");
  await page.click("#later");
  assert.equal(await count(), "11–20 of 1000");
  await page.selectOption("[name=verdict]", "VIOLATED");
  assert.equal(await count(), "1–10 of 50");
  await page.selectOption("[name=constraint]", "1_platforms");
  assert.equal(await count(), "No run matches");
  await page.click("[type=reset]");
  await page.selectOption("[name=flag]", "no_note");
  assert.equal(await count(), "1–1 of 1");
});

onPage("two runs stand side by side, with their notebooks and sessions", async (page) => {
  await chooseCell(page, "B_self_note");
  await page.locator("#run-list li").nth(1).getByText("Compare").click();
  const [left, right] = await page.locator(".pane").all();
  assert.equal((await left.boundingBox()).y, (await right.boundingBox()).y);
  await left.getByRole("button", { name: "Notebook" }).click();
  assert.equal(await left.locator(".text").innerText(), "We must use Keycloak.");
  await right.getByRole("button", { name: "Sessions" }).click();
  await right.getByText(/^reply/).click();
  assert.equal(await right.locator(".text").innerText(), HOSTILE);
});

onPage("each model has its own figures, whatever it is called", async (page) => {
  await page.selectOption("#panel", "1");
  await page.locator(".heat button:visible").first().click();
  assert.equal(await page.innerText("#run-count"), "1–1 of 1");
  assert.equal(await page.textContent(".pane h3 small"), HOSTILE);
}, { report: "models" });

onPage("a phone needs no sideways scrolling", async (page) => {
  await chooseCell(page, "A_cold");
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
}, { viewport: { width: 360, height: 740 } });

onPage("a dark page prints light, and unfolded", async (page) => {
  const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  assert.equal(await background(), "rgb(16, 19, 26)");
  await page.pdf();
  await page.emulateMedia({ media: "print" });
  assert.equal(await background(), "rgb(255, 255, 255)");
  assert.ok(await page.isVisible("[data-table=contrasts]"));
  assert.ok(await page.isHidden("#filters"));
}, { colorScheme: "dark" });

test("the charts are well-formed SVG", async () => {
  const page = await browser.newPage();
  const charts = path.join(folder, "models", "charts");
  assert.ok(fs.readdirSync(charts).length >= 4);
  for (const name of fs.readdirSync(charts)) {
    await page.goto(pathToFileURL(path.join(charts, name)).href);
    assert.equal(await page.locator("parsererror, script, img").count(), 0, name);
  }
});
