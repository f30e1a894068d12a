import type { ReactNode } from "react";
import { NeedsData } from "../../ui/needs-data.tsx";
import { TabbedPage } from "../../ui/page.tsx";
import { Budgets } from "./budgets/budgets.tsx";
import { Calendar } from "./calendar/calendar.tsx";
import { Forecast } from "./forecast/forecast.tsx";
import { Goals } from "./goals/goals.tsx";
import { WhatIf } from "./what-if/what-if.tsx";

const needing = (promise: string, view: ReactNode) => <NeedsData promise={promise}>{view}</NeedsData>;

const TABS = [
  {
    path: "/plan",
    label: "Budgets",
    content: needing("Budgets are suggested from what you usually spend.", <Budgets />),
  },
  { path: "/plan/goals", label: "Goals", content: <Goals /> },
  {
    path: "/plan/calendar",
    label: "Calendar",
    content: needing("Your bills and paydays are found in your statements.", <Calendar />),
  },
  {
    path: "/plan/forecast",
    label: "Forecast",
    content: needing("Four weeks of statements are enough for a first forecast.", <Forecast />),
  },
  {
    path: "/plan/what-if",
    label: "What if",
    content: needing("Once there is a forecast, you can try changes on it.", <WhatIf />),
  },
];

export default function PlanPage() {
  return <TabbedPage title="Plan" tabs={TABS} />;
}
