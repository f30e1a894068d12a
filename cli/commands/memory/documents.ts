import { type Command, Option } from "commander";
import { readDocumentFile } from "../../../memory-sync/memory/documents.ts";
import { readMemoryFiles } from "../../../memory-sync/memory/read-files.ts";
import { documentActions } from "../../../shared/actions/memory/documents.ts";
import { documentsOf } from "../../../shared/coach/documents/catalogue.ts";
import { parseMemory } from "../../../shared/home/memory/memory.ts";
import { defineChange } from "../../change.ts";
import { addExamples } from "../../flags.ts";
import { print, printJson, printTable } from "../../output.ts";
import { currentHome, withServices } from "../../services.ts";
import { reading, SOURCE } from "./apply.ts";
import { extractDocument } from "./extract-document.ts";

const add = defineChange({
  command: "add <file>",
  summary: "Copy a file into the memory, under a name that says nothing",
  example: "offer.pdf --kind loan --for house",
  action: documentActions.upload_document,
  options: SOURCE,
  args: ({ file }) => ({
    file: { name: "document", base64: Buffer.from(readDocumentFile(String(file))).toString("base64") },
  }),
  print: (stored) =>
    print(`Stored as ${stored.id}${stored.for ? `, for ${stored.for}` : ""}. The original is untouched.`),
});

export function addDocumentCommands(memory: Command): void {
  const doc = memory.command("doc").description("Keep loan offers, contracts and statements, and read their figures");
  add(addExamples(doc, "add offer.pdf --kind loan"));
  reading(doc, "list", "List the stored documents").action(list);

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
    .action((document, id, options) => withServices((services) => extractDocument(services, document, id, options)));
}

async function list({ json }: { json?: boolean }): Promise<void> {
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
