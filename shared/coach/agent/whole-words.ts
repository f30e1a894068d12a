import { HYPHENS, PERSON } from "../../privacy/pseudonym-forms.ts";

// Scripts that are written without spaces are not ASCII, so they are never held back.
const isWordCharacter = (character: string) => (character >= "!" && character <= "~") || HYPHENS.includes(character);

// Models write the pseudonym kid-1 as "Kid 1", so that is held back until the next word shows what was meant.
const UNFINISHED_NAME = new RegExp(String.raw`${PERSON}\s(?:#?\d\s)?$`, "i");

/**
 * Passes streamed text on, holding back a word that may not be finished. A model can cut a pseudonym or a link
 * anywhere; after this, each piece can be made inert and have its names restored alone, wherever a replay starts.
 */
export function inWholeWords(pass: (text: string) => void) {
  let held = "";
  const release = (length: number) => {
    if (length > 0) pass(held.slice(0, length));
    held = held.slice(length);
  };
  return {
    write(text: string) {
      const lastBreak = text.split("").findLastIndex((character) => !isWordCharacter(character));
      held += text;
      if (lastBreak < 0) return;
      const whole = held.slice(0, held.length - text.length + lastBreak + 1);
      release(UNFINISHED_NAME.exec(whole)?.index ?? whole.length);
    },
    end: () => release(held.length),
  };
}
