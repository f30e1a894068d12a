import type { Config } from "../../home/config/config.ts";
import { statedPrice } from "../../home/config/stated-prices.ts";
import type { Usage } from "../../home/ports/model-turns.ts";

/** US dollars for a million tokens. Cached tokens cost as much as other input, unless they have a price. */
export interface Price {
  input: number;
  output: number;
  cacheRead?: number;
  cacheWrite?: number;
}

export const FREE: Price = { input: 0, output: 0 };

/** What the cap assumes of a model whose price nobody has told us: more than most models cost. */
export const CAUTIOUS: Price = { input: 15, output: 75 };

/** A model's price: the one that the user stated, else its list price. */
export function priceOf({ coach }: Config, { model, price }: { model: string; price?: Price }): Price | undefined {
  return statedPrice(coach.prices, model) ?? price;
}

/** What some tokens cost, in dollars. */
export function costAt({ input, output, cacheRead = input, cacheWrite = input }: Price, usage: Usage): number {
  const cached = usage.cache_read_tokens * cacheRead + usage.cache_write_tokens * cacheWrite;
  return (usage.input_tokens * input + usage.output_tokens * output + cached) / 1e6;
}
