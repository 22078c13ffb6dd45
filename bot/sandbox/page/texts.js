// The page's texts, which the server takes from sandbox.ftl.

/** @type {Record<string, string>} */
let texts = {};

/** @param {string} name */
export function say(name) {
  return texts[name];
}

/**
 * @param {string} language
 * @param {Record<string, string>} newTexts
 */
export function setTexts(language, newTexts) {
  texts = newTexts;
  document.documentElement.lang = language;
  translate(document);
}

/**
 * Gives the elements under `root` the texts and labels that they name.
 * @param {ParentNode} root
 */
export function translate(root) {
  for (const node of root.querySelectorAll("[data-text]")) node.textContent = say(node.getAttribute("data-text") ?? "");
  for (const node of root.querySelectorAll("[data-label]")) {
    const label = say(node.getAttribute("data-label") ?? "");
    node.ariaLabel = label;
    if (node.matches("button, select")) node.setAttribute("title", label);
  }
}
