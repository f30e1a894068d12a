import { oneLine } from "../../../base/text/words.ts";
import { isMapping } from "../../../home/memory/paths.ts";

type Fields = Record<string, unknown>;

const PROSE = ["preferences", "profile"];

/** The result of `memory_context` as Markdown. It adds no data, so what the result withholds stays withheld. */
export function contextAsMarkdown({ today, country, currency, ...sections }: Fields): string {
  const parts = Object.entries(sections).flatMap(([name, content]) => {
    const body = PROSE.includes(name) ? quoted(content) : bullets(content);
    return body ? `## ${name.charAt(0).toUpperCase()}${spaced(name.slice(1))}\n\n${body}` : [];
  });
  return ["# Household memory", inline({ today, country, currency }), ...parts].join("\n\n");
}

// Quoted, so that the household's own headings cannot pass for ours.
function quoted(content: unknown): string {
  if (content === null) return "Withheld: privacy.model_detail is coarse, or the text could not be made safe.";
  const text = isMapping(content) ? content.untrusted_text : content;
  return String(text).replace(/^/gm, "> ");
}

function bullets(content: unknown): string {
  return [content]
    .flat()
    .map(inline)
    .filter(Boolean)
    .map((line) => `- ${line}`)
    .join("\n");
}

// A value on one line. One that is unset, withheld, false or empty gives an empty text.
function inline(value: unknown): string {
  if (value === null || value === false) return "";
  if (Array.isArray(value)) return value.map(inline).join(value.some(isMapping) ? " | " : ", ");
  if (!isMapping(value)) return oneLine(String(value));
  if ("untrusted_text" in value) return JSON.stringify(value.untrusted_text);
  return Object.entries(value).flatMap(labelled).join("; ");
}

function labelled([key, value]: [string, unknown]): string | [] {
  const text = key === "keep" && value === false ? "false" : inline(value);
  if (text === "") return [];
  const isNested = [value].flat().some((each) => isMapping(each) && !("untrusted_text" in each));
  return isNested ? `${spaced(key)} (${text})` : `${spaced(key)}: ${text}`;
}

function spaced(key: string): string {
  return key.replaceAll("_", " ");
}
