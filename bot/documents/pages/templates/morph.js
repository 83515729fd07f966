"use strict";

// Changes only what differs, so that the focus, the scroll position and a screen reader's place all stay.
function morph(old, fresh) {
  const [olds, news] = [[...old.childNodes], [...fresh.childNodes]];
  news.forEach((node, index) => {
    const was = olds[index];
    if (!was) old.append(node);
    else if (was.isEqualNode(node)) return;
    else if (was.nodeName !== node.nodeName || was.nodeType !== Node.ELEMENT_NODE) was.replaceWith(node);
    else {
      for (const name of was.getAttributeNames()) if (name !== "open" && !node.hasAttribute(name)) was.removeAttribute(name);
      for (const { name, value } of node.attributes) was.setAttribute(name, value);
      morph(was, node);
    }
  });
  for (const node of olds.slice(news.length)) node.remove();
}

function parsed(html) {
  return Object.assign(document.createElement("template"), { innerHTML: html }).content;
}

// A browser may refuse storage, in a frame or in private. The page then only forgets.
function remembered(storage, key, ...value) {
  try {
    if (value.length) window[storage].setItem(key, JSON.stringify(value[0]));
    return JSON.parse(window[storage].getItem(key));
  } catch {
    return value[0] ?? null;
  }
}

const plainly = (name) => name.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().replace(/[łøđħı]/g, (letter) => "lodhi"["łøđħı".indexOf(letter)]).trim();
