import { useRoute } from "wouter";
import { t } from "../../messages/text.ts";
import { TabbedPage } from "../../ui/page.tsx";
import { LoanPage } from "./loans/loan-page.tsx";
import { Loans } from "./loans/loans.tsx";
import { NetWorth } from "./net-worth/net-worth.tsx";
import { Rental } from "./rental/rental.tsx";
import { Tax } from "./tax/tax.tsx";

const TABS = [
  { path: "/wealth", label: t("wealth.worth.net_worth"), content: <NetWorth /> },
  { path: "/wealth/loans", label: t("wealth.loans"), content: <Loans /> },
  { path: "/wealth/rental", label: t("wealth.rental"), content: <Rental /> },
  { path: "/wealth/tax", label: t("wealth.tax"), content: <Tax /> },
];

export default function WealthPage() {
  const [, one] = useRoute("/wealth/loans/:id");
  return one ? <LoanPage key={one.id} id={one.id} /> : <TabbedPage title={t("common.page.wealth")} tabs={TABS} />;
}
