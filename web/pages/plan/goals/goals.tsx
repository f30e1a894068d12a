import { Target } from "lucide-react";
import { useTool } from "../../../api/queries.ts";
import { t } from "../../../messages/text.ts";
import { Card } from "../../../ui/card.tsx";
import { Notes } from "../../../ui/notes.tsx";
import { Empty, Loaded } from "../../../ui/states.tsx";
import { AddButton } from "../buttons.tsx";
import { GoalCard } from "./goal-card.tsx";
import { GoalForm } from "./goal-form.tsx";

export function Goals() {
  return (
    <>
      <div className="inline apart">
        <p className="quiet">{t("plan.goal.lead")}</p>
        <AddButton title={t("plan.goal.add")}>
          <GoalForm />
        </AddButton>
      </div>
      <Loaded query={useTool("goals", {})}>
        {({ goals, warnings }) => (
          <>
            {goals.length === 0 && (
              <Card>
                <Empty icon={Target} title={t("plan.goal.none")}>
                  {t("plan.goal.none_hint")}
                </Empty>
              </Card>
            )}
            <div className="columns">
              {goals.map((goal) => (
                <GoalCard key={goal.id} goal={goal} all={goals} />
              ))}
            </div>
            <Notes warnings={warnings} except={["no_goals", "no_data", "goals_share_source"]} />
          </>
        )}
      </Loaded>
    </>
  );
}
