import loadEngine, { type EngineModule } from "amazons-engine";
import type { Query } from "./answers.ts";

export function instantiate(code: WebAssembly.Module): Promise<EngineModule> {
  return new Promise((resolve, reject) => {
    loadEngine({
      instantiateWasm: (imports, onInstance) => {
        WebAssembly.instantiate(code, imports).then(onInstance, reject);
      },
    }).then(resolve, reject);
  });
}

/** One engine of the C interface. A call that fails throws an Error with the engine's cause. */
export class Library {
  readonly #module: EngineModule;
  readonly #engine: number;

  constructor(module: EngineModule) {
    this.#module = module;
    this.#engine = module._amazons_new();
    if (!this.#engine) throw new Error("there is no memory for the engine");
  }

  free(): void {
    this.#module._amazons_free(this.#engine);
  }

  version(): string {
    return this.#text(this.#module._amazons_version());
  }

  setOption(name: string, value: number): void {
    const status = this.#lend(name, (namePointer) =>
      this.#lend(String(value), (valuePointer) =>
        this.#module._amazons_set_option(this.#engine, namePointer, valuePointer),
      ),
    );
    if (status !== 0) this.#fail();
  }

  query(query: Query): unknown {
    const answer = this.#lend(JSON.stringify(query), (text) =>
      this.#module._amazons_query(this.#engine, text, 0, 0),
    );
    return JSON.parse(this.#text(answer));
  }

  convert(file: Uint8Array | string, format: "json" | "sgf"): string {
    const converted = this.#lend(file, (bytes, size) =>
      this.#lend(format, (name) => this.#module._amazons_convert(this.#engine, bytes, size, name)),
    );
    return this.#text(converted);
  }

  bench(): string {
    return this.#text(this.#module._amazons_bench(this.#engine));
  }

  /** Copies the data into the engine's memory, with a closing zero, for the length of a call. */
  #lend(data: Uint8Array | string, call: (pointer: number, size: number) => number): number {
    const bytes = typeof data === "string" ? new TextEncoder().encode(data) : data;
    const pointer = this.#module._malloc(bytes.length + 1);
    if (!pointer) throw new Error("there is not enough memory");
    try {
      this.#module.HEAPU8.set(bytes, pointer);
      this.#module.HEAPU8[pointer + bytes.length] = 0;
      return call(pointer, bytes.length);
    } finally {
      this.#module._free(pointer);
    }
  }

  #text(pointer: number): string {
    return pointer ? this.#module.UTF8ToString(pointer) : this.#fail();
  }

  #fail(): never {
    throw new Error(this.#module.UTF8ToString(this.#module._amazons_error(this.#engine)));
  }
}
