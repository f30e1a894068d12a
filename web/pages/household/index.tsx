import { useProposals } from "../../api/proposals.ts";
import { t } from "../../messages/text.ts";
import { TabbedPage } from "../../ui/page.tsx";
import { Checklist } from "./checklist.tsx";
import { Children } from "./children.tsx";
import { Documents } from "./documents.tsx";
import { History } from "./history.tsx";
import { Members } from "./members.tsx";
import { Proposals } from "./proposal.tsx";
import { Questions } from "./questions.tsx";
import { Records } from "./records.tsx";
import { useQuestions } from "./value-words.ts";
import { WhoPays } from "./who-pays.tsx";

export default function HouseholdPage() {
  const proposals = t("household.proposals_tab", { count: useProposals().data?.proposals.length ?? 0 });
  const questions = t("household.questions_tab", { count: useQuestions().data?.open ?? 0 });
  return (
    <TabbedPage
      title={t("common.page.household")}
      tabs={[
        { path: "/household", label: t("household.members"), content: <Members /> },
        { path: "/household/children", label: t("household.children"), content: <Children /> },
        { path: "/household/who-pays", label: t("household.who_pays"), content: <WhoPays /> },
        { path: "/household/records", label: t("household.records"), content: <Records /> },
        { path: "/household/documents", label: t("household.documents"), content: <Documents /> },
        { path: "/household/checklist", label: t("household.checklist_tab"), content: <Checklist /> },
        { path: "/household/questions", label: questions, content: <Questions /> },
        { path: "/household/proposals", label: proposals, content: <Proposals /> },
        { path: "/household/history", label: t("household.history"), content: <History /> },
      ]}
    />
  );
}
