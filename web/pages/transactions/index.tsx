import { Page } from "../../ui/page.tsx";

export default function TransactionsPage() {
  return <Page title="Transactions">{null}</Page>;
}
