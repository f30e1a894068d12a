import { resolve } from "node:path";
import which from "which";
import type { Config } from "../../shared/home/config/config.ts";
import { MASK, withoutPassword } from "../../shared/home/config/secret-names.ts";
import { type ClaudeCommand, type ClaudeRequest, DEFAULT_CLAUDE_MODEL } from "../../shared/home/ports/claude.ts";
import type { Launch } from "./process.ts";

/** The name of a run's only MCP server, and how the command names that server's tools. */
export const SERVER_NAME = "finance";
export const TOOL_PREFIX = `mcp__${SERVER_NAME}__`;

const BUILT_IN_TOOLS = "Bash,Read,Write,Edit,MultiEdit,Glob,Grep,WebSearch,WebFetch,Task,NotebookEdit,TodoWrite";
const BASIC_VARIABLE = /^(PATH|HOME|USER|LOGNAME|LANG|LC_\w+|TMPDIR|TERM|SHELL|__CF_USER_TEXT_ENCODING)$/;
const WINDOWS_VARIABLE = /^(Path|PATHEXT|SystemRoot|ComSpec|USERPROFILE|USERNAME|(LOCAL)?APPDATA|TE?MP)$/i;
const SECRET_VARIABLE = /^COACH_|KEY|TOKEN(?!S)|SECRET|PASS|CREDENTIAL|AUTH|COOKIE|HEADERS/i;

const SWITCHES = {
  // Otherwise "@path" in a question or a document would send that file to the model.
  CLAUDE_CODE_DISABLE_ATTACHMENTS: "1",
  CLAUDE_CODE_DISABLE_AUTO_MEMORY: "1",
  CLAUDE_CODE_DISABLE_CLAUDE_MDS: "1",
  CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
};

/** The full path of the `claude` command, or null if it is not installed. */
export function findClaude({ coach }: Config, env: NodeJS.ProcessEnv): string | null {
  // Given an empty path, `which` would search that of this process instead.
  const path = which.sync(coach.claude_command, { path: env.PATH || resolve("/no-path"), nothrow: true });
  return path && resolve(path);
}

/** The environment, files and arguments of a run of `claude`, given the address and token of its tool server. */
export function launchOf(
  config: Config,
  env: NodeJS.ProcessEnv,
  { system, tools }: ClaudeRequest,
  { url, token }: { url: string; token: string },
): Omit<Launch<"mcp" | "system">, "command"> {
  const server = { type: "http", url, headers: { authorization: `Bearer ${token}` } };
  const offered = tools.map(({ name }) => name);
  return {
    env: environmentFor(config, env),
    files: { mcp: JSON.stringify({ mcpServers: { [SERVER_NAME]: server } }), system },
    args: (paths) => argumentsFor(config, offered, paths),
  };
}

/** What `launchOf` would run, with secrets masked, for `--dry-run`. Nothing is started or written. */
export function describeLaunch(config: Config, env: NodeJS.ProcessEnv, request: ClaudeRequest): ClaudeCommand {
  const launch = launchOf(config, env, request, { url: "http://127.0.0.1:PORT/mcp", token: MASK });
  const paths = { mcp: "TEMPORARY/mcp", system: "TEMPORARY/system" };
  return {
    program: findClaude(config, env) ?? config.coach.claude_command,
    args: launch.args(paths),
    env: Object.fromEntries(Object.entries(launch.env).map(([name, value = ""]) => [name, withoutPassword(value)])),
    files: { [paths.mcp]: launch.files.mcp, [paths.system]: launch.files.system },
    input: request.prompt,
  };
}

/** The command's arguments. Long texts go in files, as Windows takes neither line breaks nor much length here. */
function argumentsFor({ coach }: Config, tools: string[], files: { mcp: string; system: string }): string[] {
  return [
    ["-p", "--model", coach.model ?? DEFAULT_CLAUDE_MODEL],
    ["--output-format", "stream-json", "--verbose", "--include-partial-messages", "--no-session-persistence"],
    ["--strict-mcp-config", "--mcp-config", files.mcp],
    ["--setting-sources", "", "--settings", JSON.stringify({ disableAllHooks: true })],
    ["--tools", "", "--allowedTools", tools.map((name) => TOOL_PREFIX + name).join(",")],
    ["--disallowedTools", BUILT_IN_TOOLS, "--permission-mode", "dontAsk", "--disable-slash-commands"],
    ["--system-prompt-file", files.system],
    coach.max_budget_usd === undefined ? [] : ["--max-budget-usd", String(coach.max_budget_usd)],
    coach.claude_restricted ? ["--restricted"] : [],
  ].flat();
}

/** The few variables that the command needs and those that the settings add, less any that is named like a secret. */
function environmentFor({ coach }: Config, env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const isBasic = (name: string) =>
    BASIC_VARIABLE.test(name) || (process.platform === "win32" && WINDOWS_VARIABLE.test(name));
  const isAdded = (name: string) => coach.claude_env.includes(name) && !SECRET_VARIABLE.test(name);
  const passed = Object.entries(env).filter(([name]) => isBasic(name) || isAdded(name));
  return { ...Object.fromEntries(passed), ...SWITCHES };
}
