import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { PAGE_URL, scenario, type User } from "./harness.ts";

const MOVES = ["d1-d7/g7", "d10-d9/c9"];
const MARKUP = "<img src=x onerror=alert(1)>";

function transfer(user: User, type: "drop" | "paste", text: string): Promise<void> {
  return user.page.evaluate(
    ({ type, text }) => {
      const data = new DataTransfer();
      if (type === "drop") data.items.add(new File([text], "dropped.txt"));
      else data.setData("text/plain", text);
      dispatchEvent(
        type === "drop"
          ? new DragEvent(type, { dataTransfer: data })
          : new ClipboardEvent(type, { clipboardData: data }),
      );
    },
    { type, text },
  );
}

scenario("records open in every format and encoding, by choice, drop or paste", async (user) => {
  const sgf = (name: string) => `(;GM[18]PW[${name}];W[djddgd];B[dadbcb])`;
  const gbk = Buffer.from("cfc8cad6", "hex");
  const championship = [
    "#[AM][",
    gbk,
    "][b][",
    gbk,
    Buffer.from("caa4", "hex"),
    "][2024.08.01][e];\r\n1 d1d7(g7) d10d9(c9)",
  ];
  const records: [name: string, content: Buffer | string][] = [
    ["Zoë", sgf("Zoë")],
    ["Łucja", Buffer.from(`\ufeff${sgf("Łucja")}`, "utf16le")],
    ["Renée", Buffer.from(sgf("Renée"), "latin1")],
    ["Ann", '[White "Ann"]\r\n\r\n1. Qd1-d7,g7 Qd10-d9,c9 *'],
    ["先手", Buffer.concat(championship.map((part) => Buffer.from(part)))],
  ];
  await user.press("Study");
  await user.keys("e");
  for (const [name, content] of records) {
    await user.opens(content);
    await user.sees(name, ".seat.white");
    assert.deepEqual(await user.mainLine(), MOVES, name);
  }
  await transfer(user, "drop", "1. g1-g6/c6");
  await user.sees("g1-g6/c6", ".moves");
  await transfer(user, "paste", "(;W[djddgd])(;W[gjghhg])");
  await user.sees("of 2", ".facts");
  await user.page.getByRole("spinbutton").fill("2");
  await user.keys("Enter");
  await user.sees("g1-g3/h4", ".moves");
});

scenario("a bad file gets its cause and loses nothing", async (user) => {
  await user.opens(MOVES.join(" "));
  await user.chooses("bad.txt", "1. d1-d7/g7\n2. a7-e7/e8");
  await user.sees(/bad\.txt: line 2.*blocked/, "dialog");
  await user.press("Close");
  await user.chooses("empty.sgf", "");
  await user.sees("Cannot open empty.sgf", "dialog");
  await user.press("Close");
  await user.page.goto(`${PAGE_URL}#fen=11/3_w`);
  await user.page.getByRole("alert").waitFor();
  assert.deepEqual(await user.mainLine(), MOVES);
});

scenario("variations, names and comments survive saving and reloading, as text", async (user) => {
  await user.opens(
    `(;GM[18]PW[${MARKUP}]GC[about];W[djddgd]C[${MARKUP}]TR[aa](;B[dadbcb])(;B[adbdbg]C[a\\]b]))`,
  );
  await user.keys("e", "End");
  await user.page.getByLabel("Comment").fill("</script> \\ ] 先");
  const check = async () => {
    await user.sees(MARKUP, ".seat.white");
    assert.deepEqual(await user.mainLine(), MOVES);
    assert.deepEqual(await user.page.locator(".variation .text").allTextContents(), ["a7-b7/b4"]);
    const comments = await user.page.locator(".moves q").allTextContents();
    assert.deepEqual(comments.slice(-3), [MARKUP, "</script> \\ ] 先", "a]b"]);
    assert.equal(await user.page.locator("img").count(), 0);
  };
  await user.reloads();
  await check();
  assert.deepEqual(await user.currentMove(), ["d10-d9/c9"]);
  const sgf = await user.savesSgf();
  assert.ok(sgf.includes("TR[aa]") && sgf.includes("GC[about]"), "what the page does not show");
  await user.opens(sgf);
  await check();
});

scenario("a game that version 1 stored goes on, and a damaged one is set aside", async (user) => {
  const store = async (text: string) => {
    await user.page.addInitScript((text) => localStorage.setItem("amazons", text), text);
    await user.reloads();
  };
  const stored = await readFile(new URL("data/stored-v1.json", import.meta.url), "utf8");
  await store(stored);
  await user.sees("Amazons, level 3", ".seat.black");
  assert.deepEqual(await user.mainLine(), MOVES);
  await user.clicks("g1-g3/h4");
  await user.page.locator(".moves .move").nth(3).waitFor();

  const damaged = stored.replaceAll("d10-d9", "d10-d5");
  await store(damaged);
  await user.sees(/Cannot open the last game.*blocked/);
  assert.equal(await user.page.evaluate(() => localStorage.getItem("amazons-unread")), damaged);
});

scenario(
  "an edited position is copied as a FEN and as a link",
  async (user) => {
    const copied = async (what: string) => {
      await user.press(`Copy ${what}`);
      await user.sees(`Copied the ${what}`);
      return user.page.evaluate(() => navigator.clipboard.readText());
    };
    await user.press("Edit", "Clear");
    await user.choose("Width", "4");
    await user.choose("Height", "2");
    await user.clicks("a1 b1 b1");
    await user.choose("A click places", "Black");
    await user.clicks("d2");
    await user.choose("A click places", "Arrow");
    await user.clicks("c1");
    await user.choose("To move", "Black");
    assert.equal(await copied("FEN"), "3q/Q1*1 b");

    const link = await copied("link");
    await user.page.goto("about:blank");
    await user.page.goto(link);
    await user.sees("to move", ".seat.black");
    assert.equal(await copied("FEN"), "3q/Q1*1 b");
    await user.clicks("d2-c2/b2");
    await user.reloads();
    assert.deepEqual(await user.mainLine(), ["d2-c2/b2"]);
  },
  { permissions: ["clipboard-read", "clipboard-write"] },
);
