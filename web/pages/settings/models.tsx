export default function ModelsSettings() {
  return null;
}
