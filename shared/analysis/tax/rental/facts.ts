import { fold } from "../../../base/text/words.ts";
import type { Asset } from "../../../home/memory/schemas/assets.ts";
import { absent } from "../../wealth/loans/schedule.ts";
import type { Fact } from "../facts.ts";

/** A property's scheme in lower case without accents; "none" if it has none, and null if that is not recorded. */
export function schemeOf({ scheme }: Asset): string | null {
  const name = fold(scheme ?? "").trim();
  if (name === "") return null;
  return /^(none|no|aucune?|nessuno|keine?)$/.test(name) ? "none" : name;
}

/** The facts that are still needed to check a letting commitment. A property under no scheme needs none. */
export function missingForCommitment(asset: Asset): Fact[] {
  if (!asset.commitment && (schemeOf(asset) ?? "none") === "none") return [];
  const terms = asset.commitment ?? {};
  return absent({
    commitment_start: terms.end_date ?? terms.start_date,
    commitment_years: terms.end_date ?? terms.years,
    extension_years: terms.extension?.decision === "extend" ? terms.extension.years : 0,
    rent_cap: terms.rent_cap_monthly ?? (terms.surface_m2 && terms.rent_cap_m2),
    tenant_income: terms.tenant_income,
    tenant_income_limit: terms.tenant_income_limit,
  });
}
