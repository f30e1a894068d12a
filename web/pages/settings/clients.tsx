export default function ClientsSettings() {
  return null;
}
