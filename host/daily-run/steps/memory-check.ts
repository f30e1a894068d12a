import { checkHome } from "../../../memory-sync/memory/check-home.ts";
import { done, skipped } from "../../../shared/actions/daily-run/step.ts";
import { summaryOf } from "../../../shared/analysis/questions/memory-check/check.ts";
import { message } from "../../../shared/base/messages/message.ts";
import type { HostStep } from "../host-step.ts";

/** Checks the memory. What it finds is the user's to mend, so it only warns. */
export const memoryCheckStep: HostStep = {
  name: "memory_check",
  title: message("step.memory"),
  async run(services) {
    const view = await services.view();
    if (!view.config.schedule.memory_check) return skipped(message("step.off", { setting: "schedule.memory_check" }));
    const report = await checkHome(services.home, view);
    if (!report.findings.some(({ level }) => level === "error" || level === "warning")) return done(summaryOf(report));
    return { status: "warning", summary: message("step.memory.findings", { counts: summaryOf(report) }) };
  },
};
