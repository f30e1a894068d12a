import { Page } from "../../ui/page.tsx";

export default function CoachPage() {
  return <Page title="Coach">{null}</Page>;
}
