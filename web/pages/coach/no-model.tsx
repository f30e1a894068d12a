import { Sparkles } from "lucide-react";
import { useHousehold } from "../../api/household.ts";
import { t } from "../../messages/text.ts";
import { LinkButton } from "../../ui/button.tsx";
import { Card } from "../../ui/card.tsx";
import { Empty } from "../../ui/states.tsx";
import { ReportPrompts } from "./quick-prompts.tsx";

/** The coach before a model is connected. `question` is what another page wanted to ask. */
export function NoModel({ question }: { question?: string }) {
  const { is_demo } = useHousehold();
  const title = question ? t("coach.connect_to_ask", { question }) : t("coach.own_words");
  const connect = (
    <LinkButton kind="primary" to="/settings/models">
      {t("coach.connect")}
    </LinkButton>
  );
  return (
    <>
      <Card>
        <Empty icon={Sparkles} title={title} action={connect}>
          {t("coach.with_a_model", { isDemo: is_demo })}
        </Empty>
      </Card>
      <Card title={t("coach.reports")} lead={t("coach.reports_lead")}>
        <ReportPrompts />
      </Card>
    </>
  );
}
