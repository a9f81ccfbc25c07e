// What the tests do inside a page. They use only what a screen reader would be given.

/** @returns {string | null} */
export function backend() {
  return document.documentElement.dataset.backend ?? null;
}

/** @returns {string} */
export function visibility() {
  return document.visibilityState;
}

/** @returns {boolean} */
export function isSecure() {
  return window.isSecureContext;
}

/** @returns {string[]} */
export function lines() {
  const elements = document.querySelectorAll("main > *, [role=log] > *, [role=status] > *, :not([hidden]) > [role=alert]");
  return [...elements].map(nameOf);
}

/**
 * @param {Element} element
 * @returns {string}
 */
function nameOf(element) {
  const value = element.getAttribute("aria-valuetext");
  return ((element.getAttribute("aria-label") ?? element.textContent ?? "") + (value ? `: ${value}` : "")).trim();
}

/**
 * @param {string} start
 * @returns {number[] | null}
 */
export function place(start) {
  const box = [...document.querySelectorAll("main > *")].find((it) => nameOf(it).startsWith(start))?.getBoundingClientRect();
  return box ? [box.left, box.top, box.right, box.bottom] : null;
}

/** @returns {string[]} The controls that are under 44 px either way. */
export function smallTargets() {
  const sized = [...document.querySelectorAll("main > :is(button, input)")].map((it) => ({ name: nameOf(it), box: it.getBoundingClientRect() }));
  return sized.filter(({ box }) => Math.min(box.width, box.height) < 44).map(({ name, box }) => `${name}: ${box.width}×${box.height}`);
}

/**
 * @param {number[]} point
 * @returns {string | undefined}
 */
export function tagAt([x = 0, y = 0]) {
  return document.elementFromPoint(x, y)?.tagName;
}

/**
 * @param {string} selector
 * @returns {number}
 */
export function count(selector) {
  return document.querySelectorAll(selector).length;
}

/**
 * @param {(name: string) => boolean} wanted
 * @returns {boolean}
 */
function pressFirst(wanted) {
  const button = [...document.querySelectorAll("button")].find((it) => !it.disabled && wanted(nameOf(it)));
  button?.click();
  return button !== undefined;
}

/**
 * @param {string} name
 * @returns {boolean}
 */
export function press(name) {
  return pressFirst((it) => it === name);
}

/**
 * Presses a button, and times how long it takes until a line has some text.
 * @param {[string, string]} buttonAndText
 * @returns {Promise<number>}
 */
export function millisUntil([button, text]) {
  const start = performance.now();
  return new Promise((done) => {
    const look = () => lines().some((line) => line.includes(text)) && done(performance.now() - start);
    new MutationObserver(look).observe(document.body, { childList: true, subtree: true, characterData: true });
    press(button);
  });
}

/** @returns {boolean} */
export function makeAMove() {
  const moves = [/^(Choose|Swap with) /, /^Play (?!again|against|from|here)/, /^(Draw|Keep|Take( \d+)?)$/];
  return moves.some((move) => pressFirst((name) => move.test(name)));
}

/**
 * @param {string} field
 * @returns {string | undefined}
 */
export function typed(field) {
  return [...document.querySelectorAll("input")].find((it) => nameOf(it) === field)?.value;
}

/** @param {string} fragment */
export function followLink(fragment) {
  location.hash = fragment;
}

export function goBack() {
  history.back();
}

/** @returns {Promise<string>} */
export function clipboard() {
  return navigator.clipboard.readText();
}

/**
 * @param {number[]} bytes
 */
export function dropFile(bytes) {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([new Uint8Array(bytes)], "dropped.wsr"));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}

/**
 * Registers with the real PeerJS client. It greets `other`, or else whoever calls, and puts what it
 * is told in the page's title.
 * @param {string} other
 * @returns {Promise<string>} Its own id, which the server picks.
 */
export function greetByPeerJs(other) {
  /** @type {typeof import("peerjs").Peer} */
  const Peer = Reflect.get(window, "Peer");
  const peer = new Peer({ host: location.hostname, port: Number(location.port), config: { iceServers: [] } });
  /** @param {import("peerjs").DataConnection} connection */
  const greet = (connection) => {
    connection.on("open", () => connection.send(`hello from ${peer.id}`));
    connection.on("data", (data) => (document.title = String(data)));
  };
  peer.on("connection", greet);
  peer.on("open", () => other && greet(peer.connect(other)));
  return new Promise((resolve) => peer.on("open", resolve));
}

