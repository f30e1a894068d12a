import { labelOf } from "../../base/messages/labels.ts";
import type { Message } from "../../base/messages/message.ts";
import { message } from "../../base/messages/message.ts";
import { formatMinor, money } from "../../base/money/amount.ts";
import type { HouseholdView } from "../../view/household/view.ts";
import { recurringOf } from "../recurring/recurring.ts";
import type { Draft, Money } from "./draft.ts";
import { KEY_FIELDS } from "./kinds/fill.ts";
import { namesSomebody } from "./naming.ts";
import { factsOf } from "./restate.ts";

type Facts = Omit<Draft, "subject">;
type Reader = "file" | "app";

/**
 * A generated question in words, from its facts alone. Undefined if a hand edit has taken one of them away. The file
 * may reach a model, so its sentence names no member, and it is the same on every computer.
 */
export function sentenceOf(view: HouseholdView, draft: Facts, reader: Reader = "file"): Message | undefined {
  const { merchant = "", count, counterparties, date, first, last, missing = [], ...facts } = factsOf(view, draft);
  const written = ({ minor, currency }: Money) =>
    reader === "file"
      ? formatMinor(Math.abs(minor), currency, "en")
      : message("question.sum", { sum: money(Math.abs(minor), currency) });
  const [sum, isNamed, item] = [draft.stake && written(draft.stake), merchant !== "", itemOf(view, draft, reader)];
  const dealings =
    sum && count && first && last
      ? message("question.dealings", { sum, count, first, last, isOneDay: first === last })
      : undefined;

  switch (draft.kind) {
    case "merchant":
      return dealings && message("question.merchant", { merchant, dealings });
    case "held-back":
      return dealings && message("question.held_back", { parties: counterparties ?? 1, dealings });
    case "large":
      return sum && date ? message("question.large", { sum, isNamed, merchant, date }) : undefined;
    case "recurring": {
      const series = recurringOf(view).find(({ id }) => id === facts.series);
      const price = series && written({ minor: series.expectedMinor, currency: series.currency });
      return price ? message("question.recurring", { isLoan: isAboutLoan(draft), price, merchant }) : undefined;
    }
    case "fill": {
      const fields = missing.flatMap((field) => KEY_FIELDS.filter((key) => key === field));
      return (
        item &&
        message("question.fill", { item, count: fields.length, fields: fields.map((key) => message(`asked.${key}`)) })
      );
    }
    case "stale":
      return item && date ? message("question.stale", { isLoan: isAboutLoan(draft), item, date }) : undefined;
    case "acct": {
      const flags = missing.map((field) => `--${field}`).join(" ");
      return (
        item && message("question.account", { item, id: String(draft.evidence.account), asks: missing.join(), flags })
      );
    }
    case "household":
      return message("question.household", { count: count ?? 1 });
    case "birth": {
      const at = view.members.findIndex(({ id }) => id === facts.member);
      const member = view.members[at];
      return member && message("question.birth", { role: member.role, place: at + 1, name: member.name });
    }
    case "usage": {
      const paid = view.transactions.find(({ id }) => id === facts.transaction)?.date;
      return sum && paid ? message("question.usage", { sum, isNamed, merchant, paid }) : undefined;
    }
  }
}

/** The heading under which a generated question stands. */
export function topicOf(draft: Facts): Message {
  const item = isAboutLoan(draft) ? "loans" : "asset" in draft.evidence ? "assets" : "contracts";
  const isAboutItem = ["recurring", "fill", "stale"].includes(draft.kind);
  return message("question.topic", { topic: isAboutItem ? item : draft.kind.replace("held-back", "merchant") });
}

function isAboutLoan({ suggested_target: target }: Facts): boolean {
  return target?.file.startsWith("liabilities/") ?? false;
}

// The account, loan, contract or asset that a question is about.
function itemOf(view: HouseholdView, { evidence }: Facts, reader: Reader): Message | undefined {
  const { liabilities, contracts, assets } = view.memory;
  const named = (what: string, stored: string, shown?: string | null) => {
    const name = reader === "file" ? stored : (shown ?? labelOf(stored));
    return message("question.item", {
      what: message("question.what", { what }),
      name,
      isHidden: reader === "file" && namesSomebody(view, name),
    });
  };
  const account = view.accounts.find(({ id }) => id === evidence.account);
  if (account) return named(account.type, account.name, account.name);
  const { liability, contract, asset } = evidence;
  if (liability) return named("loan", String(liability), liabilities.find(({ id }) => id === liability)?.name);
  if (contract) return named("contract", String(contract), contracts.find(({ id }) => id === contract)?.provider);
  return asset ? named("asset", String(asset), assets.find(({ id }) => id === asset)?.name) : undefined;
}
