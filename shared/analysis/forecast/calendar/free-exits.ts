import { subjectsOf } from "../../subscriptions/cancellation/subjects.ts";
import { cancellationTermsOf } from "../../subscriptions/cancellation/terms.ts";
import { belongsTo } from "../upcoming/belongs.ts";
import type { EventSource } from "./event.ts";

/** The days from which the law lets a contract be left for nothing. */
export const freeExits: EventSource = (view, scope) =>
  subjectsOf(view).flatMap((subject) => {
    const { contract, series, freeFrom, facts } = cancellationTermsOf(view, subject);
    // The end of a commitment and a renewal are events already.
    const isListed = freeFrom === contract?.commitment_end || (contract?.renewal && freeFrom === facts.renewal);
    if (!freeFrom || isListed || series?.status === "ended") return [];
    if (!belongsTo(view, scope, { holder: contract?.holder, account: series?.account.name })) return [];
    const key = contract?.id ?? series?.id ?? "";
    return {
      kind: "free_cancellation",
      key,
      date: freeFrom,
      name: contract?.provider ?? series?.merchant.name ?? key,
      estimate: facts.inferred.includes("start_date"),
      about: contract ? { contract: contract.id } : { series: series?.id, merchant: series?.merchant.name },
    };
  });
