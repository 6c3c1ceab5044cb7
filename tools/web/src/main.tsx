import { render } from "preact";
import { App } from "./app.ts";
import { Engine } from "./engine/engine.ts";
import { instantiate, Library } from "./engine/library.ts";
import { Rules } from "./engine/rules.ts";
import { followLink } from "./files.ts";
import { causeOf } from "./game/wording.ts";
import { listenForInput } from "./input.ts";
import { FIRST_TERMS } from "./modes/play.ts";
import { keepStoring, restore } from "./storage.ts";
import { Page } from "./ui/page.tsx";

/** The page holds each build of the engine gzipped, as a data URL. */
async function compileEngine(simd: "relaxed" | "plain"): Promise<WebAssembly.Module> {
  const { body } = await fetch(document.getElementById(simd)?.textContent ?? "");
  const code = new Response(body?.pipeThrough(new DecompressionStream("gzip")));
  return WebAssembly.compile(await code.arrayBuffer());
}

async function start(root: HTMLElement): Promise<void> {
  const code = await compileEngine("relaxed").catch(() => compileEngine("plain"));
  const engine = new Engine(code);
  const app = new App(new Rules(new Library(await instantiate(code))), engine);
  app.play.start(FIRST_TERMS, app.node);
  app.attempt(() => restore(app));
  keepStoring(app);
  followLink(app);
  listenForInput(app);

  let isStale = false;
  app.onUpdate(() => {
    if (isStale) return;
    isStale = true;
    queueMicrotask(() => {
      isStale = false;
      render(<Page app={app} />, root);
    });
  });
  root.replaceChildren();
  app.update();
  await engine.ask("search", { nodes: 1 });
  performance.mark("ready");
}

const root = document.getElementById("page") ?? document.body;
start(root).catch((error: unknown) => {
  root.textContent =
    `The engine cannot start: ${causeOf(error)}. ` +
    "It needs a browser with WebAssembly SIMD, such as any from mid-2023 on.";
});
