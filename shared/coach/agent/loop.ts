import { UserError } from "../../base/errors/user-error.ts";
import { acceptCommand } from "../../home/memory/proposals/proposal.ts";
import type { Reply, ToolCall, ToolOffer, ToolOutcome } from "../../home/ports/model-turns.ts";
import { inertMarkdown } from "../../privacy/inert.ts";
import { tidyPseudonyms } from "../../privacy/pseudonym-forms.ts";
import { invoke } from "../../tools/invoke.ts";
import type { Session } from "../../tools/session.ts";
import type { Services } from "../../view/household/load.ts";
import type { Conversation } from "./backend.ts";
import { type Emit, notify } from "./events.ts";
import { inWholeWords } from "./whole-words.ts";

/** One job's conversation with a model: its tools, its session and where its events go. */
export interface Run {
  services: Services;
  talk: Conversation;
  /** The only tools that the model may call. */
  tools: ToolOffer[];
  session: Session;
  signal: AbortSignal;
  emit: Emit;
}

/** Says something to the model, lets it call tools until it answers or its budget is spent, and gives its last reply. */
export async function runLoop(run: Run, message: string): Promise<Reply> {
  let input: string | ToolOutcome[] = message;
  for (;;) {
    const mayCallTools = run.session.callsLeft > 0;
    const reply: Reply = await takeTurn(run, input, mayCallTools);
    if (reply.calls.length === 0 || !mayCallTools) return reply;

    input = [];
    for (const call of reply.calls) input.push(await runTool(run, call));
    if (run.session.callsLeft <= 0) notify(run.emit, "tool_budget");
  }
}

async function takeTurn(run: Run, input: string | ToolOutcome[], mayCallTools: boolean): Promise<Reply> {
  const { talk, signal, emit } = run;
  emit("status", { state: "thinking" });
  const words = inWholeWords((text) => emit("delta", { text: inertMarkdown(text) }));
  const onRetry = () => {
    words.end();
    notify(emit, "retry");
  };
  const reply = await talk.send(input, { mayCallTools, signal, onText: words.write, onRetry }).finally(words.end);
  return { ...reply, text: tidyPseudonyms(reply.text) };
}

async function runTool(run: Run, { id, name, args }: ToolCall): Promise<ToolOutcome> {
  const { services, session, signal, emit, tools } = run;
  signal.throwIfAborted();
  emit("tool_call", { id, name, arguments: args });
  const [wasSuspicious, proposed] = [session.suspicious, session.proposals.length];
  const offered = tools.map((tool) => tool.name);
  const outcome = await invoke(services, name, args, { audience: "model", session, offered, callId: id }).then(
    (result) => ({ id, content: JSON.stringify(result), isError: false }),
    (error) => {
      if (error instanceof UserError) return { id, content: error.message, isError: true };
      throw error;
    },
  );
  emit("tool_result", { id, name, is_error: outcome.isError, characters: outcome.content.length });
  for (const id of session.proposals.slice(proposed)) emit("proposal", { id, accept_command: acceptCommand(id) });
  if (session.suspicious && !wasSuspicious) notify(emit, "suspicious_text");
  return outcome;
}
