
// Telegram's launch parameters and its bridge, without its script.
function launch() {
  const fresh = new URLSearchParams(location.hash.slice(1));
  if (fresh.has("tgWebAppData")) history.replaceState(null, "", location.pathname);
  const given = fresh.has("tgWebAppData") ? [Object.fromEntries(fresh)] : [];
  const parameters = remembered("sessionStorage", "roundkeeper-launch", ...given) ?? {};

  for (const eventType of ["web_app_ready", "web_app_expand"]) tellTelegram(eventType);
  tellTelegram("web_app_setup_swipe_behavior", { allow_vertical_swipe: false });
  const receiveEvent = (name, data) => name === "theme_changed" && takeTheme(data.theme_params);
  window.Telegram = { WebView: { receiveEvent } };
  window.TelegramGameProxy = { receiveEvent };
  takeTheme(JSON.parse(parameters.tgWebAppThemeParams ?? "{}"));
  return parameters.tgWebAppData ?? "";
}

function tellTelegram(eventType, eventData = {}) {
  if (window.TelegramWebviewProxy) window.TelegramWebviewProxy.postEvent(eventType, JSON.stringify(eventData));
  else if (parent !== window) parent.postMessage(JSON.stringify({ eventType, eventData }), "*");
}

// Only whether it is dark, since our own colours are known to be readable together.
function takeTheme({ bg_color: colour = "" } = {}) {
  if (!/^#[0-9a-f]{6}$/i.test(colour)) return;
  document.documentElement.dataset.theme = parseInt(colour.slice(3, 5), 16) < 128 ? "dark" : "light";
}
