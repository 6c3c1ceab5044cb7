import type { Reply, Services } from "./worker.ts";

/** The engine in its worker. A request cannot be interrupted, so each should be short. */
export class Engine {
  readonly #worker = new Worker(
    URL.createObjectURL(new Blob([WORKER_SCRIPT], { type: "text/javascript" })),
  );
  readonly #waiting: ((reply: Reply) => void)[] = [];

  constructor(code: WebAssembly.Module) {
    this.#worker.onmessage = ({ data }: MessageEvent<Reply>) => this.#waiting.shift()?.(data);
    this.#worker.postMessage(code);
  }

  async ask<Name extends keyof Services>(
    service: Name,
    ...parameters: Parameters<Services[Name]>
  ): Promise<ReturnType<Services[Name]>> {
    this.#worker.postMessage([service, ...parameters]);
    const reply = await new Promise<Reply>((resolve) => this.#waiting.push(resolve));
    if ("error" in reply) throw new Error(reply.error);
    return reply.value as ReturnType<Services[Name]>;
  }
}
