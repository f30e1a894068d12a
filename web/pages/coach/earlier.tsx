import { useState } from "react";
import { Link } from "wouter";
import type { JobSummary } from "../../../functions/api-types.ts";
import { moment } from "../../format/dates.ts";
import { t } from "../../messages/text.ts";
import { Button } from "../../ui/button.tsx";
import { Card } from "../../ui/card.tsx";
import styles from "./coach.module.css";

const FEW = 5;

export function conversationLink(id: string): string {
  return `/coach?conversation=${id}`;
}

/** The kept conversations, the latest first, each under its first question. */
export function Earlier({ jobs, current }: { jobs: JobSummary[]; current?: string }) {
  const [isWhole, setWhole] = useState(false);
  const ids = [...new Set(jobs.toReversed().map(({ conversation }) => conversation))];
  return (
    <Card title={t("coach.conversations")}>
      <ul className={styles.earlier}>
        {ids.slice(0, isWhole ? undefined : FEW).map((id) => {
          const thread = jobs.filter(({ conversation }) => conversation === id);
          const [first, last] = [thread[0], thread.at(-1)] as [JobSummary, JobSummary];
          return (
            <li key={id}>
              <Link href={conversationLink(id)} aria-current={id === current || undefined}>
                <span className="clip">{first.question || first.task}</span>
                <span className="quiet small">
                  {last.running ? t("coach.answering") : last.started && moment(last.started)}
                </span>
              </Link>
            </li>
          );
        })}
      </ul>
      {!isWhole && ids.length > FEW && (
        <Button kind="quiet" small onClick={() => setWhole(true)}>
          {t("coach.show_all", { count: ids.length })}
        </Button>
      )}
    </Card>
  );
}
