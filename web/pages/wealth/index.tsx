import { useRoute } from "wouter";
import { TabbedPage } from "../../ui/page.tsx";
import { LoanPage } from "./loans/loan-page.tsx";
import { Loans } from "./loans/loans.tsx";
import { NetWorth } from "./net-worth/net-worth.tsx";
import { Rental } from "./rental/rental.tsx";
import { Tax } from "./tax/tax.tsx";

const TABS = [
  { path: "/wealth", label: "Net worth", content: <NetWorth /> },
  { path: "/wealth/loans", label: "Loans", content: <Loans /> },
  { path: "/wealth/rental", label: "Rental", content: <Rental /> },
  { path: "/wealth/tax", label: "Tax", content: <Tax /> },
];

export default function WealthPage() {
  const [, one] = useRoute("/wealth/loans/:id");
  return one ? <LoanPage key={one.id} id={one.id} /> : <TabbedPage title="Wealth" tabs={TABS} />;
}
