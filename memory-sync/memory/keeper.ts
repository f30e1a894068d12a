import type { MemoryKeeper } from "../../shared/home/ports/memory-keeper.ts";
import type { LocalPorts } from "../local-ports.ts";

/** The memory's history and documents for the web app. Few commands need git or a PDF reader, so each loads on use. */
export function memoryKeeper(portsOf: () => LocalPorts): MemoryKeeper {
  const [changes, documents] = [() => import("./change.ts"), () => import("./documents.ts")];
  return {
    readHistory: async (most) => (await import("./history/past-changes.ts")).readPastChanges(portsOf().home, most),
    async revertChange(id, source) {
      const categories = await (await changes()).knownCategories(portsOf());
      await (await import("./history/revert.ts")).revertChange(portsOf().home, id, { source }, categories);
    },
    deleteItemFile: async (file, source) => (await changes()).deleteItemFile(portsOf(), file, source),
    followRenames: async (source) => (await import("./follow-renames.ts")).followRenames(portsOf(), source),
    surveyMemory: async () => (await import("./survey-folder.ts")).surveyFolder(portsOf().home),
    addDocument: async (base64, about) =>
      (await documents()).storeDocument(portsOf(), Buffer.from(base64, "base64"), about),
    removeDocument: async (id, source) => (await documents()).removeDocument(portsOf(), id, source),
    async readDocument(id) {
      const { documentBytes, storedDocument } = await documents();
      const { home } = portsOf();
      return Buffer.from(documentBytes(home, storedDocument(home, id))).toString("base64");
    },
    async readDocumentText(id) {
      const { readDocumentText, storedDocument } = await documents();
      const { home } = portsOf();
      return readDocumentText(home, storedDocument(home, id));
    },
  };
}
