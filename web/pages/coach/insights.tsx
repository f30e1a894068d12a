import { Lightbulb } from "lucide-react";
import { useState } from "react";
import { useHousehold } from "../../api/household.ts";
import { refresh } from "../../api/queries.ts";
import { t } from "../../messages/text.ts";
import { Button } from "../../ui/button.tsx";
import { Card } from "../../ui/card.tsx";
import { type Choice, Segmented } from "../../ui/fields.tsx";
import { Empty, Loaded } from "../../ui/states.tsx";
import { toast } from "../../ui/toast.tsx";
import { useParameter } from "../../ui/use-parameter.ts";
import { CardsOf, useInsights } from "./insight-cards.tsx";
import { start } from "./jobs.ts";
import { follow, type Progress } from "./progress.ts";

const PAGE = 10;
const SHELVES = ["new", "read", "snoozed", "done", "dismissed"] as const;

/** The digests, findings and kept answers, by what was done with them. */
export function Insights() {
  const [shelf, setShelf] = useParameter("show");
  const [most, setMost] = useState(PAGE);
  const status = SHELVES.find((each) => each === shelf) ?? "new";
  const hasData = useHousehold().accounts.length > 0;
  const choices = SHELVES.map((each): Choice => [each, t(`coach.shelf.${each}`)]);
  const digests = (["weekly", "monthly"] as const).map((kind) => (
    <Button key={kind} small onClick={() => writeDigest(kind).then(() => setShelf(undefined))}>
      {t(`coach.sum_up.${kind}`)}
    </Button>
  ));
  return (
    <>
      <div className="inline apart">
        <Segmented label={t("coach.show")} choices={choices} value={status} onChange={setShelf} />
        {hasData && <div className="inline">{digests}</div>}
      </div>
      <Loaded query={useInsights(status)}>
        {(insights) => (
          <>
            <CardsOf insights={insights.slice(0, most)} />
            {insights.length > most && <Button onClick={() => setMost(most + PAGE)}>{t("coach.show_more")}</Button>}
            {insights.length === 0 && (
              <Card>
                <Empty icon={Lightbulb} title={status === "new" ? t("coach.nothing_new") : t("coach.nothing_here")}>
                  {t(`coach.shelf_empty.${status}`)}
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
  if (error) throw new Error(String(error.message));
  await refresh();
  if (notices.some(({ code }) => code === "figures_only")) toast(t("coach.figures_only"));
}
