import { defineConfig } from "vitest/config";

// These start servers and browsers, or try hundreds of cases. `.ci/run` runs them; leaving them out keeps `npm test` quick.
const SLOW = [
  "tests/install.test.ts",
  "tests/web/!(typed-number).test.ts",
  "tests/e2e/*.test.ts",
  "tests/host/{deployment,mcp-clients,server}.test.ts",
  "tests/faults/*.test.ts",
  "tests/memory-sync/{backup,claude,restore,rotation,memory/crash}.test.ts",
  "tests/cli/{backup,decisions,memory-edit}.test.ts",
  "tests/shared/ledger/{banks/contract,banks/figures,importing/kinds}.test.ts",
  "tests/shared/privacy/{finder,short-names}.test.ts",
  "tests/shared/tools/{memory-context,tracing/generated,tracing/chat-answers,tracing/receipts,tracing/whose-figure}.test.ts",
  "tests/shared/{coach/agent/backends,ledger/store/any-order,analysis/plans/budgets/past}.test.ts",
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
