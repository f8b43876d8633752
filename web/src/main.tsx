import { effect } from "@preact/signals";
import { render } from "preact";
import { settings } from "./device/settings";
import { allowSoundOnFirstGesture } from "./device/sound";
import { language } from "./i18n";
import { App } from "./screens/app";

effect(() => {
  document.documentElement.lang = language.value;
  document.documentElement.classList.toggle("four-colours", settings.fourColours.value);
});
allowSoundOnFirstGesture();
render(<App />, document.getElementById("app") ?? document.body);
