import "../ui/base.css";
import { effect } from "@preact/signals";
import { render } from "preact";
import { holdBuild } from "../device/offline";
import { readSecretsInAddress } from "../device/secrets";
import { settings } from "../device/settings";
import { allowSoundOnFirstGesture } from "../device/sound";
import { language } from "../i18n";
import { ignoreDoubleTaps } from "../ui/double-tap";
import { RoutingContext } from "../ui/routing";
import { surviveTranslation } from "../ui/translated-text";
import { App } from "./app";
import { Router } from "./router";

holdBuild();
readSecretsInAddress();
surviveTranslation();
ignoreDoubleTaps();
allowSoundOnFirstGesture();
effect(() => {
  document.documentElement.lang = language.value.code;
  document.documentElement.dataset.cloth = settings.cloth.value;
});
const router = new Router();
render(
  <RoutingContext.Provider value={router}>
    <App router={router} />
  </RoutingContext.Provider>,
  document.getElementById("app") ?? document.body,
);
