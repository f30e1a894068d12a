import { useProposals } from "../../api/proposals.ts";
import { useRead } from "../../api/queries.ts";
import { TabbedPage } from "../../ui/page.tsx";
import { Checklist } from "./checklist.tsx";
import { Children } from "./children.tsx";
import { Documents } from "./documents.tsx";
import { History } from "./history.tsx";
import { Members } from "./members.tsx";
import { Proposals } from "./proposals.tsx";
import { Questions } from "./questions.tsx";
import { Records } from "./records.tsx";
import { WhoPays } from "./who-pays.tsx";

export default function HouseholdPage() {
  const proposals = useProposals().data?.proposals.length;
  const questions = useRead("read_questions", {}).data?.filter(({ status }) => status === "open").length;
  const counted = (label: string, count?: number) => (count ? `${label} (${count})` : label);
  return (
    <TabbedPage
      title="Household"
      tabs={[
        { path: "/household", label: "Members", content: <Members /> },
        { path: "/household/children", label: "Children", content: <Children /> },
        { path: "/household/who-pays", label: "Who pays", content: <WhoPays /> },
        { path: "/household/records", label: "Records", content: <Records /> },
        { path: "/household/documents", label: "Documents", content: <Documents /> },
        { path: "/household/checklist", label: "Checklist", content: <Checklist /> },
        { path: "/household/questions", label: counted("Questions", questions), content: <Questions /> },
        { path: "/household/proposals", label: counted("Proposals", proposals), content: <Proposals /> },
        { path: "/household/history", label: "History", content: <History /> },
      ]}
    />
  );
}
