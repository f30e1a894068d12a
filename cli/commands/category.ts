import type { Command } from "commander";
import { plural } from "../../shared/base/text/words.ts";
import { print } from "../output.ts";
import { categories } from "../reports/categories.ts";
import { withServices } from "../services.ts";

export default function addCategoryCommands(program: Command): void {
  const category = program.command("category").addHelpText("after", "\nExample:\n  coach category add food.bakery");
  categories(category);
  category
    .command("add")
    .description("Add a category to a group")
    .argument("<group.name>")
    .addHelpText("after", "\nExample:\n  coach category add food.bakery")
    .action(add);
  category
    .command("remove")
    .description("Remove a category that you added")
    .argument("<category>")
    .option("--move-to <category>", "where its rows go, if it has any")
    .addHelpText("after", "\nExample:\n  coach category remove food.bakery --move-to food.groceries")
    .action(remove);
}

async function add(text: string): Promise<void> {
  const { addCategory } = await import("../../shared/view/decisions/own-categories.ts");
  const id = await withServices((services) => addCategory(services, text));
  print(`Added ${id}. Use it with \`coach categorize ID ${id}\`.`);
}

async function remove(text: string, { moveTo }: { moveTo?: string }): Promise<void> {
  const { removeCategory } = await import("../../shared/view/decisions/own-categories.ts");
  const { id, moved, movedTo } = await withServices((services) => removeCategory(services, text, moveTo));
  print(movedTo && moved > 0 ? `Removed ${id}, and moved ${plural(moved, "row")} to ${movedTo}.` : `Removed ${id}.`);
}
