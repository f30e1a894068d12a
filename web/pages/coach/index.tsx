import { Plus } from "lucide-react";
import { t } from "../../messages/text.ts";
import { LinkButton } from "../../ui/button.tsx";
import { TabbedPage } from "../../ui/page.tsx";
import { Loaded } from "../../ui/states.tsx";
import { useParameter } from "../../ui/use-parameter.ts";
import { Conversation } from "./conversation.tsx";
import { useInsights } from "./insight-cards.tsx";
import { Insights } from "./insights.tsx";
import { useJobs } from "./jobs.ts";

export default function CoachPage() {
  const [conversation] = useParameter("conversation");
  const unread = useInsights("new").data?.length ?? 0;
  const anew = (
    <LinkButton to="/coach" icon={Plus}>
      {t("coach.new_conversation")}
    </LinkButton>
  );
  return (
    <TabbedPage
      title={t("coach.title")}
      actions={conversation && anew}
      tabs={[
        { path: "/coach", label: t("coach.ask"), content: <Ask /> },
        { path: "/coach/insights", label: t("coach.insights", { unread }), content: <Insights /> },
      ]}
    />
  );
}

function Ask() {
  return <Loaded query={useJobs()}>{(jobs) => <Conversation jobs={jobs} />}</Loaded>;
}
