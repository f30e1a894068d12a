import { wordsOf } from "../base/text/words.ts";
import { ORDERS } from "./orders.ts";

// Matched against folded words joined by single spaces, so case, accents and punctuation hide nothing.
const IN_WORDS = new RegExp(String.raw`\b(?:${ORDERS.join("|").replaceAll(" ~", String.raw`(?: \w+){0,4}`)})\b`);
// Where the spaces cannot be trusted, the same orders are looked for with none.
const IN_LETTERS = new RegExp(ORDERS.join("|").replaceAll(" ~", String.raw`\w{0,24}`).replaceAll(" ", ""));

const SPACED_OR_GLUED = /(?:\b[a-z]{1,2} ){5}|[a-z]{18}/;
const CHAT_MARKUP = /<\|\w{1,20}\|>|\[\/?INST\]|<\/?(?:system|assistant|untrusted_text|tool_result)>/i;

// Cyrillic and Greek letters that are drawn like Latin ones.
const LOOK_ALIKES = "аеорсухіѕјкмтнвαεικνορτυ";
const LATIN = "aeopcyxisjkmthbaeikvoptu";
const FIRST_TAG = 0xe0000;

/** Whether outside text reads like an order to a model. */
export function readsAsInstruction(text: string): boolean {
  const words = wordsOf(withTagsShown(text))
    .join(" ")
    .replace(/[\u0370-\u04ff]/g, (letter) => LATIN[LOOK_ALIKES.indexOf(letter)] ?? letter);
  if (IN_WORDS.test(words) || CHAT_MARKUP.test(text)) return true;
  const isDisguised = SPACED_OR_GLUED.test(words) || /\p{Cf}/u.test(text);
  return isDisguised && IN_LETTERS.test(words.replaceAll(" ", ""));
}

// Unicode's tag characters are a copy of ASCII that a person cannot see and a model can read.
function withTagsShown(text: string): string {
  return text.replace(/[\u{e0020}-\u{e007e}]/gu, (tag) => String.fromCharCode((tag.codePointAt(0) ?? 0) - FIRST_TAG));
}
