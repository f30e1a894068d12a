import { earlierIn } from "../host/coach-client.ts";
import { withServer } from "../host/server.ts";
import type { JobRequest } from "../shared/coach/agent/job.ts";
import { dryRun } from "../shared/coach/agent/opening.ts";
import { type Rehearsal, rehearse } from "../shared/coach/agent/rehearse.ts";
import type { ClaudeCommand } from "../shared/home/ports/claude.ts";
import { print, printJson, remark } from "./output.ts";
import type { LocalServices } from "./services.ts";

/** Prints all that a job would first send or run, and does neither. */
export async function printDryRun(services: LocalServices, request: JobRequest, json?: boolean): Promise<void> {
  const { conversation } = request;
  // Conversations are kept by the home's own server.
  const earlier = conversation ? await withServer(services, (server) => earlierIn(server, conversation)) : [];
  const opening = await dryRun(services, request, earlier);
  const { obstacle, requests, command } = await rehearse(services, (await services.view()).config, opening);
  if (json) return printJson({ ...opening, requests, command, obstacle });

  print(`# System prompt\n\n${opening.system}\n\n# First message\n\n${opening.message}\n\n# Tools\n`);
  for (const tool of opening.tools) print(JSON.stringify(tool));
  for (const each of requests) printRequest(each);
  if (command) printCommand(command);
  const recipient = requests.at(-1)?.url ?? (command && `${command.program}, which calls Anthropic`);
  remark(`\nNothing was sent or run. The backend is ${opening.backend}${recipient ? `, at ${recipient}` : ""}.`);
  if (obstacle) remark(`The real call would be refused: ${obstacle}`);
}

function printRequest({ method, url, headers, body }: Rehearsal["requests"][number]): void {
  const head = Object.entries(headers).map(([name, value]) => `${name}: ${value}`);
  print(["\n# Request\n", `${method} ${url}`, ...head, "", JSON.stringify(body)].join("\n"));
}

function printCommand({ program, args, env, files, input }: ClaudeCommand): void {
  print(`\n# Command, run in an empty folder\n\n${[program, ...args].map(quoted).join(" ")}\n\n# Its environment\n`);
  for (const [name, value = ""] of Object.entries(env)) print(`${name}=${quoted(value)}`);
  for (const [path, text] of Object.entries(files)) print(`\n# The file ${path}\n\n${text}`);
  print(`\n# Its standard input\n\n${input}`);
}

const quoted = (word: string) => (/^[\w,./:=-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);
