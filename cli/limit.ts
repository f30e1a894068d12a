import { userError } from "../shared/base/errors/user-error.ts";

/** The value of a `--limit` flag. */
export function parseLimit(text: string): number {
  if (/^[1-9]\d*$/.test(text)) return Number(text);
  throw userError("bad_arguments.limit_flag", { text });
}
