import { Plus } from "lucide-react";
import { Redirect } from "wouter";
import { useHousehold } from "../../api/household.ts";
import { day } from "../../format/dates.ts";
import { LinkButton } from "../../ui/button.tsx";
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
      Add bank files
    </LinkButton>
  );
  return (
    <Page title="Home" lead={day(today, "long")} actions={addFiles}>
      <div className="columns wide-last">
        <SafeToSpendCard />
        <ForecastCard />
      </div>
      <div className="columns wide-last">
        <NextBillsCard />
        <MonthCard />
      </div>
      <Attention />
      <InsightCards most={2} />
    </Page>
  );
}
