// Starts the page, and keeps track of who you are, what they have open, the language and the theme.

/** @import { Chat, User } from "./types.js" */

import { post, watch } from "./api.js";
import { avatar, element, fill, find, hue } from "./elements.js";
import { Pane, showAlert } from "./pane.js";
import { Sheet } from "./sheet.js";
import { Store } from "./store.js";
import { say, setTexts } from "./texts.js";

const store = new Store();
const panes = { group: new Pane("group", openLink, openApp), dm: new Pane("dm", openLink, openApp) };
/** @type {Map<number, Sheet>} Each person's open app, by their id. */
const sheets = new Map();
const languages = find(document, "#language", HTMLSelectElement);
const prefersDark = matchMedia("(prefers-color-scheme: dark)");
let myId = Number(sessionStorage.person);

function draw() {
  const { bot, people } = store;
  const me = people.find((person) => person.id === myId) ?? people[0];
  if (!me || !bot) return;
  myId = me.id;
  for (const [id, sheet] of sheets) sheet.show({ mine: id === myId, title: bot.first_name, dark: isDark() });
  for (const [kind, pane] of Object.entries(panes)) {
    const chat = store.chatOf(me, kind);
    const tab = find(document, `[data-tab=${kind}]`);
    pane.node.hidden = tab.hidden = !chat;
    if (!chat) continue;
    pane.show(chat, me, bot);
    if (pane.node.offsetParent) store.markRead(me, chat);
    tab.ariaCurrent = String(kind === document.body.dataset.open);
    showUnread(tab, me, chat);
  }
  fill(find(document, "#people"), people, () => people.map(personButton));
  for (const person of people) {
    const button = find(document, `[data-person="${person.id}"]`);
    button.ariaPressed = String(person === me);
    showUnread(button, person, store.chatOf(person, "dm"));
  }
  document.body.dataset.me = String(me.id);
}

/** @param {User} person */
function personButton(person) {
  const name = person.first_name;
  const click = () => {
    myId = sessionStorage.person = person.id;
    draw();
  };
  return element(
    "button",
    { "data-person": person.id, "data-hue": hue(person), "aria-label": name, title: name, click },
    avatar(person),
    element("span", { class: "name" }, name),
    element("span", { class: "badge" }),
  );
}

/**
 * @param {HTMLElement} button
 * @param {User} person
 * @param {Chat | undefined} chat
 */
function showUnread(button, person, chat) {
  if (!chat) return;
  const { unread, newButtons } = store.unread(person, chat);
  find(button, ".badge").textContent = String(unread || "");
  button.toggleAttribute("data-new-buttons", newButtons);
  if (unread) button.ariaDescription = `${say("unread")} ${unread}`;
  else button.ariaDescription = newButtons ? say("new-buttons") : null;
}

/** @param {string} kind */
function openChat(kind) {
  document.body.dataset.open = kind;
  draw();
}

/**
 * Follows a link as Telegram would. One to the bot opens its app, or else its private chat.
 * @param {string} address
 * @param {number} chat The id of the chat that the link is in.
 */
async function openLink(address, chat) {
  const url = new URL(address);
  if (url.host !== "t.me") {
    if (["http:", "https:"].includes(url.protocol)) window.open(url, "_blank", "noopener,noreferrer");
  } else if (url.pathname === "/share/url") {
    const shared = [url.searchParams.get("text"), url.searchParams.get("url")].filter(Boolean);
    showAlert([say("shared"), ...shared].join("\n\n"));
  } else if (url.pathname === `/${store.bot?.username}`) {
    if (url.searchParams.has("startapp") && (await openApp(address, chat))) return;
    sheets.get(myId)?.setMinimised(true);
    openChat("dm");
    panes.dm.composer.offerStart(url.searchParams.get("start"));
  }
}

/**
 * Opens the app in place of any that this person has open, and says whether there was one to open.
 * @param {string} url The app's address, or a `?startapp=` link.
 * @param {number} chat
 */
async function openApp(url, chat) {
  const person = myId;
  const launch = await post("launch", { person, chat, url }).catch(() => null);
  if (!launch) return false;
  sheets.get(person)?.close();
  const sheet = new Sheet(launch.url, {
    person,
    dark: isDark(),
    openLink: (link) => openLink(link, chat),
    onClose: () => sheets.delete(person),
  });
  sheets.set(person, sheet);
  document.body.toggleAttribute("data-knows-app", true);
  draw();
  return true;
}

async function setLanguage() {
  const { language, names, texts } = await post("language", {
    language: localStorage.language ?? navigator.language,
  });
  setTexts(language, texts);
  const options = Object.entries(names).map(([tag, name]) => element("option", { value: tag, lang: tag }, name));
  fill(languages, names, () => options);
  languages.value = language;
  draw();
}

function isDark() {
  return localStorage.theme ? localStorage.theme === "dark" : prefersDark.matches;
}

function switchTheme() {
  localStorage.theme = isDark() ? "light" : "dark";
  document.documentElement.dataset.theme = localStorage.theme;
  draw();
}

if (localStorage.theme) document.documentElement.dataset.theme = localStorage.theme;
find(document, "#theme").onclick = switchTheme;
languages.onchange = () => {
  localStorage.language = languages.value;
  setLanguage();
};
for (const kind of Object.keys(panes)) find(document, `[data-tab=${kind}]`).onclick = () => openChat(kind);
window.onresize = prefersDark.onchange = draw;

watch({
  onConnect: setLanguage,
  onState(state) {
    find(document, "#offline").hidden = true;
    // A sandbox that has started again serves the app at another port.
    if (state.run !== store.run) for (const sheet of sheets.values()) sheet.close();
    store.update(state);
    draw();
  },
  onOffline() {
    find(document, "#offline").hidden = false;
  },
});
