// Fetches a language's words beside the program, and puts the page's own texts into that language.
// xtask writes this into the page, with the tags and with the English of `page.ftl`.

const TAGS = "LANGUAGE_TAGS".split(" ");
const ENGLISH = "ENGLISH_PAGE_WORDS";
const WORDS_PATIENCE_MS = 30_000;

/** @type {Map<string, Promise<string | undefined>>} */
const fetchingWords = new Map();
/** @type {Map<string, string>} */
const fetchedWords = new Map();
/** @type {string | undefined} */
let shownTag;

/**
 * The program's `wording/language.rs` has the same rule.
 * @param {unknown} wish
 */
function nearestTag(wish) {
  const tag = String(wish ?? "").trim().replace(/[.@].*/, "").replaceAll("_", "-").toLowerCase();
  const parts = tag.replace(/^zh-(tw|hk|mo)$/, "zh-hant").split("-");
  const starts = parts.map((_, cut) => parts.slice(0, parts.length - cut).join("-"));
  return starts.map((start) => TAGS.find((it) => it.toLowerCase() === start)).find(Boolean) ?? TAGS.find((it) => it.split("-")[0] === parts[0]);
}

/** The settings are a time and then parts in base64. They may be missing, damaged or forbidden. */
function savedTag() {
  try {
    return JSON.parse((localStorage.getItem("wildstack/settings.json") ?? "").split(",").slice(1).map(atob).join("")).language;
  } catch {
    return undefined;
  }
}

/**
 * Hosts compress a `.txt`, and may refuse an ending that they don't know.
 * @param {string} tag
 */
const fileOf = (tag) => `${tag}.ftl.txt?v=BUILD`;

/**
 * A failure is forgotten, so that the next call tries again.
 * @param {string} tag
 */
function fetchLanguage(tag) {
  const download = async () => {
    const response = await fetch(fileOf(tag), { signal: AbortSignal.timeout(WORDS_PATIENCE_MS) });
    const words = await response.text();
    // Some hosts answer a missing file with their front page.
    if (!response.ok || words.startsWith("<")) {
      throw new Error(`there is no ${fileOf(tag)}`);
    }
    fetchedWords.set(tag, words);
    dispatchEvent(new Event("languagefetched"));
    return words;
  };
  const words = fetchingWords.get(tag) ?? download().catch(() => void fetchingWords.delete(tag));
  fetchingWords.set(tag, words);
  return words;
}

/** Those that have been fetched, for the service worker to keep. */
export const languageFiles = () => Array.from(fetchedWords.keys(), fileOf);

/**
 * @param {string} key That of a message of one line.
 * @param {string} cause
 */
export function say(key, cause = "") {
  const [, words] = new RegExp(`^${key} *= *(.*)`, "m").exec(`${fetchedWords.get(shownTag ?? "") ?? ""}\n${ENGLISH}`) ?? [];
  return (words ?? "").trim().replace(/\{ *\$cause *\}/, () => cause);
}

/** @param {string} tag */
function showLanguage(tag) {
  shownTag = tag;
  Object.assign(document.documentElement, { lang: tag, dir: say("language-direction") || "ltr" });
  for (const part of [document, ...Array.from(document.querySelectorAll("template"), (it) => it.content)]) {
    part.querySelectorAll("[data-words]").forEach((it) => it.replaceChildren(say(it.getAttribute("data-words") ?? "")));
    part.querySelectorAll("[data-label]").forEach((it) => it.setAttribute("aria-label", say(it.getAttribute("data-label") ?? "")));
  }
}

/** The page has no words until then, so no English flashes up. The program has the last say. */
async function showFirstLanguage() {
  const wishes = [new URLSearchParams(location.search).get("lang"), savedTag(), ...navigator.languages, navigator.language];
  const tag = wishes.map(nearestTag).find(Boolean) ?? "en";
  const isThere = tag === "en" || (await fetchLanguage(tag));
  showLanguage(shownTag ?? (isThere ? tag : "en"));
}

Object.assign(globalThis, { fetchLanguage, showLanguage });
export const languageIsShown = showFirstLanguage();
