// What appears over the page: dialogs and toasts.

import { Problem } from "./api.js";
import { fill, h, newId, refocus } from "./dom.js";
import { iconButton } from "./icons.js";
import { prose } from "./words.js";

const TOAST_MS = 6000;

export function openDialog(title, ...content) {
  const [opener, id] = [document.activeElement, newId()];
  const dialog = h(
    "dialog",
    { "aria-labelledby": id, onclose: dismissed },
    h(
      "header",
      h("h2", { id }, title),
      iconButton("close", "Close", () => dialog.close()),
    ),
    content,
  );
  function dismissed() {
    dialog.remove();
    if (!document.querySelector("dialog[open]")) refocus(opener);
  }
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

export const closeDialogs = () => document.querySelectorAll("dialog").forEach((dialog) => dialog.close());

/** A place for a refusal, in the words that it came in. */
export function refusalNotice() {
  const element = h("p.refusal", { role: "alert" });
  return { element, show: (problem) => fill(element, problem && prose(problem.message)) };
}

/**
 * A dialog that closes when `submit` succeeds, and otherwise stays open with the refusal beside its button.
 * `explain` may act on a refusal, and reword it. One that `leadsOn` to another stays underneath, to come back to.
 */
export function openForm({ title, content, verb, submit, isGrave, leadsOn, explain = (problem) => problem }) {
  const refusal = refusalNotice();
  const button = h(isGrave ? "button.grave" : "button.primary", { type: "submit" }, verb);
  const cancel = h("button.quiet", { onclick: () => dialog.close() }, "Cancel");
  const body = h("div.body", content);
  const form = h("form", { novalidate: true, onsubmit }, body, h("footer", refusal.element, cancel, button));
  const dialog = openDialog(title, form);
  (body.querySelector("[data-focus]") ?? button).focus();

  function onsubmit(event) {
    event.preventDefault();
    const work = async () => {
      refusal.show(null);
      await submit();
      if (!leadsOn) dialog.close();
    };
    return whileBusy(button, work, (problem) => refusal.show(explain(problem)));
  }
  return { dialog, button, refuse: refusal.show };
}

/** Marks a button as busy, and ignores it, until `work` is done. Disabling it would drop the keyboard's place. */
export async function whileBusy(button, work, refused = warn) {
  if (button.ariaBusy) return;
  button.ariaBusy = "true";
  try {
    await work();
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    refused(error);
  } finally {
    button.ariaBusy = null;
  }
}

export const busyButton = (selector, label, work) =>
  h(selector, { onclick: (event) => whileBusy(event.currentTarget, work) }, label);

export function toast(text, kind = "news") {
  const element = h(`p.toast.${kind}`, text);
  fill(document.getElementById("toasts"), element);
  setTimeout(() => element.remove(), TOAST_MS);
}

/** For a refusal that has no form to appear beside. Anything else is a fault, and is not hushed up. */
export function warn(error) {
  if (!(error instanceof Problem)) throw error;
  toast(prose(error.message), "warning");
}
