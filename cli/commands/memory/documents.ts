import { type Command, Option } from "commander";
import { print, printJson, printTable } from "../../output.ts";
import { currentHome, withServices } from "../../services.ts";
import type { ExtractOptions } from "./extract-document.ts";

export function addDocumentCommands(memory: Command): void {
  const doc = memory
    .command("doc")
    .description("Keep loan offers, contracts and statements, and read their figures")
    .addHelpText("after", "\nExample:\n  coach memory doc add offer.pdf --kind loan");

  doc
    .command("add")
    .description("Copy a file into the memory, under a name that says nothing")
    .argument("<file>")
    .requiredOption("--kind <kind>", "loan, contract, insurance, statement or other")
    .option("--for <id>", "the liability, contract or asset that it is about")
    .option("--source <name>", "who makes the change, for the history", "cli")
    .option("--json", "print JSON")
    .addHelpText("after", "\nExample:\n  coach memory doc add offer.pdf --kind loan --for house")
    .action(add);

  doc
    .command("list")
    .description("List the stored documents")
    .option("--json", "print JSON")
    .addHelpText("after", "\nExample:\n  coach memory doc list")
    .action(list);

  doc
    .command("extract")
    .description("Have the model read a redacted document, and propose the fields that it states")
    .usage("<doc> --into <type> <id> [options]")
    .argument("<doc>", "the document's id")
    .argument("<id>", "the id of the liability, contract or asset")
    .requiredOption("--into <type>", "liability, contract or asset")
    .addOption(new Option("--dry-run", "print what would be sent, and send nothing (the default)").conflicts("send"))
    .option("--send", "send it to the model")
    .option("--create", "propose a new item with this id")
    .option("--target-kind <kind>", "the new item's kind, such as mortgage")
    .option("--json", "print JSON")
    .addHelpText("after", "\nExample:\n  coach memory doc extract doc-3fa9c2e07b --into liability house")
    .action(async (document: string, id: string, options: ExtractOptions) => {
      const { extractDocument } = await import("./extract-document.ts");
      await withServices((services) => extractDocument(services, document, id, options));
    });
}

async function add(file: string, options: { kind: string; for?: string; source: string; json?: boolean }) {
  const { addDocument } = await import("../../../memory-sync/memory/documents.ts");
  const document = await withServices((services) => addDocument(services, file, options));
  if (options.json) return printJson(document);
  print(`Stored as ${document.id}${document.for ? `, for ${document.for}` : ""}. The original is untouched.`);
}

async function list({ json }: { json?: boolean }): Promise<void> {
  const { readMemoryFiles } = await import("../../../memory-sync/memory/read-files.ts");
  const { documentsOf } = await import("../../../shared/coach/documents/catalogue.ts");
  const { parseMemory } = await import("../../../shared/home/memory/memory.ts");
  const documents = documentsOf(parseMemory(readMemoryFiles(await currentHome())));
  if (json) return printJson({ documents });
  if (documents.length === 0) return print("No documents yet. Add one with `coach memory doc add FILE --kind loan`.");
  printTable(documents, [
    ["Id", ({ id }) => id],
    ["Kind", ({ kind }) => kind],
    ["For", (document) => document.for ?? ""],
    ["Added", ({ added }) => added],
    ["Size", ({ size }) => `${Math.ceil(size / 1024)} kB`, "right"],
    ["File", ({ stored_as }) => stored_as],
  ]);
}
