import { words } from "../../../i18n";
import { t as below } from "../words";

export const t = words(below, {
  en: {
    install:
      "That takes Cloudflare’s free cloudflared. Install it on the computer that runs Cheppalle, and a button will appear here.",
    open: "Invite friends far away",
    warning: "The game will be reachable from the internet, through Cloudflare.",
    opening: "Asking Cloudflare for a link. It takes about 15 seconds to start working…",
    isOpen: "This link works anywhere: the game is open to the internet, through Cloudflare.",
    failing: "The tunnel to Cloudflare is not working. It keeps trying. The cause:",
    stop: "Stop sharing",
    stopTitle: "Stop sharing?",
    stopWhy:
      "Everyone who came by the internet link is cut off, at every table. A new link would be different.",
    address: "Friends cannot open it? Try another of this computer’s addresses",
  },
  it: {
    install:
      "Serve cloudflared, un programma gratuito di Cloudflare. Installalo sul computer con Cheppalle e qui comparirà un pulsante.",
    open: "Invita chi è lontano",
    warning: "Il gioco sarà raggiungibile da internet, attraverso Cloudflare.",
    opening: "Cloudflare sta preparando il link: ci vogliono circa 15 secondi…",
    isOpen: "Questo link funziona ovunque: il gioco è aperto a internet, attraverso Cloudflare.",
    failing: "Il tunnel verso Cloudflare non funziona. Stiamo riprovando. La causa:",
    stop: "Interrompi la condivisione",
    stopTitle: "Interrompere la condivisione?",
    stopWhy:
      "Chi usa il link da internet perde la connessione, a ogni tavolo. Un nuovo link sarebbe diverso.",
    address: "Il link non si apre? Prova un altro indirizzo di questo computer",
  },
});
