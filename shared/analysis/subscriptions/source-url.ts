import { z } from "zod";
import { userError } from "../../base/errors/user-error.ts";

// A name with a top-level domain. An address in digits, or a bare machine name, is none.
const DOMAIN = /^(?:[a-z0-9_-]+\.)+[a-z][a-z0-9-]+$/;
const PRIVATE_DOMAIN = /\.(?:local|localhost|localdomain|internal|intranet|lan|home|corp|arpa|onion|invalid)$/;

/** The address of a page that anybody can open, in its normal form. It is stored, and never fetched. */
export function publicSource(text: string): string {
  const url = z.url().safeParse(text).success ? new URL(text) : null;
  const isPlain = url?.protocol === "https:" && `${url.username}${url.password}${url.port}` === "";
  if (url && isPlain && DOMAIN.test(url.hostname) && !PRIVATE_DOMAIN.test(url.hostname)) return url.href;
  throw userError("bad_source.offer");
}
