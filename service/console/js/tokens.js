// Where the token is kept. Each tab has its own, so a GM and a player can share a browser.

const KEY = "retcon.token";

/** A link's token is taken out of the address bar, and out of the history with it. */
export function currentToken() {
  if (location.hash.startsWith("#token=")) {
    useToken(location.hash);
    history.replaceState(null, "", location.pathname);
  }
  return sessionStorage.getItem(KEY) ?? localStorage.getItem(KEY);
}

/** Takes a token, or a whole link that carries one. */
export function useToken(typed) {
  const [, carried] = typed.match(/#(token=.*)/) ?? [];
  sessionStorage.setItem(KEY, carried ? new URLSearchParams(carried.replaceAll("+", "%2B")).get("token") : typed);
}

/** A seat outlasts its tab, because its link is shown only once. The admin key does not. */
export function keepToken(token, me) {
  sessionStorage.setItem(KEY, token);
  if (!me.admin) localStorage.setItem(KEY, token);
}

/** Forgets one that has stopped working or, by default, any. */
export function forgetToken(token) {
  for (const storage of [sessionStorage, localStorage]) {
    if (!token || storage.getItem(KEY) === token) storage.removeItem(KEY);
  }
}

export const linkFor = (token) => `${location.origin}${location.pathname}#token=${token}`;
