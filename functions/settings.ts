import { userError } from "../shared/base/errors/user-error.ts";
import { isLoopback } from "../shared/home/ports/egress.ts";
import type { Bindings } from "./env.ts";

const ADDRESS = /^https?:\/\/[^\s/]/;

/** Refuses to go on without the settings that every request needs, and says how to give them. */
export function requireSettings(env: Bindings, hostname?: string): void {
  const isHere = hostname !== undefined && isLoopback(hostname);
  // Under `coach serve`, a foreign name is a stranger's, and not a sign of a deployment.
  const isDeployed = hostname !== undefined && !isHere && !env.INSTANCE;
  const lacking = [
    !ADDRESS.test(env.SIDECAR_URL ?? "") && "SIDECAR_URL",
    !env.SIDECAR_SECRET && "SIDECAR_SECRET",
    isDeployed && !env.PUBLIC_HOST && !ADDRESS.test(env.PUBLIC_URL ?? "") && "PUBLIC_URL",
  ]
    .filter(Boolean)
    .join(", ");
  if (lacking) throw userError(isHere ? "not_set_up.local" : "not_set_up.deployed", { lacking });
}
