// A service worker that asks the network first, so an update is never held back. Its cache is used
// only when that fails, and is replaced whole or not at all.

const CACHE = `wildstack ${new URL(".", location.href).pathname}`;

/**
 * A static host may let a browser keep the page for minutes, and the page names the build.
 * @type {RequestInit}
 */
const FRESH = { cache: "no-cache" };

/** @param {string[]} files */
async function keep(files) {
  const cache = await caches.open(CACHE);
  await cache.addAll(files.map((file) => new Request(file, file === "./" ? FRESH : {})));
  const kept = files.map((file) => new URL(file, location.href).href);
  // A language that another visit has fetched stays for as long as its build does.
  const builds = kept.map((url) => new URL(url).search);
  /** @param {Request} request */
  const isNeeded = ({ url }) => kept.includes(url) || (url.includes(".ftl.txt") && builds.includes(new URL(url).search));
  await Promise.all((await cache.keys()).filter((request) => !isNeeded(request)).map((old) => cache.delete(old)));
}

/** @param {Request} request */
async function answer(request) {
  try {
    return await (request.mode === "navigate" ? fetch(request, FRESH) : fetch(request));
  } catch {
    return (await caches.match(request, { cacheName: CACHE, ignoreSearch: request.mode === "navigate", ignoreVary: true })) ?? Response.error();
  }
}

addEventListener("install", () => Reflect.get(globalThis, "skipWaiting")());

addEventListener("message", (event) => {
  /** @type {MessageEvent & { waitUntil(work: Promise<void>): void }} */ (event).waitUntil(keep(event.data));
});

addEventListener("fetch", (event) => {
  const fetching = /** @type {Event & { request: Request, respondWith(answer: Promise<Response>): void }} */ (event);
  if (fetching.request.mode === "navigate" || /\.(js|wasm|svg|ftl\.txt)(\?|$)/.test(fetching.request.url)) {
    fetching.respondWith(answer(fetching.request));
  }
});
