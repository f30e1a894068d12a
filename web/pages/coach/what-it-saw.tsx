import { useQuery } from "@tanstack/react-query";
import type { JobSummary, Passage, Seen } from "../../../functions/api-types.ts";
import { request } from "../../api/request.ts";
import { t } from "../../messages/text.ts";
import { Callout, Loaded } from "../../ui/states.tsx";
import type { Progress } from "./progress.ts";
import { useToolTitle } from "./tool-titles.ts";
import styles from "./what-it-saw.module.css";

/** All that left for the model in one job, beside the same with the real names. */
export default function WhatItSaw({ job, calls }: { job: JobSummary; calls: Progress["calls"] }) {
  const query = useQuery({
    queryKey: ["seen", job.id],
    queryFn: () => request<Seen>("GET", `coach/jobs/${job.id}/seen`),
  });
  const titleOf = useToolTitle();
  return (
    <Loaded query={query} lines={6}>
      {({ question, orders, sent, answer }) => {
        const results = sent.filter(({ call }) => call !== null);
        const titleAt = (part: Seen["sent"][number]) => {
          if (part.call !== null) return titleOf(calls[results.indexOf(part)]?.name ?? "");
          return part === sent[0] ? t("coach.saw.first_message") : t("coach.saw.repair");
        };
        return (
          <>
            <p className="quiet">{t("coach.saw.lead")}</p>
            <div className={styles.pair} aria-hidden>
              <strong>{t("coach.saw.real")}</strong>
              <strong>{t("coach.saw.seen")}</strong>
            </div>
            {job.question && <Pair title={t("coach.question")} text={question} typed={job.question} open />}
            <Swaps passages={[question, ...sent.map(({ text }) => text)]} />
            {sent.map((part) => (
              <Pair key={sent.indexOf(part)} title={titleAt(part)} text={part.text} />
            ))}
            {answer && <Pair title={t("coach.saw.answer")} text={answer} />}
            {orders && <Pair title={t("coach.saw.orders")} text={[{ seen: orders }]} />}
            {sent.length === 0 && <Callout>{t("coach.saw.nothing")}</Callout>}
          </>
        );
      }}
    </Loaded>
  );
}

function Swaps({ passages }: { passages: Passage[] }) {
  // A transaction's reference hides no name, and there are dozens.
  const swaps = passages.flat().filter(({ seen, real }) => real !== undefined && !seen.startsWith("h_"));
  if (swaps.length === 0) return null;
  return (
    <details open className={styles.part}>
      <summary>{t("coach.saw.swaps")}</summary>
      <dl className={styles.swaps}>
        {[...new Map(swaps.map(({ seen, real }) => [seen, real]))].map(([seen, real]) => (
          <div key={seen}>
            <dt>{real}</dt>
            <dd>
              <code>{seen}</code>
            </dd>
          </div>
        ))}
      </dl>
    </details>
  );
}

function Pair({ title, text, typed, open }: { title: string; text: Passage; typed?: string; open?: boolean }) {
  const side = (name: "real" | "seen") =>
    [...text.entries()].map(([at, piece]) =>
      piece.real === undefined ? piece.seen : <mark key={at}>{piece[name]}</mark>,
    );
  return (
    <details open={open} className={styles.part}>
      <summary>{title}</summary>
      <div className={styles.pair}>
        <span className="unseen">{t("coach.saw.real")}:</span>
        <pre>{typed ?? side("real")}</pre>
        <span className="unseen">{t("coach.saw.seen")}:</span>
        <pre>{side("seen")}</pre>
      </div>
    </details>
  );
}
