import {
  Baby,
  BadgeAlert,
  Building2,
  CalendarClock,
  Car,
  FileUp,
  Gauge,
  HandCoins,
  KeyRound,
  Landmark,
  type LucideIcon,
  MoonStar,
  ReceiptText,
  TrendingDown,
  TrendingUp,
  Unplug,
} from "lucide-react";
import type { ReactNode } from "react";
import type { ActionResult } from "../../../functions/api-types.ts";
import { t } from "../../messages/text.ts";
import { Emblem } from "../../ui/category.tsx";
import { Badge } from "../../ui/figures.tsx";
import { Row } from "../../ui/list.tsx";
import { withBadge } from "../../ui/rows.tsx";
import styles from "./alerts.module.css";

export type Alerts = ActionResult<"read_alerts">;
export type Alert = Alerts["open"][number];

const ICONS: Record<Alert["kind"], LucideIcon> = {
  low_balance: TrendingDown,
  missed_salary: HandCoins,
  loan_alert: Landmark,
  rent_missing: Building2,
  decision_contradicted: BadgeAlert,
  consent: KeyRound,
  sync_failing: Unplug,
  unusual_charge: ReceiptText,
  budget: Gauge,
  contract_notice: CalendarClock,
  price_increase: TrendingUp,
  loa_end: Car,
  scheme_end: Building2,
  scheme_check: Building2,
  stale_data: FileUp,
  unused_subscription: MoonStar,
  kid_budget: Baby,
};

const COLORS = { high: "var(--red)", medium: "var(--gold)", low: "var(--blue)" };

interface Props {
  alert: Alert;
  /** Why the alert is no longer open, such as "Muted". It replaces the badge of urgency. */
  standing?: string;
  actions?: ReactNode;
}

/** One alert. A click on it leads to the page where it is dealt with. */
export function AlertRow({ alert: { kind, severity, title, detail, link }, standing, actions }: Props) {
  const badge = standing ? (
    <Badge>{standing}</Badge>
  ) : (
    severity === "high" && <Badge tone="bad">{t("alerts.urgent")}</Badge>
  );
  return (
    <Row
      icon={<Emblem icon={ICONS[kind]} color={standing ? undefined : COLORS[severity]} />}
      title={withBadge(title, badge)}
      detail={detail}
      open={link}
      actions={actions && <div className={`inline ${styles.buttons}`}>{actions}</div>}
    />
  );
}
