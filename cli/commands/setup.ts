import { type Command, Option } from "commander";
import { UserError } from "../../shared/base/errors/user-error.ts";
import type { Choice, ModelChange } from "../../shared/coach/agent/setup.ts";
import { BACKEND_NAMES, type BackendName } from "../../shared/home/config/backend-names.ts";
import { print, printJson } from "../output.ts";
import { type LocalServices, withServices } from "../services.ts";
import { isTerminal } from "../terminal.ts";

interface Flags {
  backend?: BackendName;
  model?: string;
  json?: boolean;
}

const setup = () => import("../../shared/coach/agent/setup.ts");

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
  if (model) throw new UserError("no_backend", `--model needs --backend, one of: ${BACKEND_NAMES.join(", ")}.`);
  const choices = await (await setup()).findChoices(services);
  if (json) return printJson(choices);
  if (!isTerminal()) return print([...choices.map(describe), "Nothing was changed."].join("\n\n"));
  const { askForModel } = await import("../setup-prompts.ts");
  await connect(services, await askForModel(choices));
}

async function connect(services: LocalServices, change: ModelChange, json = false): Promise<void> {
  const { name, model, recipient } = await (await setup()).connectModel(services, change);
  if (json) return printJson({ backend: name, model, recipient });
  print(`Connected ${model} through ${name}. Questions go to ${recipient}, with names hidden.`);
  if (name === "claude-code") print("A Claude subscription is for your own interactive use. For more, use an API key.");
  print('Try: coach ask "Where did my money go last month?"');
}

function describe({ backend, found, sends_to, commands }: Choice): string {
  return [`${backend} (sends to ${sends_to})`, `  ${found}`, ...commands.map((line) => `    ${line}`)].join("\n");
}
