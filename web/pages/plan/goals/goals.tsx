import { Plus, Target } from "lucide-react";
import { useRead, useTool } from "../../../api/queries.ts";
import { Card } from "../../../ui/card.tsx";
import { DialogButton } from "../../../ui/dialog.tsx";
import { Notes } from "../../../ui/notes.tsx";
import { Empty, Loaded } from "../../../ui/states.tsx";
import { GoalCard } from "./goal-card.tsx";
import { GoalForm } from "./goal-form.tsx";

export function Goals() {
  const query = useTool("goals", {});
  const stored = useRead("read_goals", {}).data;
  return (
    <>
      <div className="inline apart">
        <p className="quiet">What you are saving for, and when you will get there.</p>
        <DialogButton title="Add a goal" text="Add a goal" icon={Plus} kind="primary">
          <GoalForm assets={stored?.assets ?? []} />
        </DialogButton>
      </div>
      <Loaded query={query}>
        {({ goals, warnings }) => (
          <>
            {goals.length === 0 && (
              <Card>
                <Empty icon={Target} title="No goal yet">
                  A goal follows an account, an asset or the payments that you tag, so it keeps itself up to date.
                </Empty>
              </Card>
            )}
            <div className="columns">
              {goals.map((goal) => (
                <GoalCard key={goal.id} goal={goal} stored={stored} />
              ))}
            </div>
            <Notes warnings={warnings} except={["no_goals", "no_data", "goals_share_source"]} />
          </>
        )}
      </Loaded>
    </>
  );
}
