export default function DevicesSettings() {
  return null;
}
