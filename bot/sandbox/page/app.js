// Starts the page, and keeps track of who you are, which chat is open, the language and the theme.

import { post, watch } from "./api.js";
import { avatar, element, fill, hue } from "./elements.js";
import { Pane } from "./pane.js";
import { Store } from "./store.js";
import { say, setTexts } from "./texts.js";

const find = (selector) => document.querySelector(selector);
const store = new Store();
const panes = { group: new Pane(find("[data-pane=group]"), openLink), dm: new Pane(find("[data-pane=dm]"), openLink) };
let myId = Number(sessionStorage.person);

function draw() {
  const me = store.people.find((person) => person.id === myId) ?? store.people[0];
  if (!me) return;
  for (const [kind, pane] of Object.entries(panes)) {
    const chat = store.chatOf(me, kind);
    const tab = find(`[data-tab=${kind}]`);
    pane.node.hidden = tab.hidden = !chat;
    if (!chat) continue;
    pane.show(chat, me, store.bot);
    if (pane.node.offsetParent) store.markRead(me, chat);
    tab.ariaCurrent = String(kind === document.body.dataset.open);
    showUnread(tab, store.unread(me, chat));
  }
  fill(find("#people"), store.people, () => store.people.map(personButton));
  for (const person of store.people) {
    const button = find(`[data-person="${person.id}"]`);
    button.ariaPressed = String(person === me);
    showUnread(button, store.unread(person, store.chatOf(person, "dm")));
  }
  document.body.dataset.me = me.id;
}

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

function showUnread(button, { unread, newButtons }) {
  button.querySelector(".badge").textContent = unread || "";
  button.toggleAttribute("data-new-buttons", newButtons);
  if (unread) button.ariaDescription = `${say("unread")} ${unread}`;
  else button.ariaDescription = newButtons ? say("new-buttons") : null;
}

function openChat(kind) {
  document.body.dataset.open = kind;
  draw();
}

function openLink(address) {
  const url = new URL(address);
  if (url.host === "t.me" && url.pathname === `/${store.bot.username}`) {
    openChat("dm");
    panes.dm.composer.offerStart(url.searchParams.get("start"));
  } else if (["http:", "https:"].includes(url.protocol)) {
    window.open(url, "_blank", "noopener,noreferrer");
  }
}

async function setLanguage() {
  const { language, names, texts } = await post("language", {
    language: localStorage.language ?? navigator.language,
  });
  setTexts(language, texts);
  const options = Object.entries(names).map(([tag, name]) => element("option", { value: tag, lang: tag }, name));
  fill(find("#language"), names, () => options);
  find("#language").value = language;
  draw();
}

function switchTheme() {
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  localStorage.theme = (localStorage.theme ?? system) === "dark" ? "light" : "dark";
  document.documentElement.dataset.theme = localStorage.theme;
}

if (localStorage.theme) document.documentElement.dataset.theme = localStorage.theme;
find("#theme").onclick = switchTheme;
find("#language").onchange = (event) => {
  localStorage.language = event.target.value;
  setLanguage();
};
for (const tab of document.querySelectorAll("[data-tab]")) tab.onclick = () => openChat(tab.dataset.tab);
window.onresize = draw;

watch({
  onConnect: setLanguage,
  onState(state) {
    find("#offline").hidden = true;
    store.update(state);
    draw();
  },
  onOffline() {
    find("#offline").hidden = false;
  },
});
