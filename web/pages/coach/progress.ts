import { useEffect, useState } from "react";
import type { EventData, JobEvent } from "../../../functions/api-types.ts";
import { locale } from "../../format/locale.ts";
import { t } from "../../messages/text.ts";

/** A job's events so far, added up. */
export interface Progress {
  model?: string;
  calls: { name: string; state: "running" | "done" | "failed" }[];
  /** The model's text as it streams, and then the checked answer's. */
  text: string;
  notices: EventData["notice"][];
  proposals: string[];
  answer?: EventData["answer"];
  usage?: EventData["usage"];
  error?: EventData["error"];
  ending?: EventData["done"]["status"];
  /** Set while the browser is trying to reach the server again. */
  isCut?: boolean;
}

const NOTHING_YET: Progress = { calls: [], text: "", notices: [], proposals: [] };
const TYPES = "meta status tool_call tool_result delta proposal usage answer notice error done".split(" ");
const LOST = { code: "lost", message: t("coach.lost") };
// A replay brings hundreds of pieces at once, and each drawing parses the Markdown again.
const DRAW_EVERY_MS = 40;

/** A job as it goes, from its first event. */
export function useProgress(id: string): Progress {
  const [progress, setProgress] = useState(NOTHING_YET);
  useEffect(() => follow(id, setProgress), [id]);
  return progress;
}

/** Reports a job's progress until it ends, and gives the way to stop listening. The browser reconnects by itself. */
export function follow(id: string, report: (progress: Progress) => void): () => void {
  const source = new EventSource(`/api/v1/coach/jobs/${id}/stream?locale=${locale.numbers}`);
  let progress = NOTHING_YET;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const receive = (event: Event) => {
    // A broken connection is also called `error`, but carries no data.
    if (event instanceof MessageEvent) {
      progress = advance({ ...progress, isCut: false }, { type: event.type, data: JSON.parse(event.data) } as JobEvent);
    } else if (source.readyState === EventSource.CLOSED) progress = { ...progress, error: LOST, ending: "failed" };
    else progress = { ...progress, isCut: true };
    if (progress.ending) source.close();
    timer ??= setTimeout(() => {
      timer = undefined;
      report(progress);
    }, DRAW_EVERY_MS);
  };
  for (const type of TYPES) source.addEventListener(type, receive);
  return () => {
    source.close();
    clearTimeout(timer);
  };
}

function advance(progress: Progress, { type, data }: JobEvent): Progress {
  switch (type) {
    case "meta":
      return { ...progress, model: data.model };
    // What the model said before a look-up, or before a correction, is no part of the answer.
    case "status":
      return { ...progress, text: "" };
    case "delta":
      return { ...progress, text: progress.text + data.text };
    case "tool_call":
      return { ...progress, calls: [...progress.calls, { name: data.name, state: "running" }] };
    case "tool_result": {
      const state = data.is_error ? "failed" : "done";
      const calls = progress.calls.map((call) => (call.state === "running" ? ({ ...call, state } as const) : call));
      return { ...progress, calls };
    }
    case "proposal":
      return { ...progress, proposals: [...progress.proposals, data.id] };
    case "notice":
      return { ...progress, notices: [...progress.notices, data], text: data.code === "retry" ? "" : progress.text };
    case "answer":
      return { ...progress, answer: data, text: data.text };
    case "done":
      return { ...progress, ending: data.status };
    default:
      return { ...progress, [type]: data };
  }
}
