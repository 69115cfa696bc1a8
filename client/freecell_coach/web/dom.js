// Everything reaches the page as text nodes, never as markup, so whatever was pasted stays text.

/**
 * @template {Element} [Kind=HTMLElement]
 * @param {string} id
 * @param {new () => Kind} [kind]
 * @returns {Kind}
 */
export function $(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof (kind ?? HTMLElement))) throw new TypeError(`the page has no such #${id}`);
  return /** @type {Kind} */ (/** @type {Element} */ (found));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {...(Node | string)} children
 */
export function element(tag, className = "", ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

/** @param {string} text @param {() => unknown} action */
export function button(text, action, className = "") {
  const made = element("button", className, text);
  made.type = "button";
  made.addEventListener("click", action);
  return made;
}

/** A row of buttons, if there are any. @param {...(HTMLElement | false | undefined | 0)} buttons */
export function actions(...buttons) {
  const present = buttons.filter((each) => each instanceof HTMLElement);
  return present.length ? [element("div", "actions", ...present)] : [];
}

/** @param {string} text @param {string} address */
export const link = (text, address, className = "button") =>
  Object.assign(element("a", className, text), { href: address });

/** @param {string} id @param {() => unknown} action */
export const onClick = (id, action) => $(id).addEventListener("click", () => action());

/** @param {string} id @param {() => unknown} action */
export function onSubmit(id, action) {
  $(id).addEventListener("submit", (event) => {
    event.preventDefault();
    action();
  });
}

/** Unlike `disabled`, it lets a button keep the focus. @param {string} id @param {unknown} usable */
export const enable = (id, usable) => $(id).setAttribute("aria-disabled", String(!usable));

/** Leaves what is the same alone, so that a redraw takes no focus, click or scroll away. @param {string | HTMLElement} where @param {Node[]} nodes */
export function fill(where, nodes) {
  const holder = typeof where === "string" ? $(where) : where,
    markup = element("div", "", ...nodes).innerHTML;
  if (drawn.get(holder) === markup) return;
  drawn.set(holder, markup);
  const focused = holder.querySelector(":focus"),
    hadFocus = holder.matches(":focus-within");
  holder.replaceChildren(...nodes);
  holder.scrollTop = 0;
  const twin = [...holder.querySelectorAll("button")].find((each) => each.textContent === focused?.textContent);
  if (hadFocus) (twin ?? holder).focus({ preventScroll: true });
}
/** @type {WeakMap<Element, string>} */
const drawn = new WeakMap();

/** @param {string} tag @param {Record<string, string | number>} attributes */
export function shape(tag, attributes, text = "") {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.textContent = text;
  return made;
}

/** Opens a dialog, and resolves to the value of the button that closed it. @param {string} id @returns {Promise<string>} */
export function ask(id) {
  const dialog = $(id, HTMLDialogElement);
  if (!dialog.open) {
    dialog.returnValue = "";
    dialog.ariaLabel = [...dialog.querySelectorAll("h2, p:not([hidden])")].map((each) => each.textContent).join(" ");
    dialog.showModal();
  }
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue), { once: true }));
}
