import { Plus } from "lucide-react";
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
  const unread = useInsights("new").data?.length;
  const anew = (
    <LinkButton to="/coach" icon={Plus}>
      New conversation
    </LinkButton>
  );
  return (
    <TabbedPage
      title="Coach"
      actions={conversation && anew}
      tabs={[
        { path: "/coach", label: "Ask", content: <Ask /> },
        { path: "/coach/insights", label: unread ? `Insights (${unread})` : "Insights", content: <Insights /> },
      ]}
    />
  );
}

function Ask() {
  return <Loaded query={useJobs()}>{(jobs) => <Conversation jobs={jobs} />}</Loaded>;
}
