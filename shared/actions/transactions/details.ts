import { z } from "zod";
import { searchFor } from "../../analysis/scope/text-search.ts";
import { toMajor } from "../../base/money/amount.ts";
import { rulesOutTransfer } from "../../view/classification/classify.ts";
import { namesCounterparty } from "../../view/classification/similar.ts";
import { followersOf } from "../../view/decisions/followers.ts";
import { requireTransaction } from "../../view/decisions/lookup.ts";
import { decisionOn } from "../../view/decisions/store.ts";
import { possiblePartners } from "../../view/decisions/transfer-links.ts";
import { attributorOf } from "../../view/household/attribution.ts";
import { defineAction } from "../define-action.ts";
import { transactionLine } from "./lines.ts";

const PARTNERS_SHOWN = 8;

export const detailActions = {
  read_transaction: defineAction({
    input: z.strictObject({ id: z.int() }),
    async run({ id }, { services }) {
      const view = await services.view();
      // An open panel asks again after its row was removed, which is no failure.
      const transaction = view.transactions.find((row) => row.id === id);
      if (!transaction) return null;
      const { parts, currency, transferWith, account } = transaction;
      const decision = decisionOn(view, id);
      return {
        ...transactionLine(transaction),
        parts:
          parts?.map(({ category, amountMinor }) => ({ category, size: toMajor(Math.abs(amountMinor), currency) })) ??
          null,
        /** How many other rows a correction would teach; null if its text names nobody. */
        similar_count: namesCounterparty(transaction) ? followersOf(view, transaction).length : null,
        has_own_category: Boolean(decision?.category),
        own_tags: decision?.tags ?? [],
        attribution: attributorOf(view)(transaction),
        transfer_with: transferWith && transactionLine(transferWith),
        can_be_linked: !rulesOutTransfer(decision),
        is_cash: account.type === "cash",
      };
    },
  }),

  list_transfer_partners: defineAction({
    input: z.strictObject({ id: z.int(), q: z.string().max(500).default("") }),
    async run({ id, q }, { services }) {
      const view = await services.view();
      const isFound = searchFor(view, q);
      const partners = possiblePartners(view, requireTransaction(view, id)).filter((row) => isFound(row));
      return { count: partners.length, partners: partners.slice(0, PARTNERS_SHOWN).map(transactionLine) };
    },
  }),
};
