import { Page } from "../../ui/page.tsx";

export default function WealthPage() {
  return <Page title="Wealth">{null}</Page>;
}
