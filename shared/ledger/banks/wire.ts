import { z } from "zod";
import { isIsoDate } from "../../base/dates/dates.ts";
import { UserError, userError } from "../../base/errors/user-error.ts";
import { decimalToMinor, type Minor } from "../../base/money/amount.ts";
import type { Currency } from "../../base/money/currency.ts";
import { oneLine } from "../../base/text/words.ts";
import type { Service } from "./connector.ts";

// A bank's first answer can take a minute or more.
const TIMEOUT_MS = 120_000;

/** A service's whole answer. `json` is undefined if the text is none. */
export interface Answer {
  ok: boolean;
  status: number;
  headers: Headers;
  text: string;
  json: unknown;
}

/** Sends a request and reads its answer to the end. */
export async function send({ fetch }: Service, title: string, url: string | URL, init: RequestInit): Promise<Answer> {
  try {
    const response = await fetch(url, { ...init, signal: AbortSignal.timeout(TIMEOUT_MS) });
    const text = await response.text();
    return { ok: response.ok, status: response.status, headers: response.headers, text, json: parseJson(text) };
  } catch (error) {
    if (error instanceof UserError) throw error;
    // The network's own message can quote the address, and a secret with it.
    throw userError("bank_failed.silent", { service: title });
  }
}

/** Parses a service's answer with a schema, or throws an error that names the field at fault. */
export function understood<Shape extends z.ZodType>(title: string, shape: Shape, json: unknown): z.output<Shape> {
  const { data, error } = shape.safeParse(json);
  if (!error) return data;
  const place = error.issues[0]?.path.join(".") ?? "";
  throw userError("bank_failed.unreadable", { service: title, place, hasPlace: place !== "" });
}

/** A decimal text in minor units. */
export function minorOf(title: string, text: string, currency: Currency): Minor {
  const minor = decimalToMinor(text.trim(), currency);
  if (minor === null) throw userError("bank_failed.amount", { service: title, text, currency });
  return minor;
}

/** A merchant category code, if the text is one. */
export function merchantCode(text: string | null | undefined): string | undefined {
  return text?.match(/^\d{4}$/)?.[0];
}

/** A path under an address from the settings, with or without its last slash. */
export function under(base: string, path: string): URL {
  return new URL(base.replace(/\/+$/, "") + path);
}

/** A text that may be missing, null or blank, as one line or undefined. */
export const optionalText = z
  .string()
  .nullish()
  .transform((text) => oneLine(text ?? "") || undefined);

export const day = z.string().refine(isIsoDate);
export const optionalDay = optionalText.pipe(day.optional());
export const instant = z
  .string()
  .transform((text) => new Date(text))
  .pipe(z.date());
export const decimal = z.union([z.string(), z.number().transform(String)]);
/** A page to which the user is sent. */
export const pageAddress = z.url({ protocol: /^https?$/ });

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
