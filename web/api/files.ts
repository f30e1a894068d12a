import { t } from "../messages/text.ts";

/** A chosen file, as an `upload_…` action takes it. */
export function uploadOf(file: File): Promise<{ name: string; base64: string }> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve({ name: file.name, base64: String(reader.result).split("base64,")[1] ?? "" });
    reader.onerror = () => reject(new Error(t("common.unreadable_file", { name: file.name })));
    reader.readAsDataURL(file);
  });
}

/** Hands the user a file to save. */
export function download(name: string, content: BlobPart, type = "text/plain"): void {
  const link = Object.assign(document.createElement("a"), {
    href: URL.createObjectURL(new Blob([content], { type })),
    download: name,
  });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
