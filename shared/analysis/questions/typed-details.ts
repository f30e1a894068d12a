import { UserError } from "../../base/errors/user-error.ts";
import { isEditable } from "../../home/memory/files.ts";
import { parsePath } from "../../home/memory/paths.ts";
import type { Question } from "../../home/memory/schemas/questions.ts";

/** What may go with a question, as the user types it. */
export interface TypedDetails {
  topic?: string;
  /** `file` or `file:field`. */
  target?: string;
  stake?: string;
  /** Each `key=value`. */
  evidence?: string[];
}

// Anything else stays text, so that 007 and long references keep their digits.
const NUMBER = /^-?(?:0|[1-9]\d{0,11})(?:\.\d{1,3})?$/;

/** The fields of a question from what the user typed. */
export function parseDetails({ topic, target, stake, evidence }: TypedDetails): Partial<Question> {
  return {
    topic,
    evidence: evidence && Object.fromEntries(evidence.map(parseFact)),
    suggested_target: target === undefined ? undefined : parseTarget(target),
    stake: stake === undefined ? undefined : parseStake(stake),
  };
}

function parseFact(fact: string): [string, string | number] {
  const [, key, value = ""] = /^([^=]+)=(.*)$/s.exec(fact) ?? [];
  if (key === undefined) refuse(`The evidence "${fact}" has no key. Write it like count=3.`);
  return [key, NUMBER.test(value) ? Number(value) : value];
}

function parseTarget(target: string): Question["suggested_target"] {
  const [, file = "", field] = /^([^:]*)(?::(.*))?$/s.exec(target) ?? [];
  if (!isEditable(file))
    refuse(`"${file}" is no file of the memory. Write it like assets.yaml:assets[savings].balance.`);
  return parsePath(field ?? "").length > 0 ? { file, field } : { file };
}

function parseStake(stake: string): number {
  if (!NUMBER.test(stake)) refuse(`The stake "${stake}" is not an amount. Write it like 1250.50.`);
  return Math.abs(Number(stake));
}

function refuse(message: string): never {
  throw new UserError("bad_arguments", message);
}
