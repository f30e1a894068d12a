/** Messages about the server, access and settings. */
export const server = {
  "failed.request": "The request failed. The server's output has the details.",
} as const;
