// Preloaded into `coach`: as it exits, it writes its peak memory in bytes to descriptor 3.
process.on("exit", () => require("node:fs").writeSync(3, String(process.resourceUsage().maxRSS * 1024)));
