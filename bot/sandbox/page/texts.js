// The page's texts, which the server takes from sandbox.ftl.

let texts = {};

export function say(name) {
  return texts[name];
}

export function setTexts(language, newTexts) {
  texts = newTexts;
  document.documentElement.lang = language;
  for (const node of document.querySelectorAll("[data-text]")) node.textContent = say(node.dataset.text);
  for (const node of document.querySelectorAll("[data-label]")) {
    node.ariaLabel = say(node.dataset.label);
    if (node.matches("button, select")) node.title = node.ariaLabel;
  }
}
