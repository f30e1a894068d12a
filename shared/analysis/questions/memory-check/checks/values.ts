import type { InFile } from "../../../../home/memory/memory.ts";
import type { Asset } from "../../../../home/memory/schemas/assets.ts";
import type { Liability } from "../../../../home/memory/schemas/liability.ts";
import { isLease, isStale, valueOfAsset } from "../../../scope/manual-totals.ts";
import { type Check, type Finding, findingsIn, type Subject } from "../finding.ts";

/** Figures that are missing, undated or old. */
export const checkValues: Check = (subject) => [
  ...subject.memory.assets.flatMap((asset) => onAsset(asset, subject)),
  ...subject.memory.liabilities.flatMap((loan) => [...onOutstanding(loan, subject), ...onGaps(loan, subject)]),
];

function onAsset(asset: Asset, { memory, today, config }: Subject): Finding[] {
  if (asset.connected) return [];
  const { warning, note } = findingsIn(memory, "assets.yaml");
  const at = `assets[${asset.id}]`;
  const months = config.memory.asset_stale_months;
  if (valueOfAsset(asset) === null) return [note(`${at}.value`, "no_value.finding")];
  if (!asset.as_of) return [warning(`${at}.as_of`, "undated_value.finding")];
  return isStale(asset.as_of, today, months) ? [warning(`${at}.as_of`, "stale_value.finding", { months })] : [];
}

function onOutstanding(loan: InFile<Liability>, { memory, today, config }: Subject): Finding[] {
  // A loan that is paid off stays paid off.
  if (loan.outstanding == null || loan.outstanding === 0) return [];
  const { warning } = findingsIn(memory, loan.file);
  const months = config.memory.stale_months;
  if (!loan.outstanding_as_of) return [warning("outstanding", "undated_outstanding.finding")];
  return isStale(loan.outstanding_as_of, today, months)
    ? [warning("outstanding_as_of", "stale_outstanding.finding", { months })]
    : [];
}

function onGaps(loan: InFile<Liability>, { memory }: Subject): Finding[] {
  const capital = isLease(loan) ? {} : { outstanding: loan.outstanding, "rate.nominal": loan.rate?.nominal };
  return Object.entries({ end_date: loan.end_date, ...capital })
    .filter(([, value]) => value == null)
    .map(([path]) => findingsIn(memory, loan.file).note(path, "incomplete_liability.finding"));
}
