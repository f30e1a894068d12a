import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["tests/**/*.test.ts"],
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
