import { t } from "../../messages/text.ts";
import { NeedsData } from "../../ui/needs-data.tsx";
import { TabbedPage } from "../../ui/page.tsx";
import { Budgets } from "./budgets/budgets.tsx";
import { Calendar } from "./calendar/calendar.tsx";
import { Forecast } from "./forecast/forecast.tsx";
import { Goals } from "./goals/goals.tsx";
import { WhatIf } from "./what-if/what-if.tsx";

const TABS = (
  [
    ["/plan", "budgets", Budgets],
    ["/plan/goals", "goals", Goals],
    ["/plan/calendar", "calendar", Calendar],
    ["/plan/forecast", "forecast", Forecast],
    ["/plan/what-if", "what_if", WhatIf],
  ] as const
).map(([path, name, Tab]) => ({
  path,
  label: t(`plan.tab.${name}`),
  content:
    name === "goals" ? (
      <Tab />
    ) : (
      <NeedsData promise={t(`plan.promise.${name}`)}>
        <Tab />
      </NeedsData>
    ),
}));

export default function PlanPage() {
  return <TabbedPage title={t("common.page.plan")} tabs={TABS} />;
}
