export default function AlertsSettings() {
  return null;
}
