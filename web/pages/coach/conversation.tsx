import { useEffect, useRef, useState } from "react";
import { useLocation } from "wouter";
import type { JobSummary } from "../../../functions/api-types.ts";
import { useHousehold } from "../../api/household.ts";
import { t } from "../../messages/text.ts";
import { Card } from "../../ui/card.tsx";
import { Callout } from "../../ui/states.tsx";
import { toastError } from "../../ui/toast.tsx";
import { useParameter } from "../../ui/use-parameter.ts";
import styles from "./coach.module.css";
import { Composer } from "./composer.tsx";
import { conversationLink, Earlier } from "./earlier.tsx";
import { Exchange } from "./exchange.tsx";
import { type Asking, ask, stop } from "./jobs.ts";
import { NoModel } from "./no-model.tsx";
import { type Prompt, QuickPrompts } from "./quick-prompts.tsx";
import { useFollowingScroll } from "./use-following-scroll.ts";

/** The conversation that the address names, or the start of a new one. */
export function Conversation({ jobs }: { jobs: JobSummary[] }) {
  const { has_model } = useHousehold();
  const [, navigate] = useLocation();
  const [[id], [suggested]] = [useParameter("conversation"), useParameter("ask")];
  const [text, setText] = useState("");
  const [prompt, setPrompt] = useState<Prompt>();
  const box = useRef<HTMLTextAreaElement>(null);
  useEffect(() => {
    if (!suggested) return;
    setText(suggested);
    box.current?.focus();
  }, [suggested]);

  const thread = jobs.filter(({ conversation }) => conversation === id);
  const last = thread.at(-1);
  const column = useFollowingScroll(last?.running ? last.id : undefined);

  const send = async (asking: Asking) => {
    const started = await ask(asking, last?.conversation);
    if (!last) navigate(conversationLink(started));
  };
  const sendTyped = async () => {
    await send({ question: text.trim(), skill: prompt?.id });
    setText("");
    setPrompt(undefined);
  };
  const pick = (picked: Prompt) => {
    if (!picked.needs) return void send({ question: "", skill: picked.id }).catch(toastError);
    setPrompt(picked);
    box.current?.focus();
  };
  const retry = (job: JobSummary) => send({ question: job.question, skill: job.skill ?? undefined });

  const hasSide = jobs.length > 0;
  return (
    <div className={hasSide ? styles.layout : undefined}>
      <div ref={column} className="stack">
        {id && !last && <Callout>{t("coach.not_kept")}</Callout>}
        {thread.map((job) => (
          <Exchange key={job.id} job={job} retry={job === last ? () => retry(job) : undefined} />
        ))}
        {has_model && !last && (
          <div className={styles.greeting}>
            <h2>{t("coach.greeting")}</h2>
            <p className="quiet">{t("coach.greeting_lead")}</p>
          </div>
        )}
        {has_model && (
          <Composer
            ref={box}
            {...{ text, prompt }}
            placeholder={last ? t("coach.follow_up") : t("coach.ask_anything")}
            onType={setText}
            onDropPrompt={() => setPrompt(undefined)}
            onSend={sendTyped}
            onStop={last?.running ? () => stop(last.id) : undefined}
          />
        )}
        {has_model && !last && (
          <Card title={t("coach.start_here")}>
            <QuickPrompts onPick={pick} />
          </Card>
        )}
        {!has_model && <NoModel question={suggested} />}
      </div>
      {hasSide && (
        <div className="stack">
          {has_model && last && (
            <Card title={t("coach.quick_prompts")}>
              <QuickPrompts brief onPick={pick} />
            </Card>
          )}
          <Earlier jobs={jobs} current={id} />
        </div>
      )}
    </div>
  );
}
