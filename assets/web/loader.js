// Fetches the one bundle that this browser can run, showing how far it has got. xtask writes this and
// what it imports into the page itself, so the download starts a round trip sooner.

import { pickBackend } from "./backend.js";
import { languageFiles, languageIsShown, say } from "./language.js";

/** The page's other scripts have run by then. */
const pageIsReady = new Promise((done) => document.addEventListener("DOMContentLoaded", done));
const progress = /** @type {HTMLProgressElement} */ (document.getElementById("progress"));
const message = /** @type {HTMLElement} */ (document.getElementById("message"));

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

/**
 * Has the service worker keep this version for playing offline. It is there only on HTTPS.
 * @param {string[]} files
 */
async function keepOffline(files) {
  await navigator.serviceWorker.register("offline.js");
  (await navigator.serviceWorker.ready).active?.postMessage(files);
}

/**
 * Lets the program have a review worked out off the page's thread. That gives a way to stop it.
 * @param {string} build
 * @param {string} script
 * @param {WebAssembly.Module} program
 */
function offerWorker(build, script, program) {
  /** @type {(job: unknown, listen: (news: unknown) => void) => () => void} */
  const startReview = (job, listen) => {
    const worker = new Worker(`review-worker.js${build}`, { type: "module" });
    worker.addEventListener("message", ({ data }) => listen(data));
    worker.addEventListener("error", () => listen(null));
    worker.postMessage({ script, program, job }, []);
    return () => {
      listen = () => {};
      worker.terminate();
    };
  };
  Object.assign(globalThis, { startReview });
}

try {
  // The build's name in each address keeps any cache from mixing two versions.
  const build = "?v=BUILD";
  const backend = await pickBackend();
  const [script, module] = [`./${backend}.js${build}`, `./${backend}_bg.wasm${build}`];
  const download = fetchWithProgress(module, Number(document.body.dataset[`${backend}Bytes`]));
  const [bindings, program] = await Promise.all([import(script), WebAssembly.compileStreaming(download), pageIsReady]);
  offerWorker(build, script, program);
  await bindings.default({ module_or_path: program });
  const page = ["early-name", "early-state", "lettering", "phone", "review-worker"].map((name) => `${name}.js${build}`);
  const keepAll = () => keepOffline(["./", ...page, "icon.svg", script, module, ...languageFiles()]).catch(() => {});
  addEventListener("languagefetched", keepAll);
  keepAll();
} catch (error) {
  progress.hidden = true;
  await languageIsShown;
  message.textContent = say("page-failed", String(error));
}
