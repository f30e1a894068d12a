import { defineConfig } from "vitest/config";

// These start the most servers, browsers and processes. `.ci/run` runs them; leaving them out keeps `npm test` quick.
const SLOW = [
  "tests/install.test.ts",
  "tests/web/{pages,access,alerts,banks,plans,restore}.test.ts",
  "tests/e2e/{digests,documents,eval,remote}.test.ts",
  "tests/host/{deployment,server}.test.ts",
  "tests/faults/frozen.test.ts",
  "tests/memory-sync/{claude,memory/crash}.test.ts",
  "tests/cli/backup.test.ts",
  "tests/shared/{ledger/banks/contract,tools/tracing/generated}.test.ts",
];

export default defineConfig({
  test: {
    include: ["tests/**/*.test.ts"],
    exclude: process.env.COACH_THOROUGH ? [] : SLOW,
    // Tests start real processes; the limits only catch a hang, they measure nothing.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // Tests mostly wait on other processes, so even two cores gain from two workers.
    maxWorkers: "100%",
    env: { COACH_KEYCHAIN: "off" },
    // Loading the source costs more than most files' tests, so a worker keeps it from one file to the next.
    isolate: false,
    experimental: { fsModuleCache: true },
  },
});
