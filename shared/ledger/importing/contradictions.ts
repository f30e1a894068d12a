import type { Message } from "../../base/messages/message.ts";
import { message } from "../../base/messages/message.ts";
import { likelierKind } from "../statements/kinds/likelier-kind.ts";
import { balanceLinkOf } from "./balance-link.ts";
import { kindOf, kindShortfall } from "./kind.ts";
import type { KnownAccount } from "./known-accounts.ts";
import type { Offer } from "./likeness.ts";
import { countStrays, type NearbyRows } from "./nearby-rows.ts";

import { kindNoun } from "./notes.ts";

const CLEAR_SHORTFALL = 8;

/** Why a statement cannot be of an account's kind, if it plainly is not. */
export function otherKindIn(offer: Offer, account: KnownAccount, { held }: NearbyRows): Message | undefined {
  const { statement, fileName } = offer;
  // Read as a bank account's, a card's purchases can come out as money received.
  const isTurnedCard = (rows: typeof held) => likelierKind({ type: "checking", typeIsChosen: false }, rows)?.reversed;
  const hidesCard =
    account.typeIsChosen && account.type === "checking" && isTurnedCard(statement.rows) && !isTurnedCard(held);
  const kind = hidesCard ? "credit" : kindOf(statement, fileName);
  // Before kinds were weighed, savings and wallets were held as checking too.
  const mayBeUntyped = account.typeIsChosen === null && account.type === "checking" && kind !== "credit";
  if (!hidesCard && (mayBeUntyped || kindShortfall(account, offer, held) < CLEAR_SHORTFALL)) return undefined;
  return message("import.other_kind", { theirs: kindNoun(kind), account: account.name, ours: kindNoun(account.type) });
}

/** Why a statement's rows or balance cannot be an account's, if they cannot. */
export function otherHistoryIn({ statement }: Offer, account: KnownAccount, nearby: NearbyRows): Message | undefined {
  const link = balanceLinkOf(account, statement, nearby);
  const strays = countStrays(nearby);
  if (link !== "follows" && Math.min(strays.offered, strays.held) >= 3)
    return message("import.other_rows", { account: account.name });
  return link === "breaks" ? message("import.other_balance", { account: account.name }) : undefined;
}
