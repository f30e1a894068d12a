import { readFileSync } from "node:fs";
import { join } from "node:path";
import { changeMemory } from "../../memory-sync/memory/change.ts";
import { appending } from "../../shared/analysis/questions/edits.ts";
import { newQuestions } from "../../shared/analysis/questions/generate.ts";
import { household } from "./household.ts";

/** A household with some memory files, and short ways to work on its questions. */
export async function asking(accounts = {}, memory = {}, config = "") {
  const files = Object.fromEntries(Object.entries(memory).map(([name, text]) => [`memory/${name}`, text]));
  const home = await household(accounts, { files: { ...files, "config.toml": config } });
  const change = (ops) => changeMemory(home.services, { source: "cli", edits: [{ file: "open-questions.yaml", ops }] });
  return {
    ...home,
    change,
    read: (name) => readFileSync(join(home.root, "memory", name), "utf8"),
    edit: (name, text) => home.write(`home/memory/${name}`, text),
    stored: async () => (await home.view()).memory.questions,
    /** The new questions of one kind, without storing them. */
    raised: async (kind) => newQuestions(await home.view()).filter(({ id }) => id.startsWith(`q-${kind}-`)),
    generate: async () => change(appending(newQuestions(await home.view()))),
  };
}
