import type { Locale } from "./fill.ts";
import { isCode, Message } from "./message.ts";

// `JSON.stringify` has called `toJSON` by the time that it calls a replacer, so the message is read from its holder.
function stringify(value: unknown, write: (message: Message) => unknown): string {
  return JSON.stringify(value, function (this: Record<string, unknown>, key, written) {
    const held = this[key];
    return held instanceof Message ? write(held) : written;
  });
}

/** JSON for a reader, with each message in words. */
export function wordedJson(value: unknown, app?: Locale): string {
  return stringify(value, (message) => message.words(app));
}

/** JSON for another of our processes, in which messages stay data. `unpack` reads it. */
export function pack(value: unknown): string {
  return stringify(value, ({ code, values }) => ({ $message: code, values }));
}

export function unpack<Value>(json: string): Value {
  // A reviver makes parsing several times slower, and most replies hold no message.
  if (!json.includes('"$message"')) return JSON.parse(json);
  return JSON.parse(json, (_, value) => (isCode(value?.$message) ? new Message(value.$message, value.values) : value));
}
