export default function ImportsSettings() {
  return null;
}
