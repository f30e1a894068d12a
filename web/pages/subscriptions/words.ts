import { Cloud, IdCard, type LucideIcon, Repeat, Shield, Tv, Wifi, Zap } from "lucide-react";
import type { ToolResult } from "../../../functions/api-types.ts";
import { money } from "../../format/figures.ts";
import { t } from "../../messages/text.ts";

export type Subscription = ToolResult<"subscriptions_inventory">["subscriptions"][number];
export type Series = ToolResult<"recurring">["series"][number];
export type Decision = ToolResult<"savings_tracker">["decisions"][number];

export const GROUPS: Record<Subscription["group"], { icon: LucideIcon; color: string }> = {
  streaming_media: { icon: Tv, color: "var(--violet)" },
  software_cloud: { icon: Cloud, color: "var(--blue)" },
  telecom: { icon: Wifi, color: "var(--orange)" },
  memberships: { icon: IdCard, color: "var(--pink)" },
  other_subscriptions: { icon: Repeat, color: "var(--grey)" },
  insurance: { icon: Shield, color: "var(--teal)" },
  energy_utilities: { icon: Zap, color: "var(--gold)" },
};

/** The address of a subscription's page. */
export function subscriptionLink(ref: string): string {
  return `/subscriptions/of/${encodeURIComponent(ref)}`;
}

/** Such as "$120 a year". */
export function aYear(major: number, currency: string): string {
  return t("subscriptions.a_year", { amount: money(major, currency, { whole: true }) });
}
