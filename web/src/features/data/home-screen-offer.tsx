// Safari clears a site that has not been visited for seven days, and a host's table with it.
import { useState } from "preact/hooks";
import { load, save } from "../../device/storage";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { DownloadButton } from "../../ui/download-button";
import * as css from "./home-screen-offer.module.css";
import { dataFile, saveData } from "./transfer";
import { t } from "./words";

export function HomeScreenOffer() {
  const [isOpen, setOpen] = useState(false);
  const [isDeclined, setDeclined] = useState(() => load("staysInSafari", false));
  const { title, why, how, no, steps } = t().homeScreen;
  const decline = () => {
    save("staysInSafari", true);
    setDeclined(true);
  };
  if (isDeclined) return null;
  return (
    <>
      <div class="callout stack">
        <p>{why}</p>
        <div class="row">
          <Button icon="phone" action="home-screen" onClick={() => setOpen(true)}>
            {how}
          </Button>
          <Button kind="quiet" action="stay-in-safari" onClick={decline}>
            {no}
          </Button>
        </div>
      </div>
      {isOpen && (
        <Dialog title={title} close={() => setOpen(false)} isStack>
          <ol class={css.steps}>
            <li>
              <DownloadButton
                kind="primary"
                action="save-data"
                file={() => saveData(() => {}).then(dataFile)}
              >
                {t().saveToFile}
              </DownloadButton>
            </li>
            {steps.map((step) => (
              <li key={step}>{step}</li>
            ))}
          </ol>
        </Dialog>
      )}
    </>
  );
}
