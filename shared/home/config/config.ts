import { z } from "zod";
import { rule } from "../../base/messages/issues.ts";
import { BACKEND_NAMES } from "./backend-names.ts";
import { STATED_PRICE } from "./stated-prices.ts";
import { alertSettings, backupSettings, scheduleSettings } from "./unattended-settings.ts";

const address = z.url({ protocol: /^https?$/ });

/** A section of the file. It may be left out, since each of its settings has a default or is optional. */
const section = <Shape extends z.ZodRawShape>(shape: Shape) => z.strictObject(shape).prefault({} as never);

/** Every setting of `config.toml`, with its default and what it does. */
export const configSchema = z.strictObject({
  coach: section({
    backend: z
      .enum(["none", ...BACKEND_NAMES])
      .default("none")
      .describe("Where the coach's questions go."),
    model: z.string().min(1).optional().describe("The model's id. Each backend has a default."),
    max_tool_calls: z.int().min(1).max(100).default(12).describe("Tool calls allowed for one answer."),
    max_tokens: z.int().min(256).default(4096).describe("The longest reply, thinking included."),
    timeout_seconds: z.int().min(1).max(840).default(180).describe("Time allowed for one answer."),
    tools: z.enum(["all", "core"]).optional().describe("The tools on offer. Unset: core for Ollama, else all."),
    schedule_weekly: z.boolean().default(false).describe("Write a digest each week, while the server runs."),
    schedule_monthly: z.boolean().default(false).describe("Write a digest each month, while the server runs."),
    monthly_cap_usd: z.number().min(0).optional().describe("No paid model runs once a month's cost reaches this."),
    prices: z
      .array(z.string().regex(STATED_PRICE, rule("check.config_price")))
      .default([])
      .describe("Each is MODEL=IN/OUT, in US dollars for a million tokens."),
    language: z
      .string()
      .regex(/^[a-z]{2,3}(-[A-Z]{2})?$/, rule("check.config_language"))
      .optional()
      .describe("The answers' language. Unset: that of each question."),
    tone: z.enum(["brief", "warm", "direct", "detailed"]).default("brief").describe("How the coach speaks."),
    claude_command: z.string().min(1).default("claude").describe("The claude-code backend's program, or its path."),
    claude_env: z.array(z.string()).default([]).describe("More variables to pass to it. A secret's is never passed."),
    claude_restricted: z.boolean().default(false).describe("Run it with --restricted."),
    max_budget_usd: z.number().positive().optional().describe("Stop one run of it at this notional cost."),
    allowed_builtin_agents: z
      .array(z.string())
      .default(["claude", "general-purpose", "statusline-setup", "Explore", "Plan"])
      .describe("The agents that it may report. Any other stops the run."),
  }),
  llm: section({
    anthropic_base_url: address.default("https://api.anthropic.com").describe("The Anthropic API's address."),
    openai_base_url: address
      .default("https://openrouter.ai/api/v1")
      .describe("The openai-compatible service's address."),
    openai_model: z.string().min(1).optional().describe("Its model, unless coach.model is set."),
    openrouter_deny_data_collection: z
      .boolean()
      .default(true)
      .describe("On OpenRouter, use only hosts that do not keep prompts."),
    ollama_url: address.default("http://127.0.0.1:11434").describe("Ollama's address."),
    ollama_model: z.string().min(1).optional().describe("Its model, unless coach.model is set."),
    ollama_context: z.int().min(4096).default(32_768).describe("The context size that Ollama is asked for, in tokens."),
  }),
  privacy: section({
    model_detail: z
      .enum(["coarse", "standard"])
      .default("coarse")
      .describe("coarse: a model reads brand names only. standard: also local businesses and your notes."),
    local_only: z.boolean().default(false).describe("Refuse every call that would leave this machine."),
  }),
  banks: section({
    history_days: z.int().min(30).max(730).default(730).describe("How far back a new bank link asks."),
    return_url: address
      .optional()
      .describe("Where Enable Banking sends you back after consent. Unset: /banks/return on this server."),
    simplefin_token_url: address
      .default("https://bridge.simplefin.org/simplefin/create")
      .describe("The page that makes SimpleFIN setup tokens. A token names its own server."),
    plaid_base_url: address.default("https://production.plaid.com").describe("Plaid's address, or its sandbox's."),
    plaid_liabilities: z
      .boolean()
      .default(true)
      .describe(
        "Ask Plaid for cards' statements and rates. It bills that as a product of its own, for links with a card.",
      ),
    enable_banking_base_url: address.default("https://api.enablebanking.com").describe("Enable Banking's address."),
    public_ip: z
      .union([z.ipv4(), z.ipv6()])
      .optional()
      .describe("Your address on the internet. With it, a European bank is told when you sync by hand."),
  }),
  rates: section({
    ecb_base_url: address
      .default("https://www.ecb.europa.eu/stats/eurofxref/")
      .describe("The folder from which `coach rates fetch` takes the ECB's files."),
  }),
  memory: section({
    history: z.boolean().default(true).describe("Record each change of the memory with git."),
    accept_in_browser: z.boolean().default(true).describe("Let a signed-in browser accept proposals."),
    stale_months: z.int().min(1).default(6).describe("When a loan's outstanding capital counts as old."),
    asset_stale_months: z.int().min(1).default(3).describe("When an asset's value counts as old."),
    big_tx_threshold: z
      .number()
      .positive()
      .default(2000)
      .describe("An unexplained payment this large gets a question."),
    question_min_stake: z.number().min(0).default(300).describe("A merchant with less at stake gets no question."),
  }),
  schedule: scheduleSettings.prefault({}),
  alerts: alertSettings.prefault({}),
  backup: backupSettings.prefault({}),
  database: section({
    url: z.url().optional().describe("A libSQL server to use instead of the local encrypted file."),
  }),
  server: section({
    port: z.int().min(0).max(65535).optional().describe("The port of `coach serve`. Unset: 8790, or any free one."),
    public_url: z
      .string()
      .regex(/^(https?:\/\/[^\s/?#@]+\/?)?$/, rule("check.config_public_url"))
      .optional()
      .describe("The https address of your tunnel or proxy, for remote clients and devices. Empty: off."),
  }),
});

/** The household's settings, defaults filled in. */
export type Config = z.infer<typeof configSchema>;
