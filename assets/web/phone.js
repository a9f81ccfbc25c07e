// Keeps the screen awake at a table, and calls the player on their turn. The game says which is
// needed in the root element's `data-attention`.

const root = document.documentElement;

/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let lock;
/** @type {HTMLVideoElement | undefined} */
let video;

/**
 * Plain HTTP has no wake lock, but a phone also stays awake while a video plays. This one is a
 * still of the background, behind the game.
 * @returns {HTMLVideoElement}
 */
function makeVideo() {
  const canvas = Object.assign(document.createElement("canvas"), { width: 2, height: 2 });
  const player = Object.assign(document.createElement("video"), { muted: true, playsInline: true, ariaHidden: "true" });
  player.srcObject = canvas.captureStream();
  Object.assign(canvas.getContext("2d") ?? {}, { fillStyle: "#0b0e1a" });
  canvas.getContext("2d")?.fillRect(0, 0, 2, 2);
  return document.body.appendChild(player);
}

function keepAwake() {
  const wanted = (root.dataset.attention ?? "idle") !== "idle" && !document.hidden;
  if (!wanted) {
    lock?.then((held) => held?.release());
    lock = undefined;
    video?.pause();
  } else if (navigator.wakeLock) {
    lock ??= navigator.wakeLock.request("screen").catch(() => undefined);
  } else if (navigator.maxTouchPoints > 0) {
    (video ??= makeVideo()).play().catch(() => {});
  }
}

new MutationObserver(() => {
  const isMyTurn = root.dataset.attention === "turn";
  document.title = isMyTurn ? "Your turn · Wildstack" : "Wildstack";
  if (isMyTurn && navigator.userActivation?.hasBeenActive) {
    navigator.vibrate?.(40);
  }
  keepAwake();
}).observe(root, { attributeFilter: ["data-attention"] });

document.addEventListener("visibilitychange", keepAwake);
addEventListener("pointerup", keepAwake);

export {};
