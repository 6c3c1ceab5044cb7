// The page beside the native program, which $AMAZONS names.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { PAGE_URL, scenario } from "./harness.ts";

const folder = mkdtempSync(join(tmpdir(), "amazons-web-"));
after(() => rmSync(folder, { recursive: true }));

function amazons(words: string[], input = ""): string {
  assert.ok(process.env.AMAZONS, "AMAZONS must name the program");
  return execFileSync(process.env.AMAZONS, words, { input, encoding: "utf8", stdio: "pipe" });
}

test("the page is under 8 MB", () => {
  assert.ok(statSync(new URL(PAGE_URL)).size < 8e6);
});

scenario("the page's engine counts the nodes of `amazons bench`", async (user) => {
  await user.press("Rules and keys", "Measure its speed");
  await user.sees("nps", "output");
  const nodesIn = (text: string) => /(\d+) nodes \d+ nps/.exec(text)?.[1];
  const nodes = nodesIn(await user.page.locator("output").innerText());
  assert.ok(nodes);
  assert.equal(nodes, nodesIn(amazons(["bench"])));
});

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
