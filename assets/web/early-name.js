// Asks an invited guest's name while the program downloads.

const form = /** @type {HTMLFormElement} */ (document.getElementById("arrival"));
const field = /** @type {HTMLInputElement} */ (form.elements.namedItem("name"));
const query = new URLSearchParams(location.search);
// A reload leads back to the seat that the tab had.
const isAsked = query.has("room") && !query.has("name") && !query.has("watch") && history.state === null;

/** In `sessionStorage`, until the game has begun: a GPU that fails to start reloads the page before that. */
const ENTERED = "wildstack entered name";

/**
 * It may be full or forbidden.
 * @param {(storage: Storage) => string | null | void} work
 */
function withStorage(work) {
  try {
    return work(sessionStorage);
  } catch {
    return null;
  }
}

/** @type {Promise<string>} */
const entered = new Promise((done) => {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    field.blur();
    form.inert = true;
    done(field.value);
    withStorage((storage) => storage.setItem(ENTERED, field.value));
  });
});
form.hidden = !isAsked;

Object.assign(globalThis, {
  /**
   * The program's own prompt takes over from a form that nobody has touched. One that is being typed
   * in is waited for, or a phone's keyboard would close in the middle of a word.
   * @returns {Promise<string | undefined>}
   */
  async takeEarlyName() {
    const isTouched = form.inert || field.value !== "" || document.activeElement === field;
    document.getElementById("message")?.replaceChildren();
    const name = isTouched ? await entered : undefined;
    form.remove();
    return name;
  },
});

new MutationObserver(() => withStorage((storage) => storage.removeItem(ENTERED))).observe(document.documentElement, { attributeFilter: ["data-backend"] });
const earlier = withStorage((storage) => storage.getItem(ENTERED));
if (isAsked && typeof earlier === "string") {
  field.value = earlier;
  form.requestSubmit();
}

export {};
