import type { Command } from "commander";
import { ownEntryActions } from "../../shared/actions/transactions/own-entries.ts";
import { plural } from "../../shared/base/text/words.ts";
import { defineChange } from "../change.ts";
import { addExamples } from "../flags.ts";
import { print } from "../output.ts";
import { categories } from "../reports/categories.ts";

const add = defineChange({
  command: "add <name>",
  summary: "Add a category to a group",
  example: "food.bakery",
  action: ownEntryActions.add_category,
  flags: { group: false },
  print: ({ category }) => print(`Added ${category}. Use it with \`coach categorize ID ${category}\`.`),
});

const remove = defineChange({
  command: "remove <category>",
  summary: "Remove a category that you added",
  example: "food.bakery --move-to food.groceries",
  action: ownEntryActions.remove_category,
  print: ({ id, moved, movedTo }) =>
    print(movedTo && moved > 0 ? `Removed ${id}, and moved ${plural(moved, "row")} to ${movedTo}.` : `Removed ${id}.`),
});

export default function addCategoryCommands(program: Command): void {
  const category = addExamples(program.command("category"), "add food.bakery");
  for (const addTo of [categories, add, remove]) addTo(category);
}
