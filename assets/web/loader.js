// Fetches the one bundle that this browser can run, showing how far it has got.

const progress = /** @type {HTMLProgressElement} */ (document.getElementById("progress"));
const message = /** @type {HTMLElement} */ (document.getElementById("message"));

/**
 * A browser can have WebGPU and no adapter for it, and on plain HTTP it has neither.
 * @returns {Promise<"webgpu" | "webgl2">}
 */
async function pickBackend() {
  const { gpu } = /** @type {{ gpu?: { requestAdapter(): Promise<unknown> } }} */ (navigator);
  return (await gpu?.requestAdapter().catch(() => null)) ? "webgpu" : "webgl2";
}

/**
 * @param {string} url
 * @param {number} bytes The size once it is decompressed.
 * @returns {Promise<Response>}
 */
async function fetchWithProgress(url, bytes) {
  const response = await fetch(url);
  if (!response.ok || !response.body) {
    throw new Error(`${url} gave HTTP status ${response.status}`);
  }
  progress.max = bytes;
  /** @type {TransformStream<Uint8Array, Uint8Array>} */
  const counter = new TransformStream({
    transform(chunk, next) {
      progress.value += chunk.length;
      next.enqueue(chunk);
    },
  });
  // With this type the browser compiles as it downloads, whatever the site calls the file.
  return new Response(response.body.pipeThrough(counter), { headers: { "content-type": "application/wasm" } });
}

try {
  const backend = await pickBackend();
  const bytes = Number(document.body.dataset[`${backend}Bytes`]);
  const [bindings, wasm] = await Promise.all([import(`./${backend}.js`), fetchWithProgress(`${backend}_bg.wasm`, bytes)]);
  await bindings.default({ module_or_path: wasm });
} catch (error) {
  progress.hidden = true;
  message.textContent = `The game could not be loaded (${error}). Check your connection and reload the page.`;
}

export {};
