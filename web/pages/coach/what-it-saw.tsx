import { useQuery } from "@tanstack/react-query";
import type { JobSummary, Passage, Seen } from "../../../functions/api-types.ts";
import { request } from "../../api/request.ts";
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
          return part === sent[0] ? "The whole first message" : "The request to correct its figures";
        };
        return (
          <>
            <p className="quiet">
              Names are swapped for stand-ins before anything leaves, and put back only for you. Amounts, dates and
              well-known brands are sent as they are.
            </p>
            <div className={styles.pair} aria-hidden>
              <strong>With real names</strong>
              <strong>As the model saw it</strong>
            </div>
            {job.question && <Pair title="Your question" text={question} typed={job.question} open />}
            <Swaps passages={[question, ...sent.map(({ text }) => text)]} />
            {sent.map((part) => (
              <Pair key={sent.indexOf(part)} title={titleAt(part)} text={part.text} />
            ))}
            {answer && <Pair title="Its answer" text={answer} />}
            {orders && <Pair title="Its standing instructions" text={[{ seen: orders }]} />}
            {sent.length === 0 && <Callout>The privacy log holds nothing of this question.</Callout>}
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
      <summary>The names that were swapped</summary>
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
        <span className="unseen">With real names:</span>
        <pre>{typed ?? side("real")}</pre>
        <span className="unseen">As the model saw it:</span>
        <pre>{side("seen")}</pre>
      </div>
    </details>
  );
}
