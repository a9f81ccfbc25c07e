// Chooses what the page draws with, and steps down when that fails: from WebGPU to WebGL2, and from
// there to plain buttons. A step is recorded before the page reloads, so it never reloads in a circle.

/** In `localStorage`: when WebGPU last failed. */
const WEBGPU_FAILED = "wildstack webgpu failed";
/** By then the browser or its driver may have been mended. */
const WEBGPU_REST_MS = 14 * 24 * 3600_000;
const ADAPTER_PATIENCE_MS = 20_000;
/** In `sessionStorage`: when this tab has lost its WebGL context. */
const CONTEXT_LOSSES = "wildstack context losses";
const LOSSES_BORNE_IN_A_MINUTE = 2;

/**
 * Storage may be full or forbidden.
 * @template T
 * @param {() => T} work
 * @returns {T | undefined}
 */
function tryStorage(work) {
  try {
    return work();
  } catch {
    return undefined;
  }
}

function askedBackend() {
  return new URLSearchParams(location.search).get("backend");
}

function isPlain() {
  return document.documentElement.dataset.backend === "none";
}

function hasWebGpuFailedLately() {
  return Math.abs(Date.now() - Number(tryStorage(() => localStorage.getItem(WEBGPU_FAILED)) ?? 0)) < WEBGPU_REST_MS;
}

function rememberWebGpuFailure() {
  tryStorage(() => localStorage.setItem(WEBGPU_FAILED, String(Date.now())));
}

/**
 * A browser can have WebGPU and no adapter for it, and on plain HTTP it has neither.
 * @returns {Promise<boolean>}
 */
function hasAdapter() {
  const { gpu } = /** @type {{ gpu?: { requestAdapter(): Promise<unknown> } }} */ (navigator);
  return new Promise((resolve) => {
    const hang = setTimeout(() => {
      rememberWebGpuFailure();
      resolve(false);
    }, ADAPTER_PATIENCE_MS);
    Promise.resolve(gpu?.requestAdapter())
      .then(Boolean, () => false)
      .then(resolve)
      .finally(() => clearTimeout(hang));
  });
}

/**
 * The reloaded page goes on where this one was.
 * @param {"webgl2" | "none" | null} backend What its address is to ask for.
 */
function reloadWith(backend) {
  const address = new URL(location.href);
  if (backend) {
    address.searchParams.set("backend", backend);
  } else {
    address.searchParams.delete("backend");
  }
  history.replaceState(history.state, "", address);
  location.reload();
}

function giveUpWebGpu() {
  rememberWebGpuFailure();
  reloadWith(hasWebGpuFailedLately() ? null : "webgl2");
}

/** A WebGL context can't be had again without a reload. */
function replaceLostContext() {
  if (isPlain()) {
    return;
  }
  const losses = tryStorage(() => {
    const earlier = (sessionStorage.getItem(CONTEXT_LOSSES) ?? "").split(" ").filter((time) => Date.now() - Number(time) < 60_000);
    // A phone takes the context of a tab that is out of sight, which is no fault.
    const recent = document.hidden ? earlier : [...earlier, Date.now()];
    sessionStorage.setItem(CONTEXT_LOSSES, recent.join(" "));
    return recent.length;
  });
  if ((losses ?? Infinity) <= LOSSES_BORNE_IN_A_MINUTE) {
    location.reload();
  } else {
    reloadWith("none");
  }
}

function tryAgain() {
  tryStorage(() => localStorage.removeItem(WEBGPU_FAILED));
  tryStorage(() => sessionStorage.removeItem(CONTEXT_LOSSES));
  reloadWith(null);
}

function explainPlainButtons() {
  if (isPlain()) {
    const { content } = /** @type {HTMLTemplateElement} */ (document.getElementById("no-gpu-notice"));
    content.querySelector("button")?.addEventListener("click", tryAgain);
    document.body.prepend(content);
  }
}

/**
 * Gives the bundle to load, and sees to its failure. WebGL2's is also the one that runs without a GPU.
 * @returns {Promise<"webgpu" | "webgl2">}
 */
export async function pickBackend() {
  const asked = askedBackend();
  const wantsWebGpu = asked === "webgpu" || (asked !== "webgl2" && asked !== "none" && !hasWebGpuFailedLately());
  const backend = wantsWebGpu && (await hasAdapter()) ? "webgpu" : "webgl2";
  // The game sends this when it can't go on in this page.
  addEventListener("gpufault", backend === "webgpu" ? giveUpWebGpu : () => reloadWith("none"), { once: true });
  document.getElementById("table")?.addEventListener("webglcontextlost", replaceLostContext);
  new MutationObserver(explainPlainButtons).observe(document.documentElement, { attributeFilter: ["data-backend"] });
  return backend;
}