/** @returns {Promise<unknown>} */
export function nextFrame() {
  return new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
}

/** @returns {string | undefined} */
export function focused() {
  return document.activeElement ? nameOf(document.activeElement) : undefined;
}

/** @returns {string} */
export function title() {
  return document.title;
}

/** @returns {boolean} */
export function playsAVideo() {
  return document.querySelector("video")?.paused === false;
}

/** @returns {Promise<string[]>} */
export async function keptOffline() {
  const [name] = await caches.keys();
  return name ? (await (await caches.open(name)).keys()).map(({ url }) => url) : [];
}

/** Notes when each worker starts, and when it has no choice left to review. */
export function watchWorkers() {
  /** @type {number[][]} */
  const times = [];
  Reflect.set(window, "workerTimes", times);
  window.Worker = class extends Worker {
    /** @param {ConstructorParameters<typeof Worker>} what */
    constructor(...what) {
      super(...what);
      const start = performance.now();
      this.addEventListener("message", ({ data }) => data?.[0] === 0 && times.push([start, performance.now()]));
    }
  };
}

export function finishedWorkers() {
  return Reflect.get(window, "workerTimes");
}

/** Notes the page's buzzes, and keeps its WebGPU devices within reach. */
export function watchThePage() {
  navigator.vibrate = () => Reflect.set(window, "buzzed", true);
  const adapters = Reflect.get(window, "GPUAdapter")?.prototype;
  const request = adapters?.requestDevice;
  if (request) {
    /** @param {GPUDeviceDescriptor} [descriptor] */
    adapters.requestDevice = async function (descriptor) {
      const device = await request.call(this, descriptor);
      Reflect.set(window, "devices", [...(Reflect.get(window, "devices") ?? []), device]);
      return device;
    };
  }
}

/** @returns {boolean} */
export function hasBuzzed() {
  return Reflect.has(window, "buzzed");
}

/** @returns {number} */
export function devicesMade() {
  return Reflect.get(window, "devices")?.length ?? 0;
}

export function loseTheGpu() {
  Reflect.get(window, "devices")?.at(-1).destroy();
  document.querySelector("canvas")?.getContext("webgl2")?.getExtension("WEBGL_lose_context")?.loseContext();
}

export function refuseWebGpuDevices() {
  GPUAdapter.prototype.requestDevice = () => Promise.reject(new DOMException("no device", "OperationError"));
}

/** It needs `watchThePage`. */
export function failEveryWebGpuFrame() {
  GPUQueue.prototype.submit = () => {
    const event = new GPUUncapturedErrorEvent("uncapturederror", { error: new GPUInternalError("the driver gave up") });
    setTimeout(() => Reflect.get(window, "devices").at(-1).dispatchEvent(event));
  };
}

export function throwAtEveryWebGlDraw() {
  WebGL2RenderingContext.prototype.drawElementsInstanced = () => {
    throw new Error("the driver gave up");
  };
}

export function loseEveryWebGlContext() {
  new MutationObserver(() => backend() === "webgl2" && loseTheGpu()).observe(document, { subtree: true, attributeFilter: ["data-backend"] });
}

/**
 * @param {string} start
 * @returns {number[] | null} The middle of the first such button that is on offer.
 */
export function scrollToButton(start) {
  const button = [...document.querySelectorAll("button")].find((it) => !it.disabled && nameOf(it).startsWith(start));
  button?.scrollIntoView({ block: "center" });
  const box = button?.getBoundingClientRect();
  return box ? [box.left + box.width / 2, box.top + box.height / 2] : null;
}

/** @returns {string[]} The lines that are tiny, transparent or beyond a side of the screen. */
export function unreadable() {
  /** @param {Element} element */
  const isReadable = (element) => {
    const [{ fontSize, color }, { left, right, width }] = [getComputedStyle(element), element.getBoundingClientRect()];
    return Number.parseFloat(fontSize) >= 14 && !color.startsWith("rgba") && width > 20 && left >= 0 && right <= innerWidth;
  };
  return [...document.querySelectorAll("main > *, [role=status] > *")].filter((it) => !isReadable(it)).map(nameOf);
}

