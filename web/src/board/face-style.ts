import { settings } from "../device/settings";
import type { FaceStyle } from "./art/face";

export const chosenStyle = (): FaceStyle => ({
  suits: settings.suits.value,
  largeIndex: settings.largeIndex.value,
  fourColours: settings.fourColours.value,
});
