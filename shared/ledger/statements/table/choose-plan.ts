import { groupBy, sumBy } from "../../../base/collections/group.ts";
import { Message } from "../../../base/messages/message.ts";
import type { DecimalMark } from "../values/written-number.ts";
import { fitEitherWay, isProof, scoreOf } from "./chain.ts";
import type { Layout } from "./layout.ts";
import type { Plan } from "./plans.ts";
import { cellAt } from "./row.ts";
import { moneyReader } from "./row-money.ts";
import type { Candidate } from "./triage.ts";

const SAMPLE = 300;

/** The plan whose amounts best explain the running balances, which makes it `isProved`. Else the likeliest plan. */
export function choosePlan(candidates: Candidate[], layout: Layout, mark: DecimalMark) {
  const { plans } = layout.money;
  const booked = candidates.slice(0, SAMPLE).filter(({ pending }) => !pending);
  // Only rows with a fee can show whether it comes on top, and they may be rare.
  const fee = plans.find((plan) => plan.fee)?.fee;
  const charged = fee ? candidates.findIndex(({ row }, at) => at > SAMPLE && /[1-9]/.test(cellAt(row, fee))) : -1;
  const sample = charged < 0 ? booked : [...booked, ...candidates.slice(charged - 2, charged + 3)];
  let best = { plan: plans.find(({ needsProof }) => !needsProof) as Plan, score: 0 };
  for (const plan of plans) {
    const score = plan.balance ? proofOf(plan, sample, layout, mark) : 0;
    if (score > best.score) best = { plan, score };
  }
  return { plan: best.plan, isProved: best.score > 0 };
}

function proofOf(plan: Plan, sample: Candidate[], layout: Layout, mark: DecimalMark): number {
  const read = moneyReader(plan, layout.money, mark);
  const links = sample.flatMap(({ row, title }) => {
    const money = read(row, title.fallback);
    if (money instanceof Message) return [];
    const amount = (money.side === "debit" ? -Math.abs(money.amount) : money.amount) - money.fee;
    const account = money.currency + cellAt(row, layout.account ?? layout.accountName);
    return [{ amount, balance: money.balance, isRounded: money.isRounded, account }];
  });
  const fits = [...groupBy(links, ({ account }) => account).values()].map(fitEitherWay);
  return sumBy(fits.filter(isProof), scoreOf);
}
