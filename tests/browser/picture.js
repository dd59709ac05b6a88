// Takes the README's picture of a results folder's report. Run it with scripts/browser-test --picture.
"use strict";

const { execFileSync } = require("node:child_process");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { pathToFileURL } = require("node:url");
const { launch } = require("./launch.js");

/** @param {string} results @param {string} picture */
async function main(results, picture) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "memtrial-picture-"));
  execFileSync(process.env.MEMTRIAL, ["report", results, "--out", folder]);
  const browser = await launch();
  const page = await browser.newPage({ viewport: { width: 1180, height: 800 }, deviceScaleFactor: 1.5 });
  await page.goto(pathToFileURL(path.join(folder, "report.html")).href);
  // Without the sentences, the charts and the heat map fit into one picture.
  await page.addStyleTag({ content: ".sentences, nav { display: none }" });
  const heat = await page.locator("figure:has(.heat)").first().boundingBox();
  await page.screenshot({ path: picture, fullPage: true, clip: { x: 0, y: 0, width: 1180, height: heat.y + heat.height + 14 } });
  await browser.close();
  fs.rmSync(folder, { recursive: true });
}

main(process.argv[2], process.argv[3]);
