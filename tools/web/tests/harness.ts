// Drives build/amazons.html from disk. Tests wait for what they expect, and never for a time.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, test } from "node:test";
import { type BrowserContextOptions, chromium, type Locator, type Page } from "playwright-core";

export const PAGE_URL = new URL("../../../build/amazons.html", import.meta.url).href;

/** Only a failing test waits this long. */
const PATIENCE_MILLISECONDS = Number(process.env.PATIENCE ?? 180) * 1000;

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM,
  args: ["--disable-gpu"],
});
after(() => browser.close());

export class User {
  readonly page: Page;

  constructor(page: Page) {
    this.page = page;
  }

  button(name: string): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }

  async press(...names: string[]): Promise<void> {
    for (const name of names) await this.button(name).click();
  }

  async keys(...keys: string[]): Promise<void> {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  async choose(group: string, name: string): Promise<void> {
    await this.page
      .getByRole("group", { name: group })
      .getByRole("radio", { name, exact: true })
      .check();
  }

  async sees(text: string | RegExp, where = "body"): Promise<void> {
    await this.page.locator(where).getByText(text).first().waitFor();
  }

  async centreOf(square: string): Promise<[number, number]> {
    const box = await this.page.locator(`.square[data-square=${square}]`).boundingBox();
    assert.ok(box);
    return [box.x + box.width / 2, box.y + box.height / 2];
  }

  /** Clicks each square that the text names. */
  async clicks(squares: string): Promise<void> {
    for (const square of squares.match(/[a-j]\d+/g) ?? []) {
      await this.page.mouse.click(...(await this.centreOf(square)));
    }
  }

  async types(move: string): Promise<void> {
    const field = this.page.getByLabel("Type a move");
    await field.fill(move);
    await field.press("Enter");
    await field.blur();
  }

  /** The squares that have a certain mark, in the order drawn. */
  marked(selector: string): Promise<string[]> {
    return this.page
      .locator(`amazons-board ${selector}`)
      .evaluateAll((marks) => marks.map((mark) => mark.dataset.square ?? ""));
  }

  async amazons(piece: "Q" | "q"): Promise<string> {
    return (await this.marked(`[data-piece="${piece}"]`)).sort().join(" ");
  }

  mainLine(): Promise<string[]> {
    return this.page.locator(".moves > .move .text").allTextContents();
  }

  currentMove(): Promise<string[]> {
    return this.page.locator(".moves [aria-current] .text").allTextContents();
  }

  async startsGame(choices: Record<string, string>, level?: number): Promise<void> {
    await this.press("New game");
    for (const [group, name] of Object.entries(choices)) await this.choose(group, name);
    if (level) await this.page.getByRole("slider").fill(String(level));
    await this.page.getByRole("dialog").getByRole("button", { name: "Start" }).click();
  }

  async chooses(name: string, content: Buffer | string): Promise<void> {
    await this.press("Open");
    const file = { name, mimeType: "application/octet-stream", buffer: Buffer.from(content) };
    await this.page.locator("[type=file]").setInputFiles(file);
  }

  async opens(content: Buffer | string): Promise<void> {
    await this.chooses("game.txt", content);
    await this.page.getByRole("dialog").waitFor({ state: "detached" });
  }

  async savesSgf(): Promise<string> {
    const [download] = await Promise.all([
      this.page.waitForEvent("download"),
      this.press("Save SGF"),
    ]);
    return readFile(await download.path(), "utf8");
  }

  async reloads(): Promise<void> {
    await this.page.reload();
    await this.page.locator("amazons-board").waitFor();
  }
}

/** A test in a fresh profile. It also fails if the page logs an error or asks for anything else. */
export function scenario(
  name: string,
  steps: (user: User) => Promise<void>,
  options: BrowserContextOptions = {},
): void {
  test(name, async () => {
    const context = await browser.newContext({ reducedMotion: "reduce", ...options });
    try {
      context.setDefaultTimeout(PATIENCE_MILLISECONDS);
      const page = await context.newPage();
      const faults: string[] = [];
      page.on("pageerror", (error) => faults.push(error.message));
      page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
      page.on(
        "request",
        (request) => /^(https?|wss?):/.test(request.url()) && faults.push(request.url()),
      );
      await page.goto(PAGE_URL);
      await page.locator("amazons-board").waitFor();
      await steps(new User(page));
      assert.deepEqual(faults, []);
    } finally {
      await context.close();
    }
  });
}
