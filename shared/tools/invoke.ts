import { UserError, userError } from "../base/errors/user-error.ts";
import type { Locale } from "../base/messages/fill.ts";
import { readsAsInstruction } from "../privacy/injection.ts";
import { instructionBehind } from "../privacy/merchant-rows.ts";
import { tidyPseudonyms } from "../privacy/pseudonym-forms.ts";
import { restoreAll } from "../privacy/restore.ts";
import type { Audience } from "../view/household/lens.ts";
import type { Services } from "../view/household/load.ts";
import { ownerLens } from "../view/household/owner-lens.ts";
import type { HouseholdView } from "../view/household/view.ts";
import { capOutput } from "./cap.ts";
import { checkArguments } from "./check-arguments.ts";
import type { Tool, ToolContext } from "./define-tool.ts";
import type { Presentation } from "./fields.ts";
import { SECURITY_NOTICE } from "./instructions.ts";
import { keptCall, type Run } from "./keep-call.ts";
import { present, resolve } from "./present.ts";
import { quantitiesIn } from "./quantities.ts";
import { archiveOf, inboxOf } from "./reach.ts";
import { TOOLS, type ToolArguments, type ToolName, type ToolResult, toolNamed } from "./registry.ts";
import { newSession, recordResult, type Session } from "./session.ts";
import { shieldOf } from "./shield.ts";

/** Who is calling. */
export interface Caller {
  audience: Audience;
  session: Session;
  /** Set when the owner asks through the web app, which has words of its own. */
  app?: Locale;
  /** Refuses the tools that write. */
  readOnly?: boolean;
  /** The only tools that exist for this caller, if not all. */
  offered?: string[];
  /** The id under which the result's figures are traced. Without one, calls are numbered. */
  callId?: string;
}

type Result = Record<string, unknown>;

interface Call extends Omit<ToolContext, "archive"> {
  services: Services;
  view: HouseholdView;
  tool: Tool;
  args: unknown;
}

/** The one way to run a tool. For a model, both the result and any error are safe to pass on. */
export async function invoke(services: Services, name: string, args: unknown, caller: Caller): Promise<Result> {
  const tool = admit(name, caller);
  const checked = checkArguments(tool, args, caller.audience);
  if (caller.audience === "model") return invokeForModel(services, tool, checked, caller);
  const view = await services.view();
  const call = { services, view, tool, args: checked, session: caller.session, lens: ownerLens(view) };
  return (await run(call, { scan() {}, app: caller.app })).shown;
}

/** `invoke` for the owner, with types. */
export async function invokeAsOwner<Name extends ToolName>(
  services: Services,
  name: Name,
  args: ToolArguments<Name>,
  app?: Locale,
) {
  return (await invoke(services, name, args, { audience: "owner", session: newSession(), app })) as ToolResult<Name>;
}

function admit(name: string, { session, readOnly, offered = TOOLS.map((tool) => tool.name) }: Caller): Tool {
  if (session.callsLeft <= 0) throw userError("budget_spent.calls");
  session.callsLeft--;
  const tool = offered.includes(name) ? toolNamed(name) : undefined;
  if (!tool) throw userError("unknown_tool.offered", { tools: offered.join(", ") });
  if (tool.writes && readOnly) throw userError("insufficient_scope.tool", { tool: tool.name });
  return tool;
}

async function invokeForModel(
  services: Services,
  tool: Tool,
  args: unknown,
  { session, callId }: Caller,
): Promise<Result> {
  const view = await services.view().catch((error) => Promise.reject(withheld(error)));
  const shield = await shieldOf(services.db, view).catch((error) => {
    throw error instanceof UserError && error.code === "household_unreadable" ? error : withheld(error);
  });

  const sentences = new Set<string>();
  let metInstruction = false;
  const scan = (text: string) => {
    metInstruction ||= readsAsInstruction(text) || instructionBehind(view)(text);
  };
  const { shown: result, real } = await run(
    { services, view, tool, args, session, shield, lens: shield.redactor },
    { scan, sentences },
  ).catch((error) => {
    if (!(error instanceof UserError)) throw withheld(error);
    const renamed = error.reworded(error.said.renamed(shield.redactor));
    throw shield.guard.passes(renamed.message) ? renamed : withheld(error);
  });
  if (metInstruction) {
    session.suspicious = true;
    result.security_notice = SECURITY_NOTICE;
  }
  capOutput(result);
  shield.guard.check(result, sentences);
  await shield.redactor.save(services.db).catch((error) => Promise.reject(withheld(error)));
  // What a writing tool gives back is the model's own figures, which must not vouch for themselves.
  if (tool.writes) return result;
  const numbers =
    tool.quantities?.(args as Result, session) ??
    quantitiesIn(tool.output, result, restoreAll(args as Result, tidyPseudonyms));
  recordResult(session, { id: callId, ...keptCall(view, tool, real, shield.redactor) }, result, numbers);
  return result;
}

async function run(
  { services, view, tool, args, ...context }: Call,
  watch: Pick<Presentation, "scan" | "sentences" | "app">,
): Promise<{ shown: Result; real: Run }> {
  const { lens } = context;
  const resolved = resolve(tool.input, args, lens) as Result;
  const reach = { archive: archiveOf(services, view), ...(tool.writes && { inbox: inboxOf(services) }) };
  const result = await tool.run(view, resolved, { ...context, ...reach });
  const shown = present(tool.output, result, { ...watch, lens, currency: undefined }) as Result;
  return { shown, real: { args: resolved, result } };
}

/** An error that the guard has not cleared may quote a file or a row, so a model learns only that there was one. */
export function withheld(cause: unknown): UserError {
  return Object.assign(userError("failed.withheld"), { cause });
}
