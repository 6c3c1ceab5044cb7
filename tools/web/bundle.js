// node bundle.js FOLDER PAGE: joins src/ and the compiled engines in FOLDER into one HTML file.

import { readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";

const [folder, page] = process.argv.slice(2);
if (!folder || !page) throw new Error("usage: node bundle.js FOLDER PAGE");
const loader = resolve(folder, "plain.js"); // it loads either module

/**
 * @param {string} entry
 * @param {Record<string, string>} [define]
 */
async function bundle(entry, define = {}) {
  const { outputFiles } = await build({
    entryPoints: [entry],
    alias: { "amazons-engine": loader },
    define,
    target: "es2022",
    bundle: true,
    minify: true,
    write: false,
  });
  return outputFiles.map((file) => file.text).join("");
}

const worker = await bundle("src/engine/worker.ts");
const script = await bundle("src/main.tsx", { WORKER_SCRIPT: JSON.stringify(worker) });
const style = await bundle("src/style/index.css");
const engines = ["relaxed", "plain"].map((name) => {
  const code = gzipSync(readFileSync(resolve(folder, `${name}.wasm`))).toString("base64");
  return `<script id="${name}" type="text/plain">data:application/gzip;base64,${code}</script>`;
});

// Preact's licence asks that its notice go with every copy.
const notice = readFileSync("node_modules/preact/LICENSE", "utf8");

const html = readFileSync("src/index.html", "utf8")
  .replace("<!-- style -->", () => `<style>${style}</style>`)
  .replace("<!-- scripts -->", () =>
    [
      ...engines,
      `<!-- This page includes {fmt}, JSON for Modern C++, uchardet and Preact.\n\n${notice}-->`,
      `<script>${script}</script>`,
    ].join("\n"),
  );
writeFileSync(page, html);
console.log(`Wrote ${page}, ${(Buffer.byteLength(html) / 1e6).toFixed(1)} MB.`);
