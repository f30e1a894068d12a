/** The most that the browser may send at once, in one file or in several. The CLI takes more. */
export const UPLOAD_BYTES = 32 * 1024 * 1024;
