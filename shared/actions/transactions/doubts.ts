import { z } from "zod";
import { answerDoubt, requireDoubt } from "../../analysis/doubts/answer-doubt.ts";
import { doubtsIn } from "../../analysis/doubts/doubts.ts";
import { scopeOf } from "../../analysis/rows/filtered.ts";
import { toMajor } from "../../base/money/amount.ts";
import { scopeArguments } from "../../tools/arguments.ts";
import { doubtLine, wordsAround } from "../../tools/parts/doubts.ts";
import { undoably } from "../../view/decisions/undo.ts";
import { defineAction } from "../define-action.ts";

export const doubtActions = {
  read_doubts: defineAction({
    input: z.strictObject({ limit: z.int().min(1).max(200), ...scopeArguments }),
    async run({ limit, ...scope }, { services }) {
      const view = await services.view();
      const stakes = doubtsIn(view, scopeOf(view, scope));
      const lines = stakes.slice(0, limit).map(doubtLine);
      const doubts = lines.map((line) => ({
        ...line,
        ...wordsAround(line),
        amount: toMajor(line.amount, line.currency),
      }));
      return { count: stakes.length, doubts };
    },
  }),

  /** Settles a doubt. An answer about an account has no `undo`: the account's own form changes it back. */
  answer_doubt: defineAction({
    input: z.strictObject({ id: z.int(), answer: z.string().max(40) }),
    async run({ id, answer }, { services }) {
      const doubt = requireDoubt(await services.view(), id);
      const settle = () => answerDoubt(services, doubt, answer).then(() => ({ undo: null }));
      if (doubt.likelierType) return settle();
      const ids = doubt.entries.map(({ transaction }) => transaction.id);
      return undoably<object>(services, ids, settle);
    },
  }),
};
