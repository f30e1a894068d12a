import { UserError } from "../../base/errors/user-error.ts";
import type { Config } from "../../home/config/config.ts";
import type { ToolOffer, Usage } from "../../home/ports/model-turns.ts";
import type { Ports } from "../../home/ports/ports.ts";
import { addUsage, type Backend, type Conversation, NO_USAGE, tokensIn } from "./backend.ts";
import { costAt, type Price, priceOf } from "./prices.ts";
import { checkCap } from "./usage-log.ts";

// For turns whose tokens no service has reported. Both err on the high side.
const CHARACTERS_PER_TOKEN = 3;
const UNSEEN_THINKING_TOKENS = 1000;

interface Metering {
  backend: Backend;
  ports: Ports;
  config: Config;
  purpose: string;
  /** The system prompt and the tools, which go with every turn. */
  framing: [string, ToolOffer[]];
}

/**
 * A conversation whose every turn is held to the monthly cap and counted. A turn is written down as an estimate
 * before it is sent, so it counts even if this process is killed. `close` gives the usage of the whole conversation.
 */
export function metered(conversation: Conversation, metering: Metering): Conversation {
  const { backend, ports, config, purpose, framing } = metering;
  const tally = new Tally(priceOf(config, backend), backend.reportsAtEnd);
  const run = { at: ports.now().toISOString(), purpose, backend: backend.name, model: backend.model };
  let id: number | undefined;
  let history = sizeOf(framing);
  const save = async (usage: Usage) => {
    id = await ports.sidecar.writeUsage({ ...run, id, usage });
  };
  return {
    async send(input, options) {
      await checkCap(ports, config, backend);
      options.signal.throwIfAborted();
      const sent = history + sizeOf(input);
      let written = 0;
      const onText = (text: string) => {
        written += text.length;
        options.onText(text);
      };
      await save(tally.total(estimate(sent, 0)));
      try {
        const reply = await conversation.send(input, { ...options, onText });
        history = sent + sizeOf([reply.text, reply.calls]);
        tally.add(reply.usage, estimate(sent, history - sent));
        return reply;
      } catch (error) {
        // A request that is refused costs nothing. One that breaks off is billed for the work done.
        const brokeOff = error instanceof UserError && error.code === "model_interrupted";
        if (brokeOff || written > 0 || options.signal.aborted) tally.add(NO_USAGE, estimate(sent, written));
        throw error;
      } finally {
        await save(tally.total());
      }
    },
    async close() {
      if (conversation.close && id !== undefined) {
        tally.add(await conversation.close(), NO_USAGE);
        await save(tally.total());
      }
      return tally.total();
    },
  };
}

/** A conversation's usage: what the service has reported, and estimates for the turns that it has not. */
class Tally {
  private reported = NO_USAGE;
  private estimated = NO_USAGE;
  private readonly price: Price | undefined;
  private readonly reportsAtEnd: boolean;

  constructor(price: Price | undefined, reportsAtEnd = false) {
    this.price = price;
    this.reportsAtEnd = reportsAtEnd;
  }

  /** Adds a turn's usage, or its estimate if the service reported none. */
  add(usage: Usage, estimate: Usage): void {
    if (tokensOf(usage) === 0 && !usage.cost_usd) {
      this.estimated = addUsage(this.estimated, estimate);
      return;
    }
    this.reported = addUsage(this.reported, usage.cost_usd === null ? priced(usage, this.price) : usage);
    if (this.reportsAtEnd) this.estimated = NO_USAGE;
  }

  total(underWay = NO_USAGE): Usage {
    const estimated = addUsage(this.estimated, underWay);
    if (tokensOf(estimated) === 0) return this.reported;
    const [cost, tokens] = [this.reported.cost_usd, tokensOf(this.reported)];
    const rate = cost !== null && tokens > 0 ? (cost / tokens) * 1e6 : undefined;
    const priceSoFar = rate === undefined ? undefined : { input: rate, output: rate };
    return addUsage(this.reported, priced(estimated, this.price ?? priceSoFar));
  }
}

function estimate(charactersIn: number, charactersOut: number): Usage {
  return {
    ...NO_USAGE,
    input_tokens: Math.ceil(charactersIn / CHARACTERS_PER_TOKEN),
    output_tokens: Math.ceil(charactersOut / CHARACTERS_PER_TOKEN) + UNSEEN_THINKING_TOKENS,
  };
}

function priced(usage: Usage, price: Price | undefined): Usage {
  return { ...usage, cost_usd: price ? costAt(price, usage) : null };
}

const tokensOf = (usage: Usage) => tokensIn(usage) + usage.output_tokens;
const sizeOf = (value: unknown) => JSON.stringify(value).length;
