export default function PrivacySettings() {
  return null;
}
