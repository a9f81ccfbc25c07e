// Asks the other tabs what they have, and opens the database, while the program downloads.

const ROLL_CALL = "who is there?";
const ROLL_CALL_MS = 150;

/** @returns {() => Promise<[BroadcastChannel, unknown[]]>} Hands over the channel, and all that was said on it. */
function callRoll() {
  const channel = new BroadcastChannel("wildstack");
  /** @type {unknown[]} */
  const heard = [];
  /** @param {MessageEvent} event */
  const note = ({ data }) => heard.push(data);
  channel.addEventListener("message", note);
  // oxlint-disable-next-line require-post-message-target-origin -- a channel takes none
  channel.postMessage(ROLL_CALL);
  const answered = new Promise((done) => setTimeout(done, ROLL_CALL_MS));
  return async () => {
    await answered;
    channel.removeEventListener("message", note);
    return [channel, heard];
  };
}

/** Making it takes a while. This is its first version, from which the program can always go on. */
function openDatabase() {
  const opening = indexedDB.open("wildstack");
  opening.addEventListener("upgradeneeded", () => ["bytes", "times"].forEach((store) => opening.result.createObjectStore(store)));
  opening.addEventListener("success", () => opening.result.addEventListener("versionchange", () => opening.result.close()));
}

for (const start of [() => Object.assign(globalThis, { takeEarlyRoll: callRoll() }), openDatabase]) {
  try {
    start();
  } catch {
    // A browser may lack or forbid either, and the program does without.
  }
}

export {};
