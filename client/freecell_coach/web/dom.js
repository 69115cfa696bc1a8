// Everything reaches the page as text nodes, never as markup, so whatever was pasted stays text.

export const $ = (id) => document.getElementById(id);

export function element(tag, className = "", ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

export function button(text, action, className = "") {
  const made = element("button", className, text);
  made.addEventListener("click", action);
  return made;
}

export const note = (kind, text) => element("p", `note ${kind}`, text);

export function shape(tag, attributes, text = "") {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.textContent = text;
  return made;
}

/** Opens a dialog, and resolves to the value of the button that closed it. */
export function ask(dialog) {
  if (!dialog.open) {
    dialog.returnValue = "";
    dialog.showModal();
  }
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue), { once: true }));
}
