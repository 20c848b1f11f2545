// The table as `carcassonne play` serves it.

import { mount } from "./app.js";

mount(document.body, {
  kind: "server",
  savedGame: async () => "/saved-game",
  async send(request) {
    const headers = { "Content-Type": "application/json" };
    const response = await fetch("/api", {
      method: "POST",
      headers,
      body: JSON.stringify(request),
    });
    return response.json();
  },
});
