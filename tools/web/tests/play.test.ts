import assert from "node:assert/strict";
import { scenario } from "./harness.ts";

const TWO_PEOPLE = { "Play as": "Two people" };

scenario("a move by clicks shows its legal squares, and the computer replies", async (user) => {
  await user.sees("Whoever cannot move loses");
  await user.clicks("d1");
  // Eight squares up, three and five along the diagonals less a4, and two to each side.
  assert.equal((await user.marked(".open")).length, 8 + 2 + 5 + 3 + 2);
  await user.clicks("d7");
  assert.equal(await user.amazons("Q"), "a4 d7 g1 j4");
  assert.ok((await user.marked(".open")).includes("d1"));
  await user.keys("Escape");
  assert.equal(await user.amazons("Q"), "a4 d1 g1 j4");
  await user.clicks("d1 d7 a1");
  assert.equal(await user.amazons("Q"), "a4 d1 g1 j4", "a click off her lines cancels");

  await user.clicks("d1-d7/g7");
  await user.page.locator(".moves .move.black").waitFor();
  assert.equal((await user.marked(".arrow")).length, 2);
  await user.press("Take back");
  assert.deepEqual(await user.marked(".arrow"), []);
  await user.sees("Your move");
});

scenario("two people move by drag, keyboard and typing", async (user) => {
  await user.startsGame(TWO_PEOPLE);
  const { mouse } = user.page;
  await mouse.move(...(await user.centreOf("d1")));
  await mouse.down();
  await mouse.move(...(await user.centreOf("d7")), { steps: 3 });
  await mouse.up();
  await user.clicks("g7");

  await user.page.getByRole("application").focus();
  await user.keys("ArrowRight", "ArrowRight", "ArrowRight", "Enter", "ArrowDown", "Enter");
  await user.keys("ArrowLeft", "Space");

  await user.types("g1 g8 g9");
  await user.sees("blocked", ".toast");
  await user.types("G1 G3 H4");
  assert.deepEqual(await user.mainLine(), ["d1-d7/g7", "d10-d9/c9", "g1-g3/h4"]);
});

scenario(
  "on a phone, taps move and cancel, and no tab is wider than the screen",
  async (user) => {
    await user.startsGame(TWO_PEOPLE);
    for (const square of ["d1", "d7", "d7", "g1", "g6", "c6"]) {
      await user.page.touchscreen.tap(...(await user.centreOf(square)));
    }
    assert.deepEqual(await user.mainLine(), ["g1-g6/c6"]);
    for (const tab of ["Study", "Learn", "Edit", "Play"]) {
      await user.press(tab);
      assert.equal(await user.page.evaluate(() => document.documentElement.scrollWidth), 360, tab);
    }
  },
  { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true, colorScheme: "dark" },
);

scenario("hints are numbered, and lead through a whole game as Black", async (user) => {
  await user.startsGame({ "Play as": "Black", Board: "4" }, 1);
  const [bottom, top] = [await user.centreOf("a4"), await user.centreOf("a1")];
  assert.ok(bottom[1] > top[1], "Black sits at the bottom");
  for (;;) {
    await user.sees(/Your move|wins/, ".status h2");
    if (!(await user.button("Hint").isVisible())) break;
    await user.press("Hint");
    await user.sees("Hint: ");
    assert.deepEqual(await user.page.locator(".badge text").allTextContents(), ["1", "2", "3"]);
    await user.clicks((await user.marked(".badge")).join(" "));
  }
  const winner = (await user.mainLine()).length % 2 === 1 ? "White" : "Black";
  await user.sees(`${winner} wins`, ".status h2");
});

scenario("a decided game is counted out", async (user) => {
  await user.opens("Q3*q2 w");
  await user.startsGame({ ...TWO_PEOPLE, Board: "As it stands" });
  // White has three moves and Black two, and White must move first.
  await user.press("Count out");
  await user.sees("White wins by 0.5");
  assert.deepEqual(await user.marked(".owned.black"), ["g1", "h1"]);
  assert.match(await user.savesSgf(), /RE\[W\+0\.5\]/);
});

scenario("a clock adds its increment, survives a reload and loses on time", async (user) => {
  await user.page.clock.install({ time: 0 });
  await user.page.clock.pauseAt(3_600_000);
  await user.startsGame({ ...TWO_PEOPLE, Clock: "1+1" });
  await user.clicks("d1-d7/g7");
  await user.page.clock.fastForward(20_000);
  await user.clicks("d10-d9/c9");
  await user.reloads();
  assert.deepEqual(await user.page.getByRole("timer").allTextContents(), ["0:41", "1:01"]);
  await user.page.clock.fastForward(61_000);
  await user.sees("Black wins on time");
  await user.press("Take back");
  assert.deepEqual(await user.page.getByRole("timer").allTextContents(), ["1:00", "1:01"]);
});

scenario("a resignation and a new game can both be undone", async (user) => {
  await user.startsGame(TWO_PEOPLE);
  await user.clicks("d1-d7/g7");
  await user.press("Resign");
  await user.sees("White wins by resignation");
  await user.press("Take back");
  await user.sees("Black to move");
  await user.startsGame({ Board: "6" });
  assert.equal((await user.marked(".square")).length, 36);
  await user.press("Undo");
  assert.deepEqual(await user.mainLine(), ["d1-d7/g7"]);
});
