import { z } from "zod";
import { type Action, type ActionContext, defineAction } from "../../shared/actions/define-action.ts";
import { parseDate } from "../../shared/base/dates/dates.ts";
import { loadSettings } from "../../shared/ledger/settings/load-settings.ts";
import type { LocalPorts } from "../local-ports.ts";
import { purgeHistory } from "./history/purge.ts";
import { acceptProposal, rejectProposal } from "./proposals/proposals.ts";
import { migrateQuestions, previewMigration, regenerateView } from "./questions.ts";

// These actions work on the memory's folder itself. They are in no registry and the sidecar has no method for them,
// so neither a browser nor the worker can force a proposal through, or erase the history.
function atTerminal<Input extends z.ZodObject, Result>(
  input: Input,
  run: (args: z.output<Input>, ports: LocalPorts, source: string) => Promise<Result>,
): Action<Input, Result> {
  const portsOf = ({ services }: ActionContext) => services as typeof services & LocalPorts;
  return defineAction({
    terminalOnly: true,
    input,
    run: (args, context) => run(args, portsOf(context), context.actor),
  });
}

const yes = z.boolean().optional();

export const folderActions = {
  /**
   * `seen` is the fingerprint of the memory file as the user was shown it. `coach memory accept` needs a real terminal.
   */
  accept_proposal: atTerminal(
    z.strictObject({
      id: z.string(),
      seen: z.string(),
      confirmedFields: z.array(z.string()),
      force: yes,
      dropComments: yes,
    }),
    ({ id, ...consent }, ports, source) => acceptProposal(ports, id, consent, source),
  ),

  reject_proposal: atTerminal(
    z.strictObject({ id: z.string(), reason: z.string().optional().describe("Why, for the history") }),
    ({ id, reason }, ports, source) => rejectProposal(ports, id, source, reason).then(() => ({ rejected: id })),
  ),

  /** `backUp` runs first, under the memory's lock. The CLI passes it in, since it may have to show a recovery key. */
  purge_history: atTerminal(
    z.strictObject({ before: z.string(), backUp: z.custom<() => Promise<unknown>>() }),
    ({ before, backUp }, { home }, source) => purgeHistory(home, parseDate(before, "--before"), source, backUp),
  ),

  migrate_questions: atTerminal(
    z.strictObject({ write: yes.describe("Apply it; without this, nothing changes") }),
    async ({ write }, ports, source) => {
      const { today } = await loadSettings(ports);
      return write ? migrateQuestions(ports.home, today, { source }) : previewMigration(ports.home, today);
    },
  ),

  regenerate_questions_view: atTerminal(z.strictObject({}), (_, { home }, source) => regenerateView(home, { source })),
};
