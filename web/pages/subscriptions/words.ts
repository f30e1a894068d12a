import { Cloud, IdCard, type LucideIcon, Repeat, Shield, Tv, Wifi, Zap } from "lucide-react";
import type { ToolResult } from "../../../functions/api-types.ts";

export type Subscription = ToolResult<"subscriptions_inventory">["subscriptions"][number];
export type Series = ToolResult<"recurring">["series"][number];
export type Decision = ToolResult<"savings_tracker">["decisions"][number];

export const GROUPS: Record<Subscription["group"], { name: string; icon: LucideIcon; color: string }> = {
  streaming_media: { name: "Streaming and media", icon: Tv, color: "var(--violet)" },
  software_cloud: { name: "Software and cloud", icon: Cloud, color: "var(--blue)" },
  telecom: { name: "Phone and internet", icon: Wifi, color: "var(--orange)" },
  memberships: { name: "Memberships", icon: IdCard, color: "var(--pink)" },
  other_subscriptions: { name: "Other", icon: Repeat, color: "var(--grey)" },
  insurance: { name: "Insurance", icon: Shield, color: "var(--teal)" },
  energy_utilities: { name: "Energy and water", icon: Zap, color: "var(--gold)" },
};

export const CADENCES: Record<Series["cadence"], string> = {
  weekly: "Weekly",
  biweekly: "Every two weeks",
  semimonthly: "Twice a month",
  four_weekly: "Every four weeks",
  monthly: "Monthly",
  bimonthly: "Every two months",
  quarterly: "Quarterly",
  semiannual: "Twice a year",
  yearly: "Yearly",
};

export const USAGE_SIGNALS = { unused_60_days: "Not used for two months", paid_but_never_used: "Never used" };

/** The address of a subscription's page. */
export function subscriptionLink(ref: string): string {
  return `/subscriptions/of/${encodeURIComponent(ref)}`;
}
