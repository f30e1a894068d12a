import type { Message } from "../../base/messages/message.ts";
import type { Reply, ToolCall, ToolOffer, ToolOutcome, Usage } from "./model-turns.ts";

/** One run of `claude -p`. The command, its flags and its environment come from the settings, never from here. */
export interface ClaudeRequest {
  system: string;
  prompt: string;
  tools: ToolOffer[];
}

/** A run as it would be started. What is made up for each run, such as its folder and its token, has a stand-in. */
export interface ClaudeCommand {
  program: string;
  args: string[];
  env: Record<string, string | undefined>;
  /** The texts of the files that the arguments name, by path. */
  files: Record<string, string>;
  input: string;
}

/** What a run reports. A `reply` or a `failure` is its last event. */
export type ClaudeEvent =
  | { type: "text"; text: string }
  | { type: "call"; call: ToolCall }
  | { type: "reply"; reply: Reply }
  | { type: "failure"; said: Message; usage?: Usage };

/** The sidecar's methods for the `claude` command. */
export interface ClaudeRunner {
  /** Throws if the command is not installed. It is looked for, not run. */
  requireClaude(): Promise<void>;
  /** What `startClaude` would run. */
  describeClaude(request: ClaudeRequest): Promise<ClaudeCommand>;
  /** Starts a run, and gives its id. */
  startClaude(request: ClaudeRequest): Promise<string>;
  /** The run's events since the last poll. It waits a moment for the first, and may give none. */
  pollClaude(id: string): Promise<ClaudeEvent[]>;
  /** Answers calls that the run is waiting on. */
  answerClaude(id: string, outcomes: ToolOutcome[]): Promise<void>;
  /** Ends a run's processes and removes its files. Ending it twice does no harm. */
  stopClaude(id: string): Promise<void>;
}

/** The model of a household that names none. */
export const DEFAULT_CLAUDE_MODEL = "sonnet";
