// The control API: every request is something a member of the club does.

const RETRY_MS = 1000;

export function controlUrl(action, query) {
  return `control/${action}?${new URLSearchParams(query)}`;
}

export async function act(action, query = {}, body = "") {
  const response = await fetch(controlUrl(action, query), { method: "POST", body }).catch(() => {
    throw new Error("The playground is not running.");
  });
  if (response.status === 413) throw new Error("That file is too big.");
  const answer = await response.json();
  if (!response.ok) throw new Error(answer.error);
  return answer;
}

// Calls `show` with each new state, or with null while the server is away, until `signal` aborts.
export async function watch(member, signal, show) {
  let since = "";
  while (!signal.aborted) {
    const state = await fetch(controlUrl("state", { member, since }), { signal })
      .then((response) => (response.ok ? response.json() : null))
      .catch(() => null);
    if (signal.aborted) return;
    show(state);
    since = state?.version ?? "";
    if (!state) await new Promise((resume) => setTimeout(resume, RETRY_MS));
  }
}


// The tab opens at once, since a browser allows that only during a click, and gets its address later.
export async function openTab(asking) {
  const tab = window.open();
  try {
    const answer = await asking;
    tab.opener = null;
    tab.location = answer.url;
    return answer;
  } catch (error) {
    tab?.close();
    throw error;
  }
}
