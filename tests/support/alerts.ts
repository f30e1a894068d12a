import { stringify } from "smol-toml";
import { runNow } from "../../host/daily-run/start.ts";
import { alertStep } from "../../host/daily-run/steps/alerts.ts";
import { bankLinks } from "../../shared/home/database/bank-tables.ts";
import { withView } from "../../shared/view/household/load.ts";
import { household } from "./household.ts";

const FAILURES = { gone: 0, medium: 3, high: 6 };

/**
 * A home with a clock that a test can move, from Tuesday 1 December 2026 at noon. `signal` sets the severity of a
 * numbered alert, by way of a failing bank link.
 */
export async function watchedHome(alerts = {}, accounts = {}) {
  const home = await household(accounts, { files: { "config.toml": stringify({ alerts }) }, env: { COACH_TODAY: "" } });
  let instant = new Date("2026-12-01T12:00Z");
  const ports = { ...home.services, now: () => instant };
  const services = Object.assign(home.services, withView(ports));
  const link = { provider: "simplefin", label: "Oak Bank", state: "ok", details: {}, createdAt: instant.toISOString() };
  return {
    ...home,
    at(day, time = "12:00") {
      instant = new Date(`2026-12-${String(day).padStart(2, "0")}T${time}Z`);
    },
    async signal(severity, id = 1) {
      const set = { failuresInARow: FAILURES[severity] };
      await services.db
        .insert(bankLinks)
        .values({ ...link, id, ...set })
        .onConflictDoUpdate({ target: bankLinks.id, set });
    },
    /** The alerts' step of the daily run. */
    step: async () => (await runNow(services, undefined, [alertStep])).steps[0],
  };
}
