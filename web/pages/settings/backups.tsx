export default function BackupsSettings() {
  return null;
}
