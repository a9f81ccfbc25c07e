// Measures and draws the text that the game's own font lacks letters for, in the system's fonts.

const RIGHT_TO_LEFT_MARK = "\u200f";
/** What is written with no spaces between its words. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}\p{Emoji_Presentation}\u3000-\u30ff\uff00-\uff65]/u;
const STARTS_NO_ROW = /^[\s\p{Pe}\p{Pf}\p{Po}ー々ぁぃぅぇぉっゃゅょァィゥェォッャュョ〜～ๆฯ\u2069]/u;
const ENDS_NO_ROW = /[\p{Ps}\p{Pi}\u00a0\u202f\u2066-\u2068]$/u;

/** @type {CanvasRenderingContext2D | undefined} */
let pen;
let [font, language] = ["", ""];

/** @param {string} row It starts with the mark of its direction. */
function penFor(row) {
  // With this, the canvas stays off the GPU, which may be lost or missing.
  pen ??= /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d", { willReadFrequently: true }));
  // Older browsers take the language from the element.
  pen.canvas.lang = language;
  return Object.assign(pen, { lang: language, font, direction: row.startsWith(RIGHT_TO_LEFT_MARK) ? "rtl" : "ltr", textAlign: "left" });
}

/**
 * @param {string} before
 * @param {string} after
 */
function mayBreak(before, after) {
  if (before.endsWith(" ")) {
    return true;
  }
  return !STARTS_NO_ROW.test(after) && !ENDS_NO_ROW.test(before) && (before === "-" || UNSPACED.test(before + after));
}

const lettering = {
  /**
   * Latin letters among others then look like those of the rest of the game.
   * @param {Uint8Array} file
   */
  addFont(file) {
    const copy = file.slice();
    // It has no shapes for large sizes. A browser that knew the axis by its name would take their narrow spacing.
    for (const { index } of new TextDecoder("latin1").decode(copy).matchAll(/opsz/g)) {
      copy.set(new TextEncoder().encode("OPSZ"), index);
    }
    document.fonts.add(new FontFace("Wildstack", copy, { weight: "400 900" }));
  },

  /**
   * @param {number} size
   * @param {number} weight
   * @param {string} han The language whose shapes Chinese characters take.
   */
  setStyle(size, weight, han) {
    [font, language] = [`${weight} ${size}px Wildstack, sans-serif`, han];
  },

  /** @param {string} row */
  measure: (row) => penFor(row).measureText(row).width,

  /**
   * Puts a newline wherever a row may end.
   * @param {string} line
   */
  breakUp(line) {
    const words = Intl.Segmenter ? Array.from(new Intl.Segmenter(undefined, { granularity: "word" }).segment(line), (it) => it.segment) : line.split(/( )/);
    return words.map((word, at) => (at > 0 && mayBreak(words[at - 1], word) ? `\n${word}` : word)).join("");
  },

  /**
   * Fills `pixels` with the part of the row that starts this far from the left end of its baseline.
   * @param {Uint8Array} pixels
   * @param {string} row
   * @param {number} left
   * @param {number} top
   * @param {number} width
   * @param {boolean} isWhite
   */
  draw(pixels, row, left, top, width, isWhite) {
    const height = pixels.length / 4 / width;
    // A new size wipes the canvas, and its settings too.
    Object.assign(penFor(row).canvas, { width, height });
    const fresh = Object.assign(penFor(row), { fillStyle: isWhite ? "#fff" : "#000" });
    fresh.fillText(row, -left, -top);
    pixels.set(fresh.getImageData(0, 0, width, height).data);
  },
};

Object.assign(globalThis, { lettering });

export {};
