import assert from "node:assert/strict";
import { scenario } from "./harness.ts";

scenario("engine lines can be played, and a position keeps its analysis", async (user) => {
  await user.press("Study");
  await user.page.locator(".engine li:nth-child(3) .move").first().waitFor();
  await user.sees(/^[+−]?\d+\.\d$/, ".engine > div");
  assert.equal(await user.page.locator(".proved").count(), 0);
  await user.page.locator(".engine li:nth-child(2) .move").nth(1).click();
  assert.equal((await user.mainLine()).length, 2);

  // Within one turn of the page's event loop, no answer can come from the worker.
  const lineCount = await user.page.evaluate(async () => {
    dispatchEvent(new KeyboardEvent("keydown", { key: "Home" }));
    await Promise.resolve();
    return document.querySelectorAll(".engine li:has(.move)").length;
  });
  assert.equal(lineCount, 3);
  assert.deepEqual(await user.currentMove(), []);
});

scenario("a proved score is marked, and territory is shaded", async (user) => {
  await user.opens("Q1*q4 w");
  // One move against four, with White to move.
  await user.sees("B+3.5", ".engine > div");
  await user.sees("Proved: Black wins");
  assert.equal(await user.page.locator(".bar.proved").count(), 1);
  await user.press("Territory");
  assert.deepEqual(await user.marked(".owned.white"), ["b1"]);
  assert.deepEqual(await user.marked(".owned.black"), ["e1", "f1", "g1", "h1"]);
});

scenario("the keys step through a tree, which can be reordered and pruned", async (user) => {
  await user.press("Study");
  await user.keys("e");
  await user.clicks("d1-d7/g7 d10-d9/c9 g1-g3/h4");
  await user.keys("ArrowLeft", "ArrowLeft");
  await user.clicks("a7-b7/b4 j4-h4/h5");
  assert.deepEqual(await user.page.locator(".variation .text").allTextContents(), [
    "a7-b7/b4",
    "j4-h4/h5",
  ]);
  await user.keys("ArrowUp");
  assert.deepEqual(await user.currentMove(), ["d10-d9/c9"]);
  await user.keys("ArrowDown", "End");
  assert.deepEqual(await user.currentMove(), ["j4-h4/h5"]);

  await user.press("Make main line");
  assert.deepEqual(await user.mainLine(), ["d1-d7/g7", "a7-b7/b4", "j4-h4/h5"]);
  await user.press("Previous move", "Delete from here");
  assert.deepEqual(await user.mainLine(), ["d1-d7/g7", "d10-d9/c9", "g1-g3/h4"]);
  await user.press("Undo");
  assert.deepEqual(await user.mainLine(), ["d1-d7/g7", "a7-b7/b4", "j4-h4/h5"]);
});

scenario("a review finds the blunder, which is retried with its answer hidden", async (user) => {
  // White has five moves against two, and walls herself into the corner.
  await user.opens("1Q4*q2 w\nb1-a1/b1 h1-i1/h1");
  await user.press("Learn", "Review the game", "Retry White's");
  await user.sees("Find a better move for White");
  assert.equal(await user.page.locator(".badge, .bar, .score, amazons-graph").count(), 0);
  await user.clicks("b1-a1/b1");
  await user.sees("It is the move from the game");
  await user.press("Try again");
  await user.clicks("b1-a1/c1");
  await user.sees("There is better");
  await user.press("Try again");
  await user.clicks("b1-c1/a1");
  await user.sees("✓");
  await user.press("Next");
  await user.sees("You put right 1 of 1");

  await user.press("Back to the review", "Retry White's", "Show the answer");
  assert.equal((await user.marked(".badge")).length, 3);

  const sgf = await user.savesSgf();
  await user.startsGame({});
  await user.opens(sgf);
  assert.deepEqual(await user.mainLine(), ["b1-a1/b1??", "h1-i1/h1"]);
});
