// node tools/web/measure.js [PROGRAM]: the size of build/amazons.html, how soon it is ready in
// Chromium, and its speed against `PROGRAM bench --simd avx2`. Run it on an idle machine.

import { execFileSync } from "node:child_process";
import { statSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

const ROUNDS = 5;
const address = new URL("../../build/amazons.html", import.meta.url);
const program = process.argv[2] ?? fileURLToPath(new URL("amazons", address));

/** @param {string} bench */
function speedIn(bench) {
  return Number(/\d+ nodes (\d+) nps/.exec(bench)?.[1]);
}

/** @param {number[]} values */
function median(values) {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN;
}

/** Each round has a new browser, which has compiled nothing yet. */
async function measurePage() {
  const executablePath = process.env.CHROMIUM ?? "/usr/bin/chromium";
  const browser = await chromium.launch({ executablePath, args: ["--disable-gpu"] });
  try {
    const page = await browser.newPage();
    await page.goto(address.href);
    const ready = await page.waitForFunction(
      () => performance.getEntriesByName("ready")[0]?.startTime,
    );
    await page.getByRole("button", { name: "Rules and keys" }).click();
    await page.getByRole("button", { name: "Measure its speed" }).click();
    const bench = await page.locator("output", { hasText: "nps" }).innerText({ timeout: 0 });
    return { ready: Number(await ready.jsonValue()), speed: speedIn(bench) };
  } finally {
    await browser.close();
  }
}

const rounds = [];
while (rounds.length < ROUNDS) {
  const bench = execFileSync(program, ["bench", "--simd", "avx2"], { encoding: "utf8" });
  rounds.push({ native: speedIn(bench), ...(await measurePage()) });
}
const speed = median(rounds.map((round) => round.speed));
const native = median(rounds.map((round) => round.native));
console.log(`size   ${(statSync(address).size / 1e6).toFixed(1)} MB
ready  ${median(rounds.map((round) => round.ready)).toFixed(0)} ms
speed  ${speed} nps, ${((100 * speed) / native).toFixed(0)}% of avx2's ${native}`);
