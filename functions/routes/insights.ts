import { Hono } from "hono";
import { z } from "zod";
import { UserError } from "../../shared/base/errors/user-error.ts";
import { INSIGHT_STATUSES } from "../../shared/home/database/coach-tables.ts";
import { isoDate } from "../../shared/tools/fields.ts";
import { listInsights, restoreInsight, setInsightStatus } from "../../shared/tools/insights/insights.ts";
import { shieldOf } from "../../shared/tools/shield.ts";
import type { AppEnv } from "../env.ts";
import { ownerOnly } from "../middleware/authenticate.ts";
import { jsonBody } from "../middleware/body.ts";

export const marking = z
  .strictObject({ status: z.enum(INSIGHT_STATUSES), until: isoDate.optional() })
  .refine(({ status, until }) => (status === "snoozed") === (until !== undefined));

export const insightRoutes = new Hono<AppEnv>()
  .use(ownerOnly)
  .get("/", async (c) => {
    const { services } = c.var;
    const view = await services.view();
    const wanted = c.req.queries("status");
    const insights = (await listInsights(services, view.today)).filter(
      ({ status }) => wanted?.includes(status) ?? true,
    );
    // The home page asks each time, and the redactor is slow to build on a large ledger.
    if (insights.length === 0) return c.json({ insights });
    const { redactor } = await shieldOf(services.db, view);
    return c.json({ insights: insights.map((insight) => restoreInsight(insight, redactor.restore)) });
  })
  .post("/:id", async (c) => {
    const { data } = marking.safeParse(await jsonBody(c));
    if (!data)
      throw new UserError(
        "bad_arguments",
        `Send a status (${INSIGHT_STATUSES.join(", ")}), with a date in until if it is snoozed.`,
      );
    await setInsightStatus(c.var.services, c.req.param("id"), data.status, data.until);
    return c.json({ status: data.status });
  });
