import { words } from "./index";

export const t = words(() => ({}), {
  en: {
    noAnswer: "The server does not answer. Check your connection and try again.",
    wentWrong: "Something went wrong.",
  },
  it: {
    noAnswer: "Il server non risponde. Controlla la connessione e riprova.",
    wentWrong: "Qualcosa è andato storto.",
  },
});
