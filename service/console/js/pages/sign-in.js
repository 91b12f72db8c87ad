// The pages for someone who is not in yet.

import { h } from "../dom.js";
import { useToken } from "../tokens.js";
import { prose } from "../words.js";
import { logo } from "./masthead.js";

const doorstep = (...content) => h("main.doorstep", logo(), h("h1", "Retcon"), content);

export function signInPage(enter, wasRefused = false) {
  const token = h("input", { type: "password", required: true, autocomplete: "off", autofocus: true });
  function onsubmit(event) {
    event.preventDefault();
    useToken(token.value.trim());
    enter();
  }
  return doorstep(
    h("p.lede", "Every roll remembered. Any of them open to revision."),
    h(
      "form.panel",
      { onsubmit },
      wasRefused &&
        h("p.refusal", { role: "alert" }, "That link does not open anything. Its seat may have been revoked."),
      h("label.field", "Your link or token", token),
      h("button.primary", { type: "submit" }, "Sign in"),
      h("p.hint", "Players get a link from their GM. The GM's is printed by ", h("code", "retcon serve"), "."),
    ),
  );
}

export function troublePage(problem, retry) {
  return doorstep(
    h("p.refusal", { role: "alert" }, prose(problem.message)),
    h("div.toolbar", h("button.primary", { onclick: retry }, "Try again"), h("a", { href: "#/" }, "Back to the start")),
  );
}
