// Building elements. Strings only ever become text nodes, so no message can carry markup.

export function element(tag, properties = {}, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children.filter(Boolean));
  return node;
}

const COLOURS = ["#d9534f", "#d9772b", "#7d63d9", "#3d9a50", "#1f97a8", "#3a83d0", "#cf4f8f", "#8a7a2e"];

export function colourOf(name) {
  return COLOURS[name.codePointAt(0) % COLOURS.length];
}

export function avatar(name, isBot = false) {
  if (isBot) return element("img", { className: "avatar", src: "icon.svg", alt: "" });
  const node = element("span", { className: "avatar", ariaHidden: "true" }, [...name][0]);
  node.style.background = colourOf(name);
  return node;
}

export function setBadge(badge, count) {
  badge.hidden = !count;
  badge.textContent = count;
}

// Redrawing what has not changed would swallow a click that is half made.
export function whenChanged(node, value, draw) {
  const signature = JSON.stringify(value);
  if (node.drawnFrom === signature) return;
  node.drawnFrom = signature;
  draw();
}
