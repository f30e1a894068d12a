import { COUNTRIES } from "../cancellation/countries/index.ts";
import * as CANCELLING from "../cancellation/wording.ts";
import { BUILT_IN_CATEGORIES } from "../categories/tree.ts";
import { REASONS } from "../classification/reasons.ts";
import { INSURANCE_SWITCH, PENALTY_RULES, ROUTES } from "../loans/penalty-rules.ts";
import { MARKDOWN_FILES, YAML_FILES } from "../memory/files.ts";
import { GAPS, STEPS } from "../onboarding/gaps.ts";
import type { Vocabulary } from "../privacy/term.ts";
import { RENTAL_NOTES } from "../rental/notes.ts";
import { CAVEATS, NEXT_STEPS, VERDICT_REASONS } from "../subscriptions/wording.ts";
import { FACTS } from "../tax/facts.ts";
import { TAX_NOTES } from "../tax/notes.ts";
import { TAX_TABLES } from "../tax/tables.ts";
import { wordsOf } from "../text/words.ts";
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
