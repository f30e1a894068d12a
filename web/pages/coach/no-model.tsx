import { Sparkles } from "lucide-react";
import { useHousehold } from "../../api/household.ts";
import { LinkButton } from "../../ui/button.tsx";
import { Card } from "../../ui/card.tsx";
import { Empty } from "../../ui/states.tsx";
import { ReportPrompts } from "./quick-prompts.tsx";

/** The coach before a model is connected. `question` is what another page wanted to ask. */
export function NoModel({ question }: { question?: string }) {
  const { is_demo } = useHousehold();
  const connect = (
    <LinkButton kind="primary" to="/settings/models">
      Connect a model
    </LinkButton>
  );
  return (
    <>
      <Card>
        <Empty
          icon={Sparkles}
          title={question ? `Connect a model to ask “${question}”` : "Ask in your own words"}
          action={connect}
        >
          With a model, on this machine or online, the coach answers questions about{" "}
          {is_demo ? "this household's" : "your"} money. The model sees stand-ins for names, and each figure that it
          gives is checked.
        </Empty>
      </Card>
      <Card title="Answers that need no model" lead="The app computes these from your statements.">
        <ReportPrompts />
      </Card>
    </>
  );
}
