// What passes between the coach and a model, whichever service runs it.

/** A tool as a model is told of it. */
export interface ToolOffer {
  name: string;
  description: string;
  /** A JSON Schema. */
  inputSchema: { type: "object"; [keyword: string]: unknown };
}

export interface ToolCall {
  id: string;
  name: string;
  args: unknown;
}

export interface ToolOutcome {
  id: string;
  content: string;
  isError: boolean;
}

/** Tokens and cost. Input excludes what was read from or written to the cache. */
export interface Usage {
  input_tokens: number;
  output_tokens: number;
  cache_read_tokens: number;
  cache_write_tokens: number;
  /** Null when the model's price is unknown. */
  cost_usd: number | null;
}

/** One turn of the model. */
export interface Reply {
  stop: "done" | "tool_use" | "max_tokens" | "refusal" | "unusable";
  text: string;
  /** Empty unless `stop` is `tool_use`: a call cut short can still parse, with fields missing. */
  calls: ToolCall[];
  usage: Usage;
}
