import { isCopy } from "../../memory-sync/backup/copy-mark.ts";
import { damagedDatabase, isWhole } from "../../memory-sync/database/damage.ts";
import type { Home } from "../../memory-sync/home.ts";
import type { LocalPorts } from "../../memory-sync/local-ports.ts";
import { checkHome } from "../../memory-sync/memory/check-home.ts";
import { openSecretStore } from "../../memory-sync/secrets.ts";
import { openLocalPorts } from "../../memory-sync/sidecar.ts";
import { checkAlerts } from "../../shared/analysis/alerts/check.ts";
import { summaryOf } from "../../shared/analysis/questions/memory-check/check.ts";
import type { Verdict } from "../../shared/base/errors/health.ts";
import { knownFault } from "../../shared/base/errors/storage-faults.ts";
import { messageOf } from "../../shared/base/errors/user-error.ts";
import { message } from "../../shared/base/messages/message.ts";
import { connectBackend } from "../../shared/coach/agent/connect.ts";
import { describeProblem } from "../../shared/home/memory/problems.ts";
import { COPY_NOTICE } from "../../shared/home/ports/restored-copy.ts";
import { checkBanks } from "../../shared/ledger/banks/status.ts";
import { loadSettings } from "../../shared/ledger/settings/load-settings.ts";
import { describeGuesses } from "../../shared/ledger/settings/settings.ts";
import { withView } from "../../shared/view/household/load.ts";
import { originOf, runningServer } from "../server-record.ts";
import { checkService } from "../service/service.ts";
import { checkBackups } from "./backups.ts";
import { checkSchedule } from "./daily-run.ts";
import { checkRemoteAccess } from "./remote.ts";

/** One line of `coach doctor`. */
export interface Finding {
  subject: string;
  level: Verdict[0];
  message: Verdict[1];
}

const CHECKS: Record<string, (ports: LocalPorts) => Promise<Verdict>> = {
  database: async () => ["ok", message("doctor.database")],
  async memory(ports) {
    const report = await checkHome(ports.home, await withView(ports).view());
    const [gravest] = report.findings;
    if (!gravest) return ["ok", summaryOf(report)];
    const summary = message("doctor.memory_findings", { summary: summaryOf(report) });
    if (gravest.level === "error")
      return ["problem", message("doctor.memory_error", { gravest: describeProblem(gravest), summary })];
    return [gravest.level === "warning" ? "note" : "ok", summary];
  },
  async settings(ports) {
    const guesses = describeGuesses(await loadSettings(ports));
    return guesses ? ["note", guesses] : ["ok", message("doctor.settings_declared")];
  },
  async model(ports) {
    const { config } = await ports.sidecar.readHome();
    return connectBackend(ports, config).then(
      ({ name, model }) => ["ok", message("doctor.model_used", { model, backend: name })],
      (error) => [config.coach.backend === "none" ? "note" : "problem", messageOf(error)],
    );
  },
  service: checkService,
  schedule: checkSchedule,
  alerts: (ports) => checkAlerts(withView(ports)),
  banks: checkBanks,
  backups: checkBackups,
  async server({ home }) {
    const server = await runningServer(home);
    return ["ok", server ? message("doctor.server_up", { origin: originOf(server) }) : message("doctor.server_down")];
  },
  remote: checkRemoteAccess,
};

/** Checks a home. It sends nothing of the household's anywhere. */
export async function examine(home: Home): Promise<Finding[]> {
  const copy = isCopy(home) && message("doctor.copy", { root: home.root, notice: COPY_NOTICE });
  const findings: Finding[] = [
    { subject: "home", level: copy ? "note" : "ok", message: copy || home.root },
    await finding("keys", () => checkKeys(home)),
  ];
  let ports: LocalPorts;
  try {
    ports = await openWhole(home);
  } catch (error) {
    findings.push(await finding("backups", () => checkBackups({ home, now: () => new Date() })));
    return [...findings, { subject: "database", level: "problem", message: messageOf(knownFault(error) ?? error) }];
  }
  for (const [subject, check] of Object.entries(CHECKS)) findings.push(await finding(subject, () => check(ports)));
  ports.connection.close();
  return findings;
}

// The other checks read the ledger, and a damaged one could end the process before anything is printed.
async function openWhole(home: Home): Promise<LocalPorts> {
  const ports = await openLocalPorts(home);
  if (await ports.connection.exclusively(isWhole)) return ports;
  ports.connection.close();
  throw await damagedDatabase(home);
}

async function checkKeys(home: Home): Promise<Verdict> {
  const { kind } = await openSecretStore(home);
  return kind === "keychain" ? ["ok", message("doctor.keychain")] : ["note", message("doctor.key_file")];
}

async function finding(subject: string, check: () => Promise<Verdict>): Promise<Finding> {
  const [level, message] = await check().catch((error): Verdict => ["problem", messageOf(error)]);
  return { subject, level, message };
}
