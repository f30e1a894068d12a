import { Lightbulb } from "lucide-react";
import { useState } from "react";
import type { Insight } from "../../../functions/api-types.ts";
import { useHousehold } from "../../api/household.ts";
import { refresh } from "../../api/queries.ts";
import { Button } from "../../ui/button.tsx";
import { Card } from "../../ui/card.tsx";
import { Segmented } from "../../ui/fields.tsx";
import { Empty, Loaded } from "../../ui/states.tsx";
import { toast } from "../../ui/toast.tsx";
import { useParameter } from "../../ui/use-parameter.ts";
import { CardsOf, useInsights } from "./insight-cards.tsx";
import { start } from "./jobs.ts";
import { follow, type Progress } from "./progress.ts";

const PAGE = 10;

const SHELVES: [status: Insight["status"], label: string, whenEmpty: string][] = [
  ["new", "New", "Digests come here, and whatever the coach keeps for you."],
  ["read", "Read", "What you have read stays here, and so does every answer of the coach."],
  ["snoozed", "Snoozed", "What you snooze waits here until its day."],
  ["done", "Done", "What you mark as done is kept here."],
  ["dismissed", "Dismissed", "What you dismiss is kept here, in case you want it back."],
];

/** The digests, findings and kept answers, by what was done with them. */
export function Insights() {
  const [shelf, setShelf] = useParameter("show");
  const [most, setMost] = useState(PAGE);
  const [status, , whenEmpty] = SHELVES.find(([each]) => each === shelf) ?? (SHELVES[0] as (typeof SHELVES)[number]);
  const hasData = useHousehold().accounts.length > 0;
  const digest = (kind: string) => writeDigest(kind).then(() => setShelf(undefined));
  return (
    <>
      <div className="inline apart">
        <Segmented
          label="Show"
          choices={SHELVES.map(([each, text]) => [each, text])}
          value={status}
          onChange={setShelf}
        />
        {hasData && (
          <div className="inline">
            <Button small onClick={() => digest("weekly")}>
              Sum up the week
            </Button>
            <Button small onClick={() => digest("monthly")}>
              Sum up last month
            </Button>
          </div>
        )}
      </div>
      <Loaded query={useInsights(status)}>
        {(insights) => (
          <>
            <CardsOf insights={insights.slice(0, most)} />
            {insights.length > most && <Button onClick={() => setMost(most + PAGE)}>Show more</Button>}
            {insights.length === 0 && (
              <Card>
                <Empty icon={Lightbulb} title={status === "new" ? "Nothing new" : "Nothing here"}>
                  {whenEmpty}
                </Empty>
              </Card>
            )}
          </>
        )}
      </Loaded>
    </>
  );
}

async function writeDigest(kind: string): Promise<void> {
  const id = await start("coach/digest", { kind, force: true });
  const { error, notices } = await new Promise<Progress>((resolve) => {
    follow(id, (progress) => progress.ending && resolve(progress));
  });
  if (error) throw new Error(error.message);
  await refresh();
  if (notices.some(({ code }) => code === "figures_only"))
    toast("The model failed, so this digest has its figures only.");
}
