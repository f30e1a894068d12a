import { app } from "../../functions/app.ts";
import { ACTIONS } from "../../shared/actions/registry.ts";
import { TOOLS } from "../../shared/tools/registry.ts";

const OFFERED = [...ACTIONS.keys()].filter((name) => !ACTIONS.get(name).terminalOnly);
const NAMES = { "/api/v1/tools/:name": TOOLS.map(({ name }) => name), "/api/v1/actions/:name": OFFERED };

// A pattern that ends in * is middleware, the web app's files or a refusal.
const declared = app.routes
  .filter(({ path }) => !path.endsWith("*"))
  .flatMap(({ method, path }) =>
    (NAMES[path] ?? [""]).map(
      (name) => `${method === "ALL" ? "POST" : method} ${name ? path.replace(":name", name) : path}`,
    ),
  );

/** Every route of the worker, such as "POST /api/v1/insights/:id", with one for each tool and each action of the web app. */
export const ROUTES = [...new Set(declared)];
