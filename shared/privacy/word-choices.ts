import { eq } from "drizzle-orm";
import { userError } from "../base/errors/user-error.ts";
import { oneLine, shorten, wordsOf } from "../base/text/words.ts";
import type { Database } from "../home/database/database.ts";
import { wordChoices } from "../home/database/privacy-tables.ts";
import { writeLedger } from "../ledger/store/write.ts";

/** What the user can say of a word. With `default`, it leaves both lists and the finder decides again. */
export const WORD_CHOICES = ["hidden", "freed", "default"] as const;
export type WordChoice = (typeof WORD_CHOICES)[number];

const LONGEST = 200;

/** Puts words or phrases on one of the lists in `view.ledger.words`, and takes them off the other. */
export async function chooseWords(db: Database, typed: readonly string[], choice: WordChoice): Promise<void> {
  const words = typed.map(checked);
  await writeLedger(db, async () => ({
    statements: words.map(({ key, word }) =>
      choice === "default"
        ? db.delete(wordChoices).where(eq(wordChoices.key, key))
        : db
            .insert(wordChoices)
            .values({ key, word, choice })
            .onConflictDoUpdate({ target: wordChoices.key, set: { word, choice } }),
    ),
    result: undefined,
  }));
}

/** The words that the user hid, for work that has no view. */
export async function hiddenWordsIn(db: Database): Promise<string[]> {
  const rows = await db.select({ word: wordChoices.word }).from(wordChoices).where(eq(wordChoices.choice, "hidden"));
  return rows.map(({ word }) => word);
}

/** The form in which two spellings are the same entry. */
export const wordKey = (word: string) => wordsOf(word).join(" ");

function checked(typed: string) {
  const word = oneLine(typed);
  const key = wordKey(word);
  if (key !== "" && word.length <= LONGEST) return { key, word };
  throw userError("bad_word.typed", { word: shorten(word, 40), most: LONGEST });
}
