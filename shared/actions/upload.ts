import { z } from "zod";
import { userError } from "../base/errors/user-error.ts";

/** A file from the browser. An action that takes one is named `upload_…`, which lifts the limit on its body. */
export const uploadedFile = z.strictObject({ name: z.string().min(1).max(255), base64: z.string() });

/** An uploaded file's bytes. */
export function bytesOf({ base64 }: z.output<typeof uploadedFile>): Uint8Array {
  const text = decode(base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}

function decode(base64: string): string {
  try {
    return atob(base64);
  } catch {
    throw userError("bad_arguments.upload");
  }
}
