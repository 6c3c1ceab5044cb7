// What bundle.js provides.

/** Emscripten's loader, with the functions of amazons/amazons.h. A pointer is a number. */
declare module "amazons-engine" {
  export interface EngineModule {
    HEAPU8: Uint8Array;
    UTF8ToString(text: number): string;
    _malloc(size: number): number;
    _free(memory: number): void;
    _amazons_version(): number;
    _amazons_new(): number;
    _amazons_free(engine: number): void;
    _amazons_error(engine: number): number;
    _amazons_set_option(engine: number, name: number, value: number): number;
    _amazons_query(engine: number, query: number, onReport: 0, context: 0): number;
    _amazons_convert(engine: number, bytes: number, size: number, format: number): number;
    _amazons_bench(engine: number): number;
  }

  export default function loadEngine(hooks: {
    instantiateWasm(
      imports: WebAssembly.Imports,
      onInstance: (instance: WebAssembly.Instance) => void,
    ): void;
  }): Promise<EngineModule>;
}

/** The text of worker.ts, bundled. */
declare const WORKER_SCRIPT: string;
