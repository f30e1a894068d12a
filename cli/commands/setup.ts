import { type Command, Option } from "commander";
import { modelActions } from "../../shared/actions/settings/model.ts";
import { userError } from "../../shared/base/errors/user-error.ts";
import { type Choice, findChoices, type ModelChange } from "../../shared/coach/agent/setup.ts";
import { BACKEND_NAMES, type BackendName } from "../../shared/home/config/backend-names.ts";
import { act } from "../change.ts";
import { print, printJson } from "../output.ts";
import { type LocalServices, withServices } from "../services.ts";
import { askForModel } from "../setup-prompts.ts";
import { isTerminal } from "../terminal.ts";

interface Flags {
  backend?: BackendName;
  model?: string;
  json?: boolean;
}

export default function addSetupCommand(program: Command): void {
  program
    .command("setup")
    .addOption(new Option("--backend <name>", "connect this one without asking").choices(BACKEND_NAMES))
    .option("--model <name>", "its model")
    .option("--json", "print JSON")
    .addHelpText("after", "\nExample:\n  coach setup\n  coach setup --backend ollama --model qwen3")
    .action((flags: Flags) => withServices((services) => run(services, flags)));
}

async function run(services: LocalServices, { backend, model, json }: Flags): Promise<void> {
  if (backend) return connect(services, { backend, model }, json);
  if (model) throw userError("no_backend.for_model", { backends: BACKEND_NAMES.join(", ") });
  const choices = await findChoices(services);
  if (json) return printJson(choices);
  if (!isTerminal()) return print([...choices.map(describe), "Nothing was changed."].join("\n\n"));
  await connect(services, await askForModel(choices));
}

async function connect(services: LocalServices, change: ModelChange, json = false): Promise<void> {
  const connected = await act(services, modelActions.connect_model, change);
  if (json) return printJson(connected);
  const { backend, model, recipient } = connected;
  print(`Connected ${model} through ${backend}. Questions go to ${recipient}, with names hidden.`);
  if (backend === "claude-code")
    print("A Claude subscription is for your own interactive use. For more, use an API key.");
  print('Try: coach ask "Where did my money go last month?"');
}

function describe({ backend, found, sends_to, commands }: Choice): string {
  return [`${backend} (sends to ${sends_to})`, `  ${found}`, ...commands.map((line) => `    ${line}`)].join("\n");
}
