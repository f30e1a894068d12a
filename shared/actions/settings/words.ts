import { z } from "zod";
import { previewQuestion } from "../../coach/agent/preview.ts";
import { LONGEST_QUESTION } from "../../coach/agent/request.ts";
import { chooseWords, WORD_CHOICES } from "../../privacy/word-choices.ts";
import { defineAction } from "../define-action.ts";

/** The words that the user hid from models or freed, and what that does to a question. */
export const wordActions = {
  read_words: defineAction({
    input: z.strictObject({}),
    run: async (_, { services }) => (await services.view()).ledger.words,
  }),
  choose_words: defineAction({
    input: z.strictObject({
      words: z.array(z.string()).min(1).max(100).describe("Put a phrase in quotes"),
      choice: z.enum(WORD_CHOICES),
    }),
    run: ({ words, choice }, { services }) => chooseWords(services.db, words, choice).then(() => ({ words, choice })),
  }),
  preview_question: defineAction({
    input: z.strictObject({ question: z.string().max(LONGEST_QUESTION) }),
    run: ({ question }, { services }) => previewQuestion(services, question),
  }),
};
