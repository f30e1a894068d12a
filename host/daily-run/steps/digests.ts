import type { EventData } from "../../../shared/agent/events.ts";
import { done, skipped } from "../../../shared/daily-run/step.ts";
import { DIGEST_KINDS } from "../../../shared/database/coach-tables.ts";
import { type DigestKind, whyNotDue } from "../../../shared/digests/schedule.ts";
import { UserError } from "../../../shared/errors/user-error.ts";
import { askServer } from "../../coach-client.ts";
import { runningServer, type ServerRecord } from "../../server-record.ts";
import type { HostStep } from "../host-step.ts";

/** Has each digest written that is turned on and due. Hourly, because the coach may be busy. */
export const digestStep: HostStep = {
  name: "digests",
  title: "Digests",
  hourly: true,
  async run(services, { attended }) {
    const view = await services.view();
    const wanted = DIGEST_KINDS.filter((kind) => view.config.coach[`schedule_${kind}`]);
    if (wanted.length === 0)
      return skipped("Turned off. `coach.schedule_weekly` and `coach.schedule_monthly` turn them on.");
    const reasons = await Promise.all(wanted.map((kind) => whyNotDue(services.db, view, kind)));
    const due = wanted.filter((_, index) => reasons[index] === null);
    if (due.length === 0) return skipped([...new Set(reasons)].join(" "));

    const writeAll = async (server: ServerRecord) => {
      const said: string[] = [];
      for (const kind of due) said.push(await write(server, kind));
      return done(said.join(" "));
    };
    const server = await runningServer(services.home);
    if (server) return writeAll(server);
    // With nobody there, a server started for the occasion could stand in the way of the one that is restarting.
    if (!attended) return skipped("One is due, and waits for the server.");
    return (await import("../../server.ts")).withServer(services, writeAll);
  },
};

async function write(server: ServerRecord, kind: DigestKind): Promise<string> {
  const notices: string[] = [];
  const errors: EventData["error"][] = [];
  await askServer(server, "digest", { kind }, new AbortController().signal, ({ type, data }) => {
    if (type === "notice") notices.push(data.message);
    if (type === "error") errors.push(data);
  });
  const [error] = errors;
  if (error && error.code !== "not_due") throw new UserError(error.code, error.message);
  return [`The ${kind} digest is written.`, ...notices].join(" ");
}
