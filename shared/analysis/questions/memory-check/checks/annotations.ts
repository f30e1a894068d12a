import { groupBy } from "../../../../base/collections/group.ts";
import { oncePer } from "../../../../base/collections/memoize.ts";
import type { Matcher } from "../../../../view/classification/matching/annotations.ts";
import type { HouseholdView } from "../../../../view/household/view.ts";
import { type Check, type Finding, findingsIn } from "../finding.ts";

const BROAD_SHARE = 0.2;
// On a quiet account, one standing order is a large share.
const FEWEST_ROWS_TO_JUDGE = 30;

const rowsByAccount = oncePer((view: HouseholdView) => groupBy(view.transactions, ({ account }) => account));
const idsOf = oncePer((view: HouseholdView) => new Set(view.transactions.map(({ id }) => id)));

/** Annotations that match nothing, too much, or only what an earlier one has taken. */
export const checkAnnotations: Check = ({ view }) =>
  view ? view.annotationMatchers.flatMap((matcher) => findingsOn(matcher, view)) : [];

function findingsOn({ annotation, matches }: Matcher, view: HouseholdView): Finding[] {
  const { warning } = findingsIn(view.memory, "categorization.yaml");
  const at = `annotations[${annotation.id}].match`;
  const rows = view.transactions.filter(matches);
  const findings: Finding[] = [];

  const lost = (annotation.match.tx_keys ?? []).filter((id) => !idsOf(view).has(id));
  if (lost.length > 0) findings.push(warning(`${at}.tx_keys`, "tx_key_not_found.finding", { ids: lost.join(", ") }));

  if (rows.length === 0) {
    findings.push(warning(at, "annotation_unused.finding"));
  } else if (rows.every((row) => row.annotation !== annotation)) {
    const winners = [...new Set(rows.map((row) => row.annotation?.id))].join(", ");
    findings.push(warning(at, "annotation_shadowed.finding", { winners }));
  }

  for (const [account, { length }] of groupBy(rows, (row) => row.account)) {
    const all = rowsByAccount(view).get(account)?.length ?? 0;
    if (all < FEWEST_ROWS_TO_JUDGE || length <= all * BROAD_SHARE) continue;
    findings.push(warning(at, "annotation_too_broad.finding", { count: length, all, account: account.name }));
  }
  return findings;
}
