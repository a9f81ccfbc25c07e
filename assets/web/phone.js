// Keeps the screen awake at a table, and has a tap count once. The game says what it needs in the
// root element's `data-attention`.

const root = document.documentElement;
const table = document.getElementById("table");

/** @type {Promise<WakeLockSentinel> | undefined} */
let lock;
/** @type {HTMLVideoElement | undefined} */
let video;
/** @type {AudioContext | undefined} */
let silence;

/**
 * Plain HTTP has no wake lock, but a phone also stays awake while a video plays. This one is a
 * still of the background, behind the game.
 * @returns {HTMLVideoElement}
 */
function makeVideo() {
  const canvas = Object.assign(document.createElement("canvas"), { width: 2, height: 2 });
  const stream = canvas.captureStream();
  // WebKit stays awake only for a video that could be heard. Elsewhere, that would stop the player's music.
  if (navigator.vendor.startsWith("Apple")) {
    // This kind of sound mixes with other apps'.
    Object.assign(Reflect.get(navigator, "audioSession") ?? {}, { type: "ambient" });
    silence = new AudioContext();
    silence.createMediaStreamDestination().stream.getTracks().forEach((track) => stream.addTrack(track));
  }
  const player = Object.assign(document.createElement("video"), { muted: !silence, playsInline: true, ariaHidden: "true" });
  player.srcObject = stream;
  Object.assign(canvas.getContext("2d") ?? {}, { fillStyle: "#0b0e1a" });
  canvas.getContext("2d")?.fillRect(0, 0, 2, 2);
  return document.body.appendChild(player);
}

/** Safari refuses a page's first request without a recent tap, and a system may take the lock back. */
function requestLock() {
  const request = navigator.wakeLock.request("screen");
  const forget = () => {
    lock = lock === request ? undefined : lock;
  };
  request.then((held) => held.addEventListener("release", forget), forget);
  return request;
}

function keepAwake() {
  const wanted = (root.dataset.attention ?? "idle") !== "idle" && !document.hidden;
  if (!wanted) {
    lock?.then((held) => held.release()).catch(() => {});
    lock = undefined;
    video?.pause();
    silence?.suspend().catch(() => {});
  } else if (navigator.wakeLock) {
    lock ??= requestLock();
  } else if (navigator.maxTouchPoints > 0) {
    (video ??= makeVideo()).play().catch(() => {});
    silence?.resume().catch(() => {});
  }
}

/**
 * iOS gives a tap's click to a button nearby if nothing under the finger listens for one. The canvas
 * has had that tap already, as pointer events.
 */
function countEachTapOnce() {
  const CLICK_DELAY_MS = 500;
  let canvasTappedAt = -Infinity;
  table?.addEventListener("click", () => {});
  addEventListener("pointerup", (event) => (canvasTappedAt = event.target === table ? event.timeStamp : -Infinity), true);
  /** @param {MouseEvent} event */
  const dropEcho = (event) => {
    // A key's or a script's click has no count.
    if (event.detail > 0 && event.target instanceof HTMLButtonElement && event.timeStamp - canvasTappedAt < CLICK_DELAY_MS) {
      event.stopPropagation();
    }
  };
  addEventListener("click", dropEcho, true);
}

new MutationObserver(keepAwake).observe(root, { attributeFilter: ["data-attention"] });

document.addEventListener("visibilitychange", keepAwake);
// What was refused may be allowed in a gesture.
["pointerup", "touchend", "keydown"].forEach((gesture) => addEventListener(gesture, keepAwake));
countEachTapOnce();

export {};
