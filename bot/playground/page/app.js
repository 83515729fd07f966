// Wires the page together, and keeps it showing what the server has stored.

import { act, watch } from "./api.js";
import { Chat } from "./chat.js";
import { setBadge } from "./dom.js";
import { Members } from "./members.js";
import { Panel } from "./panel.js";

const stage = document.querySelector(".stage");
const offline = document.querySelector(".offline");
const tabs = document.querySelectorAll(".tabs button");
const chats = { group: new Chat("group", bringToFront), private: new Chat("private", bringToFront) };
const parts = [chats.group, chats.private, new Members(actAs), new Panel(() => bringToFront("group"))];

let watching;
let latest;

function actAs(member) {
  watching?.abort();
  watching = new AbortController();
  watch(member, watching.signal, show);
}

function show(state) {
  offline.hidden = Boolean(state);
  if (!state) return;
  latest = state;
  for (const part of parts) part.show(state);
  showUnread();
}

function showUnread() {
  if (!latest) return;
  const { name, unread } = latest.members.find((member) => member.name === latest.viewer);
  setBadge(document.querySelector(".tabs .badge"), unread);
  // If this fails the mark just stays, and the next state tries again.
  if (unread && chats.private.isVisible) act("read", { member: name }).catch(() => {});
}

function bringToFront(which) {
  stage.dataset.showing = which;
  for (const tab of tabs) tab.ariaPressed = tab.dataset.chat === which;
  chats[which].history.toBottom();
  showUnread();
}

for (const tab of tabs) tab.onclick = () => bringToFront(tab.dataset.chat);
bringToFront("group");
actAs("Olga");