/** Follows WebKit's rules for wake locks, and moves a tap's click to a button within 15 px. */
export function actLikeAnIphone() {
  Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." });
  let hasBeenTapped = false;
  addEventListener("pointerdown", () => (hasBeenTapped = true), true);
  const request = async () => {
    if (!hasBeenTapped) {
      throw new DOMException("no gesture", "NotAllowedError");
    }
    Reflect.set(window, "heldLock", Object.assign(new EventTarget(), { release: takeWakeLockBack }));
    return Reflect.get(window, "heldLock");
  };
  Object.assign(navigator.wakeLock ?? {}, { request });
  /** @param {MouseEvent} event */
  const moveClick = ({ target, clientX, clientY }) => {
    /** @param {DOMRect} box */
    const isNear = (box) => Math.hypot(box.left + box.width / 2 - clientX, box.top + box.height / 2 - clientY) < 15;
    const button = [...document.querySelectorAll("button")].find((it) => isNear(it.getBoundingClientRect()));
    if (target instanceof HTMLCanvasElement && button) {
      Reflect.set(window, "movedClicks", clicksMoved() + 1);
      button.dispatchEvent(new MouseEvent("click", { bubbles: true, detail: 1 }));
    }
  };
  addEventListener("pointerup", (event) => setTimeout(moveClick, 0, { target: event.target, clientX: event.clientX, clientY: event.clientY }));
}

/** @returns {number} */
export function clicksMoved() {
  return Reflect.get(window, "movedClicks") ?? 0;
}

/** @returns {boolean} */
export function holdsWakeLock() {
  return Reflect.has(window, "heldLock");
}

export function takeWakeLockBack() {
  Reflect.get(window, "heldLock")?.dispatchEvent(new Event("release"));
  Reflect.deleteProperty(window, "heldLock");
}

/** @returns {boolean} Whether WebKit would keep the screen on for it. */
export function playsAVideoWithSound() {
  const video = document.querySelector("video");
  const tracks = video?.srcObject instanceof MediaStream ? video.srcObject.getTracks() : [];
  return playsAVideo() && !video?.muted && !video?.loop && ["audio", "video"].every((kind) => tracks.some((it) => it.kind === kind));
}

/** @type {{ release?: () => void, channels?: RTCDataChannel[], copied?: string }} */
const firstVisit = /** @type {never} */ (globalThis);

/** Keeps the program from coming, and notes the channels that the page makes and what it copies. */
export function holdTheProgramBack() {
  const released = new Promise((done) => (firstVisit.release = () => done(undefined)));
  const [realFetch, { createDataChannel }] = [globalThis.fetch, RTCPeerConnection.prototype];
  globalThis.fetch = (url, options) => (String(url).includes(".wasm") ? released.then(() => realFetch(url, options)) : realFetch(url, options));
  RTCPeerConnection.prototype.createDataChannel = function (label) {
    const channel = createDataChannel.call(this, label);
    (firstVisit.channels ??= []).push(channel);
    return channel;
  };
  navigator.clipboard.writeText = async (text) => void (firstVisit.copied = text);
}

/** Until `letTheProgramCome`, WebGPU gives no device. */
export function holdTheGpuBack() {
  const released = new Promise((done) => (firstVisit.release = () => done(undefined)));
  const { requestDevice } = GPUAdapter.prototype;
  GPUAdapter.prototype.requestDevice = function (descriptor) {
    return released.then(() => requestDevice.call(this, descriptor));
  };
}

export const databases = async () => (await indexedDB.databases()).map(({ name, version }) => `${name} ${version}`);
export const letTheProgramCome = () => firstVisit.release?.();

/** The early link, which must be open, seems to be in its handshakes until the program has waited for it. */
export function letTheProgramComeTooSoon() {
  const [channel, finish] = [firstVisit.channels?.at(-1), Reflect.get(globalThis, "finishEarlyCall")];
  Object.defineProperty(channel, "readyState", { value: "connecting", configurable: true });
  Reflect.set(globalThis, "finishEarlyCall", () => {
    setTimeout(() => channel && Reflect.deleteProperty(channel, "readyState") && channel.dispatchEvent(new Event("open")), 700);
    return finish();
  });
  letTheProgramCome();
}

export const hasAnOpenChannel = () => firstVisit.channels?.some(({ readyState }) => readyState === "open");
export const lastCopied = () => firstVisit.copied;
