export function InsightCards(_: { most?: number }) {
  return null;
}
