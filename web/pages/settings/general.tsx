export default function GeneralSettings() {
  return null;
}
