import { GAPS, STEPS } from "../analysis/questions/onboarding/gaps.ts";
import { COUNTRIES } from "../analysis/subscriptions/cancellation/countries/index.ts";
import * as CANCELLING from "../analysis/subscriptions/cancellation/wording.ts";
import { CAVEATS, NEXT_STEPS, VERDICT_REASONS } from "../analysis/subscriptions/wording.ts";
import { FACTS } from "../analysis/tax/facts.ts";
import { TAX_NOTES } from "../analysis/tax/notes.ts";
import { RENTAL_NOTES } from "../analysis/tax/rental/notes.ts";
import { TAX_TABLES } from "../analysis/tax/tables.ts";
import { INSURANCE_SWITCH, PENALTY_RULES, ROUTES } from "../analysis/wealth/loans/penalty-rules.ts";
import { BUILT_IN_CATEGORIES } from "../base/categories/tree.ts";
import { wordsOf } from "../base/text/words.ts";
import { MARKDOWN_FILES, YAML_FILES } from "../home/memory/files.ts";
import { REASONS } from "../view/classification/reasons.ts";
import type { Vocabulary } from "../view/names/term.ts";
import { definitionOf } from "./definitions.ts";
import { SECURITY_NOTICE, TOOL_INSTRUCTIONS } from "./instructions.ts";
import { TOOLS } from "./registry.ts";
import { WARNINGS } from "./warnings.ts";

// Words that any question about money may hold, though some are also names or account labels.
const EVERYDAY = `january february march april may june july august september october november december
bill bills will mark grant penny rich price chase pay wage current everyday personal family home house wallet`;

let vocabulary: Vocabulary | undefined;

/** Every word that the product can send to a model by itself. It is the same for every household. */
export function productVocabulary(): Vocabulary {
  vocabulary ??= new Set(
    wordsOf(
      JSON.stringify([
        EVERYDAY,
        TOOL_INSTRUCTIONS,
        SECURITY_NOTICE,
        WARNINGS,
        REASONS,
        [CANCELLING, COUNTRIES, GAPS, STEPS],
        [PENALTY_RULES, ROUTES, INSURANCE_SWITCH],
        [TAX_TABLES, TAX_NOTES, FACTS, RENTAL_NOTES],
        Object.keys(YAML_FILES),
        MARKDOWN_FILES,
        [CAVEATS, NEXT_STEPS, VERDICT_REASONS],
        [...BUILT_IN_CATEGORIES],
        Intl.supportedValuesOf("currency"),
        TOOLS.map((tool) => [
          tool.name,
          tool.description,
          definitionOf(tool, "model").inputSchema,
          definitionOf(tool, "model").outputSchema,
        ]),
      ]).replace(/\\n/g, " "),
    ),
  );
  return vocabulary;
}
