// What the tests do to a page's storage.

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function answer(request) {
  return new Promise((resolve, reject) => {
    request.addEventListener("success", () => resolve(request.result));
    request.addEventListener("error", () => reject(request.error));
  });
}

/** @returns {Promise<Record<string, number[]>>} */
export async function databaseBlobs() {
  // Opening it would make it, without its stores.
  if ((await indexedDB.databases()).length === 0) return {};
  const database = await answer(indexedDB.open("wildstack"));
  const blobs = database.transaction("bytes").objectStore("bytes");
  const [keys, values] = await Promise.all([answer(blobs.getAllKeys()), answer(blobs.getAll())]);
  database.close();
  return Object.fromEntries(keys.map((key, index) => [key, [...values[index]]]));
}

/** @returns {Record<string, string>} */
export function localEntries() {
  return { ...localStorage };
}

/** @returns {Promise<string[]>} */
export async function storedKeys() {
  return [...Object.keys(localStorage), ...Object.keys(await databaseBlobs()).map((key) => `wildstack/${key}`)];
}

/** @param {Record<string, string>} entries */
export function store(entries) {
  Object.entries(entries).forEach(([key, value]) => localStorage.setItem(key, value));
}

/** Brings about the faults that the address names as `storage=`, and notes what the page asks for. */
export function meddleWithStorage() {
  const faults = new URLSearchParams(location.search).getAll("storage");
  for (const name of ["indexedDB", "localStorage", "sessionStorage"]) {
    const get = () => {
      throw new DOMException("Access is denied", "SecurityError");
    };
    if (faults.includes("forbidden") || faults.includes(`no-${name}`)) Object.defineProperty(window, name, { get });
  }
  // As if the page were killed twice: when the first blob is in both stores, and halfway through the third.
  if (faults.includes("cut-off")) {
    const [put, removeItem] = [IDBObjectStore.prototype.put, Storage.prototype.removeItem];
    let [puts, removals] = [0, 0];
    Storage.prototype.removeItem = function (key) {
      if (this !== localStorage || ++removals > 1) removeItem.call(this, key);
    };
    IDBObjectStore.prototype.put = function (value, key) {
      if (!String(key).startsWith("record/") && ++puts > 5) this.transaction.abort();
      return put.call(this, value, key);
    };
  }
  if (faults.includes("start-together")) {
    for (const name of ["instantiate", "instantiateStreaming"]) {
      const instantiate = Reflect.get(WebAssembly, name);
      /** @param {unknown[]} parts */
      const held = (...parts) => instantiate(...parts).finally(() => navigator.locks.request("start", () => {}));
      Reflect.set(WebAssembly, name, held);
    }
  }
  const transaction = IDBDatabase.prototype.transaction;
  IDBDatabase.prototype.transaction = function (...parts) {
    Reflect.set(window, "connection", this);
    return transaction.apply(this, parts);
  };
  StorageManager.prototype.persist = async () => Reflect.set(window, "askedToPersist", true);
}

/** @returns {boolean} */
export function hasAskedToPersist() {
  return Reflect.has(window, "askedToPersist");
}

export function dropTheConnection() {
  Reflect.get(window, "connection").close();
}

/** Keeps the pages that are to start together waiting, until there are two. */
export function startTwoTogether() {
  void navigator.locks.request("start", async () => {
    while ((await navigator.locks.query()).pending?.length !== 2) continue;
  });
}

/** Stands in the way of every other use of the database, as a frozen tab can, until `unblockTheDatabase`. */
export async function blockTheDatabase() {
  const blobs = (await answer(indexedDB.open("wildstack"))).transaction("bytes", "readwrite").objectStore("bytes");
  const keepBusy = () => Reflect.has(window, "unblocked") || blobs.count().addEventListener("success", keepBusy);
  keepBusy();
}

export function unblockTheDatabase() {
  Reflect.set(window, "unblocked", true);
}

export function fillStorage() {
  for (let size = 1 << 22; size > 0; size >>= 1) {
    try {
      localStorage.setItem("filler", (localStorage.getItem("filler") ?? "") + "x".repeat(size));
    } catch {
      // A smaller piece may still fit.
    }
  }
}

/** @param {Record<string, number[]>} blobs */
export async function storeInDatabase(blobs) {
  const database = await answer(indexedDB.open("wildstack"));
  const transaction = database.transaction(["bytes", "times"], "readwrite");
  for (const [key, bytes] of Object.entries(blobs)) {
    transaction.objectStore("bytes").put(new Uint8Array(bytes), key);
    transaction.objectStore("times").put(Date.now(), key);
  }
  await new Promise((done) => transaction.addEventListener("complete", done));
  database.close();
}
