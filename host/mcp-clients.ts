import { existsSync, readdirSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { type Home, productPath } from "../memory-sync/home.ts";
import { userError } from "../shared/base/errors/user-error.ts";
import { editJsonFile } from "./json-file.ts";

const SERVER_NAME = "household-coach";

/** Where each client keeps the user's MCP servers, and under which key. */
const CLIENTS = {
  "claude-code": {
    file: () => join(process.env.CLAUDE_CONFIG_DIR ?? homedir(), ".claude.json"),
    key: "mcpServers",
    typed: true,
  },
  "claude-desktop": { file: claudeDesktopFile, key: "mcpServers", typed: false },
  cursor: { file: () => join(homedir(), ".cursor", "mcp.json"), key: "mcpServers", typed: true },
  vscode: { file: () => join(appSettings(), "Code", "User", "mcp.json"), key: "servers", typed: true },
};

/** The `entry` that connects an MCP client to a home, and its `file` and `key`. `snippet` is a file with only that entry. */
export function setupFor(name: string, home: Home) {
  const [, client] =
    Object.entries(CLIENTS).find(([known]) => known === name.toLowerCase().replace(/^vs.code$/, "vscode")) ?? [];
  if (!client) throw userError("unknown_client.mcp", { name, clients: Object.keys(CLIENTS).join(", ") });
  // Desktop apps do not have the shell's PATH, so both paths are absolute.
  const launch = {
    command: process.execPath,
    args: [productPath("bin", "coach.js"), "mcp"],
    env: launchEnvironment(home),
  };
  const entry = client.typed ? { type: "stdio", ...launch } : launch;
  return { file: client.file(), key: client.key, entry, snippet: { [client.key]: { [SERVER_NAME]: entry } } };
}

/** Adds the entry to the client's file, keeping its other servers and comments, and a copy of the file as it was. */
export function mergeSetup({ file, key, entry }: ReturnType<typeof setupFor>): void {
  editJsonFile(file, [key, SERVER_NAME], () => entry);
}

// Clients start servers with a bare environment, and on Linux the keychain is reached through the session's bus.
function launchEnvironment({ root, env }: Home): Record<string, string> {
  const bus = existsSync(join(root, "keychain-id")) && env.DBUS_SESSION_BUS_ADDRESS;
  return bus ? { COACH_HOME: root, DBUS_SESSION_BUS_ADDRESS: bus } : { COACH_HOME: root };
}

// Windows' packaged (MSIX) build reads its private copy of the file, and the plain one only while it has no copy.
function claudeDesktopFile(): string {
  const fileIn = (folder: string) => join(folder, "Claude", "claude_desktop_config.json");
  const packages = join(process.env.LOCALAPPDATA ?? join(homedir(), "AppData", "Local"), "Packages");
  const installed = process.platform === "win32" && existsSync(packages) ? readdirSync(packages) : [];
  const copies = installed
    .filter((name) => name.startsWith("Claude_"))
    .map((name) => fileIn(join(packages, name, "LocalCache", "Roaming")));
  const plain = fileIn(appSettings());
  return [...copies, plain].find((file) => existsSync(file)) ?? copies[0] ?? plain;
}

function appSettings(): string {
  if (process.platform === "darwin") return join(homedir(), "Library", "Application Support");
  if (process.platform === "win32") return process.env.APPDATA ?? join(homedir(), "AppData", "Roaming");
  return process.env.XDG_CONFIG_HOME || join(homedir(), ".config");
}
