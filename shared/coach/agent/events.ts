import { createParser, type EventSourceParser } from "eventsource-parser";
import { pack, unpack } from "../../base/messages/json.ts";
import { type Code, message } from "../../base/messages/message.ts";
import type { Usage } from "../../home/ports/model-turns.ts";
import { restoreAll } from "../../privacy/restore.ts";
import type { ShownFigure } from "../../tools/tracing/receipts/receipt.ts";
import { shownFigures } from "../../tools/tracing/receipts/shown.ts";
import type { Notice } from "./faults.ts";

/** How a job ended. */
export type Ending = "answered" | "cancelled" | "timed_out" | "failed" | "interrupted";

/** The model's final answer, and what the checks found in it. */
export interface Answer {
  text: string;
  /** Each figure of the text, with its source or its problem. Receipts are added on the way to the owner. */
  figures: ShownFigure[];
  /** The figures with a problem, as written. */
  unverified_numbers: string[];
  /** The references in the text that a tool really returned. */
  evidence: string[];
  suspicious: boolean;
  proposals: string[];
  investment_advice: boolean;
  ai_generated: boolean;
}

/** An answer that code wrote, and that needs no check. */
export function plainAnswer(text: string): Answer {
  return {
    text,
    figures: [],
    unverified_numbers: [],
    evidence: [],
    suspicious: false,
    proposals: [],
    investment_advice: false,
    ai_generated: false,
  };
}

/** The payload of each event of a job's stream. */
export interface EventData {
  meta: {
    job_id: string;
    conversation: string;
    question: string;
    skill: string | null;
    backend: string;
    model: string;
  };
  status: { state: "thinking" };
  tool_call: { id: string; name: string; arguments: unknown };
  tool_result: { id: string; name: string; is_error: boolean; characters: number };
  /** The next piece of the model's text. No piece ends inside a pseudonym. */
  delta: { text: string };
  /** A transaction that the answer points to and that a tool really returned. */
  citation: { ref: string };
  /** A change to the memory that now waits for a person. */
  proposal: { id: string; accept_command: string };
  usage: Usage;
  /** `insight` is the id under which it is kept. */
  answer: Answer & { insight: string };
  notice: Notice;
  error: Notice;
  /** Always the last event. */
  done: { status: Ending };
}

/** One event of a job's stream. */
export type JobEvent = { [Type in keyof EventData]: { type: Type; data: EventData[Type] } }[keyof EventData];

/** An event with its place in the job, from 1. */
export type NumberedEvent = JobEvent & { id: number };

export type Emit = <Type extends keyof EventData>(type: Type, data: EventData[Type]) => void;

type NoticeCode<Each = Exclude<Code, "notice.figures_only">> = Each extends `notice.${infer What}` ? What : never;

/** Tells the reader something that is no part of the answer. `gave_way`, `retry` and `repair` void the text so far. */
export function notify(emit: Emit, code: NoticeCode): void {
  emit("notice", { code, message: message(`notice.${code}`) });
}

/** An event as a server-sent events frame. */
export function encodeEvent({ id, type, data }: NumberedEvent): string {
  return `id: ${id}\nevent: ${type}\ndata: ${pack(data)}\n\n`;
}

/** A frame that only keeps a quiet connection open. */
export const KEEP_ALIVE = ": keep-alive\n\n";

/** Turns a stream of frames made here back into events, with null for a keep-alive. */
export function decodeEvents(): TransformStream<string, NumberedEvent | null> {
  let parser: EventSourceParser;
  return new TransformStream({
    start(controller) {
      parser = createParser({
        onEvent: ({ id, event, data }) =>
          controller.enqueue({ id: Number(id), type: event, data: unpack(data) } as NumberedEvent),
        onComment: () => controller.enqueue(null),
      });
    },
    transform: (chunk) => parser.feed(chunk),
  });
}

/** An event with the real names back in its text, for the owner. `kept` are an answer's figures with their receipts. */
export function restoreEvent(
  event: NumberedEvent,
  restore: (text: string) => string,
  kept: ShownFigure[] = [],
): NumberedEvent {
  if (event.type === "citation") return event;
  if (event.type !== "answer") return restoreAll(event, restore);
  const figures = shownFigures(event.data.text, kept.length > 0 ? kept : event.data.figures, restore);
  const restored = restoreAll(event, restore);
  return { ...restored, data: { ...restored.data, figures } };
}
