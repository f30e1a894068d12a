import { Plus } from "lucide-react";
import { Redirect } from "wouter";
import { useHousehold } from "../../api/household.ts";
import { useProposals } from "../../api/proposals.ts";
import { day } from "../../format/dates.ts";
import { t } from "../../messages/text.ts";
import { LinkButton } from "../../ui/button.tsx";
import { Doubts } from "../../ui/doubts.tsx";
import { LinkCallout } from "../../ui/link-callout.tsx";
import { Page } from "../../ui/page.tsx";
import { Attention } from "../alerts/attention.tsx";
import { InsightCards } from "../coach/insight-cards.tsx";
import { ForecastCard } from "./forecast.tsx";
import { MonthCard } from "./month.tsx";
import { NextBillsCard } from "./next-bills.tsx";
import { SafeToSpendCard } from "./safe-to-spend.tsx";

export function HomePage() {
  const { accounts, today, is_demo } = useHousehold();
  if (accounts.length === 0) return <Redirect to="/welcome" replace />;
  const addFiles = !is_demo && (
    <LinkButton to="/settings/imports" icon={Plus}>
      {t("common.add_files")}
    </LinkButton>
  );
  return (
    <Page title={t("common.page.home")} lead={day(today, "long")} actions={addFiles}>
      <div className="columns wide-last">
        <SafeToSpendCard />
        <ForecastCard />
      </div>
      <Doubts />
      <WaitingProposals />
      <Attention />
      <div className="columns wide-last">
        <NextBillsCard />
        <MonthCard />
      </div>
      <InsightCards most={2} />
    </Page>
  );
}

function WaitingProposals() {
  const waiting = useProposals().data?.proposals.length ?? 0;
  if (waiting === 0) return null;
  return (
    <LinkCallout to="/household/proposals" text={t("home.review")}>
      {t("home.proposals", { waiting })}
    </LinkCallout>
  );
}
