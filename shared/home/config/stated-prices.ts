/** An entry of `coach.prices`: a model, and the dollars for a million tokens in and a million out. */
export const STATED_PRICE = /^(.+)=(\d+(?:\.\d+)?)\/(\d+(?:\.\d+)?)$/;

/** The price that the user has stated for a model. */
export function statedPrice(prices: string[], model: string): { input: number; output: number } | undefined {
  const match = prices.map((entry) => STATED_PRICE.exec(entry)).findLast((parts) => parts?.[1] === model);
  return match ? { input: Number(match[2]), output: Number(match[3]) } : undefined;
}
