import { Hono } from "hono";
import { UserError } from "../../shared/base/errors/user-error.ts";
import { message } from "../../shared/base/messages/message.ts";
import { isFromBrowser, RETURN_PATH, returnFromBank } from "../../shared/ledger/banks/consent.ts";
import type { AppEnv } from "../env.ts";

const PAGE = "/settings/banks";

/** Where a bank sends the user back. The session cookie does not come along, so the one-time `state` is the proof. */
export const bankReturnRoutes = new Hono<AppEnv>().get(RETURN_PATH, async (c) => {
  // Hono answers HEAD with this handler too, and a link preview must not use the state up.
  if (c.req.raw.method === "HEAD") return c.body(null, 204);
  const answer = new URL(c.req.url).searchParams;
  const toPage = isFromBrowser(answer.get("state") ?? "");
  try {
    const id = await returnFromBank(c.var.services, answer);
    return toPage ? c.redirect(`${PAGE}?linked=${id}`, 303) : c.text(String(message("server.bank_linked")));
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    // What went wrong is noted on the link, where only the owner reads it.
    return toPage
      ? c.redirect(`${PAGE}?returned=${error.code}`, 303)
      : c.text(String(message("server.bank_not_linked")), 400);
  }
});
