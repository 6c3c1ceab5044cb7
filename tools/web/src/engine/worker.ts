// Everything slow runs here. The first message is the compiled engine, and each later one is a
// request that is answered in turn.

import type { EngineModule } from "amazons-engine";
import type { ProofAnswer, Query, ReviewAnswer, SearchAnswer } from "./answers.ts";
import { instantiate, Library } from "./library.ts";

function makeServices(module: EngineModule) {
  // Two engines, so that a weak opponent learns nothing from a hint.
  const analyst = new Library(module);
  const opponent = new Library(module);
  let opponentOptions: Record<string, number> = {};
  return {
    search: (query: Query) => analyst.query(query) as SearchAnswer,
    solve: (query: Query) => analyst.query({ ...query, solve: true }) as ProofAnswer,
    review: (query: Query) => (analyst.query({ ...query, review: true }) as ReviewAnswer).review,
    play: (query: Query, options: Record<string, number>) => {
      for (const [name, value] of Object.entries(options)) {
        if (opponentOptions[name] !== value) opponent.setOption(name, value);
      }
      opponentOptions = options;
      return opponent.query(query) as SearchAnswer;
    },
    convert: (file: Uint8Array | string, format: "json" | "sgf") => analyst.convert(file, format),
    bench: () => {
      const fresh = new Library(module);
      try {
        return fresh.bench();
      } finally {
        fresh.free();
      }
    },
  };
}

export type Services = ReturnType<typeof makeServices>;
export type Request = [service: keyof Services, ...parameters: unknown[]];
export type Reply = { value: unknown } | { error: string };

async function answer(ready: Promise<Services>, [name, ...parameters]: Request): Promise<void> {
  let reply: Reply;
  try {
    const service = (await ready)[name] as (...parameters: unknown[]) => unknown;
    reply = { value: service(...parameters) };
  } catch (error) {
    reply = { error: error instanceof Error ? error.message : String(error) };
  }
  self.postMessage(reply);
}

self.onmessage = ({ data: code }: MessageEvent<WebAssembly.Module>) => {
  const ready = instantiate(code).then(makeServices);
  self.onmessage = ({ data }: MessageEvent<Request>) => answer(ready, data);
};
