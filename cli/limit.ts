import { UserError } from "../shared/base/errors/user-error.ts";

/** The value of a `--limit` flag. */
export function parseLimit(text: string): number {
  if (/^[1-9]\d*$/.test(text)) return Number(text);
  throw new UserError("bad_arguments", `--limit is "${text}". Give a whole number, 1 or more.`);
}
