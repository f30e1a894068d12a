import type { Locale } from "./fill.ts";
import { isCode, Message } from "./message.ts";

// `JSON.stringify` has called `toJSON` by the time that it calls a replacer, so a message is read from its holder.
function stringify(value: unknown, replace: (held: unknown, written: unknown) => unknown): string {
  return JSON.stringify(value, function (this: Record<string, unknown>, key, written) {
    return replace(this[key], written);
  });
}

/** JSON for a reader, with each message in words. */
export function wordedJson(value: unknown, app?: Locale): string {
  return stringify(value, (held, written) => (held instanceof Message ? held.words(app) : written));
}

/** JSON for another of our processes, in which messages stay data. `unpack` reads it. */
export function pack(value: unknown): string {
  return stringify(value, (held, written) => {
    if (held instanceof Message) return { $message: held.code, values: held.values };
    // A model or a user can write this key too, and their data must not come back as a message of ours.
    return Object(written).$message === undefined
      ? written
      : { $message: null, entries: Object.entries(Object(written)) };
  });
}

export function unpack<Value>(json: string): Value {
  // A reviver makes parsing several times slower, and most replies hold no message.
  if (!json.includes('"$message"')) return JSON.parse(json);
  return JSON.parse(json, (_, value) => {
    if (value?.$message === null) return Object.fromEntries(value.entries);
    return isCode(value?.$message) ? new Message(value.$message, value.values) : value;
  });
}
