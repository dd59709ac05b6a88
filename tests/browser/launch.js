"use strict";

const { chromium } = require("playwright-core");

/** Starts the Chromium that scripts/browser-test found, without its own network traffic. */
exports.launch = () => chromium.launch({
  executablePath: process.env.CHROMIUM,
  args: ["--disable-background-networking", "--disable-component-update", "--disable-quic"],
});
