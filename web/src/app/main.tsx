import { effect } from "@preact/signals";
import { render } from "preact";
import { holdBuild } from "../device/offline";
import { readSecretsInAddress } from "../device/secrets";
import { settings } from "../device/settings";
import { allowSoundOnFirstGesture } from "../device/sound";
import { language, loadLanguage } from "../i18n";
import { Engine } from "../session/engine/engine";
import { ignoreDoubleTaps } from "../ui/double-tap";
import { Notices, NoticesContext } from "../ui/notices";
import { RoutingContext } from "../ui/routing";
import { surviveTranslation } from "../ui/translated-text";
import { App } from "./app";
import { Router } from "./router";

function start(): void {
  effect(() => {
    document.documentElement.lang = language.value.code;
    document.documentElement.classList.toggle("four-colours", settings.fourColours.value);
  });
  const router = new Router();
  render(
    <RoutingContext.Provider value={router}>
      <NoticesContext.Provider value={new Notices()}>
        <App router={router} engine={new Engine()} />
      </NoticesContext.Provider>
    </RoutingContext.Provider>,
    document.getElementById("app") ?? document.body,
  );
}

const RETRY_MS = 3000;

holdBuild();
readSecretsInAddress();
surviveTranslation();
ignoreDoubleTaps();
allowSoundOnFirstGesture();
// With no catalogue there are no words for an error, so the page just tries again.
loadLanguage().then(start, () => setTimeout(() => location.reload(), RETRY_MS));
