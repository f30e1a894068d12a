export default function BanksSettings() {
  return null;
}
