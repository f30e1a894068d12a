export default function AccountsSettings() {
  return null;
}
