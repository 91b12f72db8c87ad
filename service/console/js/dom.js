// Building the page. Strings only ever become text nodes, so nothing that a user typed can become markup.

/** `h("button.primary", {onclick}, "Save")`. The attributes may be left out; children may be nested or falsy. */
export function h(selector, ...rest) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  if (tag === "button") element.type = "button";
  element.classList.add(...classes);
  return dress(element, rest);
}

export function svg(tag, ...rest) {
  return dress(document.createElementNS("http://www.w3.org/2000/svg", tag), rest);
}

function dress(element, rest) {
  const attributes = rest[0]?.constructor === Object ? rest.shift() : {};
  for (const [name, value] of Object.entries(attributes)) {
    if (value === undefined || value === null || value === false) continue;
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    // The Content-Security-Policy forbids the attribute, but not the CSSOM.
    else if (name === "style") Object.entries(value).forEach((each) => element.style.setProperty(...each));
    else element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...nodes(rest));
  return element;
}

const nodes = (children) => children.flat(Infinity).filter((child) => child || child === 0);

/** Replaces an element's children, keeping the keyboard's place. */
export function fill(parent, ...children) {
  const focused = parent.contains(document.activeElement) ? document.activeElement : null;
  parent.replaceChildren(...nodes(children));
  if (focused) refocus(focused);
}

/** Focuses an element or, if it has been redrawn since, its successor with the same `data-key`. */
export function refocus(element) {
  const { key } = element.dataset;
  const heir = element.isConnected ? element : key && document.querySelector(`[data-key="${CSS.escape(key)}"]`);
  heir?.focus?.({ preventScroll: true });
}

/** Makes `parent` hold these children, leaving alone those already in place, with their focus and animations. */
export function arrange(parent, children) {
  const wanted = new Set(children);
  [...parent.children].filter((child) => !wanted.has(child)).forEach((child) => child.remove());
  let next = parent.firstElementChild;
  for (const child of children) {
    if (child === next) next = next.nextElementSibling;
    else parent.insertBefore(child, next);
  }
}

let ids = 0;
export const newId = () => `id-${++ids}`;

export const emptyState = (title, ...help) => h("div.empty", h("h3", title), ...help);

export const dataTable = (headings, rows) =>
  h(
    "div.scrolls",
    { tabindex: 0 },
    h(
      "table",
      h(
        "thead",
        h(
          "tr",
          headings.map((heading) => h("th", { scope: "col" }, heading)),
        ),
      ),
      h(
        "tbody",
        rows.map((row) =>
          h(
            "tr",
            row.map((cell) => h("td", cell)),
          ),
        ),
      ),
    ),
  );
