// The page beside the native program, which $AMAZONS names.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { PAGE_URL, scenario } from "./harness.ts";

const folder = mkdtempSync(join(tmpdir(), "amazons-web-"));
after(() => rmSync(folder, { recursive: true }));

function amazons(words: string[], input = ""): string {
  assert.ok(process.env.AMAZONS, "AMAZONS must name the program");
  return execFileSync(process.env.AMAZONS, words, { input, encoding: "utf8", stdio: "pipe" });
}

function pageOf(name: string, html: string): string {
  writeFileSync(join(folder, name), html);
  return pathToFileURL(join(folder, name)).href;
}

function nodesIn(bench: string): string | undefined {
  return /(\d+) nodes \d+ nps/.exec(bench)?.[1];
}

let nativeNodes: string | undefined;

test("the page is under 8 MB", () => {
  assert.ok(statSync(new URL(PAGE_URL)).size < 8e6);
});

for (const simd of ["relaxed", "plain"]) {
  scenario(`with ${simd} SIMD, the engine counts the nodes of \`amazons bench\``, async (user) => {
    // With one build left in the page, a fault in it cannot hide behind the other.
    const other = simd === "plain" ? "relaxed" : "plain";
    const html = readFileSync(new URL(PAGE_URL), "utf8");
    const damaged = html.replace(
      new RegExp(`(id="${other}"[^>]*>data:[^,]*,)[^<]*`),
      `$1${gzipSync("not WebAssembly").toString("base64")}`,
    );
    assert.notEqual(damaged, html);
    await user.page.goto(pageOf(`${simd}.html`, damaged));
    await user.press("Rules and keys", "Measure its speed");
    await user.sees("nps", "output");
    const nodes = nodesIn(await user.page.locator("output").innerText());
    assert.ok(nodes);
    assert.equal(nodes, (nativeNodes ??= nodesIn(amazons(["bench"]))));
  });
}

scenario("the page of `amazons analyze` steps through its game on the same board", async (user) => {
  const page = join(folder, "review.html");
  amazons(["analyze", "-", "--depth", "1", "--html", page], "d1-d7/g7 d10-d9/c9 a4-a1/b1");
  await user.page.goto(`${pathToFileURL(page).href}#1`);
  assert.deepEqual(await user.marked(".arrow"), ["g7"]);
  await user.keys("End");
  assert.equal(await user.amazons("Q"), "a1 d7 g1 j4");
  assert.equal((await user.marked(".badge")).length, 3);
  await user.sees("3. White plays a4-a1/b1", ".comment");
  await user.press("Previous move");
  assert.equal(await user.amazons("Q"), "a4 d7 g1 j4");
});

scenario("the page of `amazons analyze` tells a proved score from an estimate", async (user) => {
  const page = join(folder, "proved.html");
  amazons(["analyze", "-", "--nodes", "10000", "--html", page], "Q3*q2 w\na1-b1/a1");
  await user.page.goto(`${pathToFileURL(page).href}#1`);
  // White has two moves left, and so has Black, who must move first.
  await user.sees("Proved +0.5", ".comment");
  assert.equal(await user.page.locator("amazons-graph .proved").count(), 2);
});
