import { sumBy } from "../../base/collections/group.ts";
import { UserError, userError } from "../../base/errors/user-error.ts";
import { message } from "../../base/messages/message.ts";
import { money } from "../../base/money/amount.ts";
import type { Config } from "../../home/config/config.ts";
import type { Ports } from "../../home/ports/ports.ts";
import { type Backend, NO_USAGE } from "./backend.ts";
import { CAUTIOUS, costAt, priceOf } from "./prices.ts";

/** Runs, tokens and cost by month, purpose and model. `estimate_usd` is what the cap counts for runs of unknown cost. */
export async function summariseUsage({ sidecar }: Ports, settings?: Config) {
  const config = settings ?? (await sidecar.readHome()).config;
  return (await sidecar.readUsage()).map(({ unpriced_input_tokens, unpriced_output_tokens, ...line }) => {
    const unpriced = { ...NO_USAGE, input_tokens: unpriced_input_tokens, output_tokens: unpriced_output_tokens };
    return { ...line, estimate_usd: costAt(priceOf(config, line) ?? CAUTIOUS, unpriced) };
  });
}

/** Refuses to go on with a paid model once this month's cost has reached the cap. */
export async function checkCap(ports: Ports, config: Config, backend: Backend): Promise<void> {
  const cap = config.coach.monthly_cap_usd;
  if (cap === undefined) return;
  const now = ports.now().toISOString();
  const lines = (await summariseUsage(ports, config)).filter(({ month }) => now.startsWith(month));
  const price = priceOf(config, backend);
  // What looks like a local server is a gateway if it has named a cost.
  const hasCost = lines.some(({ model, cost_usd }) => model === backend.model && cost_usd);
  if (price?.input === 0 && price.output === 0 && !hasCost) return;

  const spent = sumBy(lines, ({ cost_usd, estimate_usd }) => (cost_usd ?? 0) + estimate_usd);
  if (spent < cap) return;
  const guessed = lines.filter((line) => line.estimate_usd > 0 && !priceOf(config, line));
  const reached = message("cap_reached.month", { spent: money(Math.round(spent * 100), "USD") });
  const models = [...new Set(guessed.map(({ model }) => model))];
  if (models.length === 0) throw new UserError(reached);
  const prices = [...config.coach.prices, ...models.map((model) => `${model}=IN/OUT`)].join(",");
  throw userError("cap_reached.estimated", { reached, models: models.join(", "), prices });
}
