import type { Context } from "hono";
import type { Locale } from "../shared/base/messages/fill.ts";
import { wordedJson } from "../shared/base/messages/json.ts";
import { datesLike } from "../shared/base/text/locale.ts";

/** The locale that the web app sends with each request. Any other caller, and every token, gets a terminal's words. */
export function appOf(c: Context): Locale | undefined {
  const numbers = c.req.header("coach-locale");
  if (!numbers || c.req.header("authorization") !== undefined) return undefined;
  try {
    return { numbers, dates: datesLike(numbers) };
  } catch {
    return undefined;
  }
}

/** Answers with JSON in which each message is worded for the caller. */
export function reply(c: Context, result: unknown): Response {
  return c.body(wordedJson(result ?? null, appOf(c)), 200, { "content-type": "application/json" });
}
