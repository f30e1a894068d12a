import { note, password, select, text } from "@clack/prompts";
import { userError } from "../shared/base/errors/user-error.ts";
import type { Choice, ModelChange } from "../shared/coach/agent/setup.ts";
import { SECRET_FORM } from "../shared/home/config/secret-names.ts";
import { printable } from "./output.ts";

/** Asks which backend and model to use, and for the key if one is missing. */
export async function askForModel(choices: Choice[]): Promise<ModelChange> {
  const findings = choices.map(({ backend, found }) => `${backend}: ${found}`);
  note(printable(findings.join("\n")), "On this machine");
  const open = choices.filter(({ ready, refused, missing_secret }) => !refused && (ready || missing_secret));
  if (open.length === 0) throw userError("no_model.none_local");

  const choice = await answerTo(
    select({
      message: "Which model should answer? It reads your question, amounts, dates and brands, with names hidden.",
      options: open.map((value) => ({ value, label: `${value.backend}: sends to ${value.sends_to}` })),
      initialValue: open.find(({ ready }) => ready),
    }),
  );
  const model = await askForName(choice);
  if (choice.missing_secret) {
    const validate = (typed = "") =>
      SECRET_FORM.test(typed.trim()) ? undefined : "A key is one word of plain characters.";
    const key = await answerTo(password({ message: `Your API key for ${choice.sends_to}`, validate }));
    return { backend: choice.backend, model, key: key.trim() };
  }
  return { backend: choice.backend, model };
}

async function askForName({ needs_model, models }: Choice): Promise<string | undefined> {
  if (needs_model) {
    const validate = (typed = "") => (typed.trim() ? undefined : "Use the id that the service lists.");
    return answerTo(text({ message: "The id of a model that can call tools", validate }));
  }
  if (models.length < 2) return models[0];
  return answerTo(
    select({ message: "Which one?", options: models.map((value) => ({ value, label: printable(value) })) }),
  );
}

async function answerTo<Value>(prompt: Promise<Value>): Promise<Exclude<Value, symbol>> {
  const answer = await prompt;
  if (typeof answer === "symbol") throw userError("cancelled.model_setup");
  return answer as Exclude<Value, symbol>;
}
