import { Check, Eye, LoaderCircle, ShieldCheck, Sparkles, X } from "lucide-react";
import { lazy, Suspense, useEffect } from "react";
import type { EventData, JobSummary } from "../../../functions/api-types.ts";
import { refresh, useRead } from "../../api/queries.ts";
import { money } from "../../format/figures.ts";
import { t } from "../../messages/text.ts";
import { Card } from "../../ui/card.tsx";
import { DialogButton } from "../../ui/dialog.tsx";
import { Loading } from "../../ui/states.tsx";
import { InlineProposal } from "../household/proposal.tsx";
import { Cautions } from "./cautions.tsx";
import styles from "./coach.module.css";
import { EvidenceChips, useEvidence } from "./evidence.tsx";
import Markdown from "./markdown.tsx";
import { Outcome } from "./outcome.tsx";
import { type Progress, useProgress } from "./progress.ts";
import { Receipts } from "./receipts.tsx";
import { useToolTitle } from "./tool-titles.ts";

const WhatItSaw = lazy(() => import("./what-it-saw.tsx"));

/** One question, and the coach's answer as it comes. */
export function Exchange({ job, retry }: { job: JobSummary; retry?(): unknown }) {
  const progress = useProgress(job.id);
  const { text, answer, ending, calls, notices, proposals } = progress;
  const evidence = useEvidence(answer?.evidence);
  useEffect(() => {
    // A job that has just ended may have stored proposals, insights or offers, so the page's data is read again.
    if (ending && job.running) void refresh();
  }, [ending, job.running]);
  const writing = useRead("read_coach", {}).data?.writing_tools ?? [];
  const { question } = job;
  const written = calls.filter(
    ({ name }) => writing.includes(name) && !(name === "memory_propose" && proposals.length),
  );
  return (
    <article className="stack" aria-label={question || job.task || undefined}>
      <p className={styles.question}>
        {job.task && <strong>{job.task}</strong>}
        {question}
      </p>
      <Card>
        <Calls heading={t("coach.looked_at")} calls={calls.filter(({ name }) => !writing.includes(name))} />
        {text && <Markdown text={text} figures={answer?.figures} evidence={evidence} />}
        <EvidenceChips evidence={evidence} />
        <Cautions
          unverified={answer?.unverified_numbers ?? []}
          suspicious={answer?.suspicious ?? notices.some(({ code }) => code === "suspicious_text")}
        />
        <Receipts figures={answer?.figures ?? []} />
        <Calls heading={t("coach.also_used")} calls={written} />
        {!ending && (job.running ? <Activity progress={progress} /> : <Loading />)}
        {ending && proposals.map((id) => <InlineProposal key={id} id={id} />)}
        <Outcome progress={progress} retry={retry} />
        {ending && progress.model && (
          <footer className={styles.footer}>
            <Credits progress={progress} />
            <DialogButton kind="quiet" small icon={Eye} shape="wide" text={t("coach.saw")} title={t("coach.saw")}>
              <Suspense fallback={<Loading />}>
                <WhatItSaw job={job} calls={calls} />
              </Suspense>
            </DialogButton>
          </footer>
        )}
      </Card>
    </article>
  );
}

const STATES = { running: LoaderCircle, done: Check, failed: X };

function Calls({ heading, calls }: { heading: string; calls: Progress["calls"] }) {
  const titleOf = useToolTitle();
  if (calls.length === 0) return null;
  // A tool that was called twice is listed once, as its last call went.
  const tools = new Map(calls.map(({ name, state }) => [name, state]));
  return (
    <ul className={styles.lookUps}>
      <li>{heading}</li>
      {[...tools].map(([name, state]) => {
        const Icon = STATES[state];
        return (
          <li key={name} data-state={state}>
            <Icon />
            {state === "failed" ? t("coach.call_failed", { tool: titleOf(name) }) : titleOf(name)}
          </li>
        );
      })}
    </ul>
  );
}

function Activity({ progress: { text, notices, isCut } }: { progress: Progress }) {
  const latest = notices.at(-1)?.code;
  const doing = isCut ? "cut" : latest === "repair" ? latest : text ? "writing" : (latest ?? "thinking");
  return (
    <p className={styles.activity} role="status">
      <Sparkles /> {t("coach.activity", { doing })}
    </p>
  );
}

function Credits({ progress: { answer, model = "", usage } }: { progress: Progress }) {
  const all = answer?.figures ?? [];
  // A figure that only repeats the conversation was not checked against the data.
  const figures = all.filter(({ problem, receipt }) => problem || receipt);
  const own = all.filter((figure) => figure.given === "user" && !figures.includes(figure)).length;
  const traced = figures.filter(({ problem }) => !problem).length;
  const isSound = traced === figures.length;
  return (
    <p>
      {figures.length > 0 && (
        <span className={isSound ? "good" : "warn"}>
          <ShieldCheck /> {t(isSound ? "coach.verified" : "coach.partly_verified", { traced, count: figures.length })}
        </span>
      )}
      {own > 0 && <span>{t("coach.own_figures", { count: own })}</span>}
      <span>{t("coach.generated_by", { model })}</span>
      {usage && <span>{costOf(usage)}</span>}
    </p>
  );
}

function costOf({ cost_usd }: EventData["usage"]): string {
  if (!cost_usd) return t(cost_usd === null ? "coach.cost_unknown" : "coach.no_cost");
  return t(cost_usd < 0.01 ? "coach.cost_under" : "coach.cost", { cost: money(Math.max(cost_usd, 0.01), "USD") });
}
