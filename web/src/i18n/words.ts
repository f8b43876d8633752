import { hasServer } from "../device/site";
import { words } from "./index";

export const t = words(() => ({}), {
  en: {
    noAnswer: `${hasServer ? "The server does not answer" : "That needs the internet"}. Check your connection and try again.`,
    wentWrong: "Something went wrong.",
  },
  it: {
    noAnswer: `${hasServer ? "Il server non risponde" : "Serve internet"}. Controlla la connessione e riprova.`,
    wentWrong: "Qualcosa è andato storto.",
  },
});
