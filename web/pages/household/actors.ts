import { label } from "../../format/labels.ts";

const ACTORS: Record<string, string> = {
  browser: "you, in the app",
  cli: "you, at a terminal",
  "coach-llm": "the coach",
  "doc-extract": "the model, from a document",
  external: "an edit of the files by hand",
};

/** Who made or proposed a change, to follow "by". */
export function actorOf(source: string | null): string {
  const [kind = "", detail] = (source ?? "").split(/:(.*)/);
  if (kind === "browser" && detail) return `${label(detail)}, in the app`;
  return Object.hasOwn(ACTORS, kind) ? (ACTORS[kind] as string) : source || "somebody";
}
