export default function DailyRunSettings() {
  return null;
}
