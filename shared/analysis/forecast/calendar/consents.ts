import { earlierOf } from "../../../base/dates/dates.ts";
import { belongsTo } from "../upcoming/belongs.ts";
import type { EventSource } from "./event.ts";

/** The day on which a bank link's consent runs out. One that the bank has ended early is due today. */
export const consentExpiries: EventSource = (view, scope) =>
  view.ledger.banks.consents.flatMap(({ id, label, state, consentUntil, accountIds }) => {
    const hasEnded = state === "needs_consent";
    const date = hasEnded ? earlierOf(consentUntil ?? view.today, view.today) : consentUntil;
    const accounts = view.accounts.filter((account) => accountIds.includes(account.id));
    const ties = [{}, ...accounts.map(({ name }) => ({ account: name }))];
    if (!date || !ties.some((tie) => belongsTo(view, scope, tie))) return [];
    const overdue = hasEnded || date < view.today;
    return { kind: "consent_expiry", key: String(id), date, name: label, overdue, about: {} };
  });
