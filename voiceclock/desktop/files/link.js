// The page's link to the game on a computer: a socket to its server. Each edition supplies `connect` and `send`.

const GONE_AFTER = 2, MOST_TRIES = 120; // to reconnect, half a second apart
let socket, tries = 0;

export function send(message) {
  if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
}

// A computer that sleeps cuts every connection, so a lost one does not mean that the game has ended.
export function connect(page) {
  socket = new WebSocket(new URL("game", location.href.replace("http", "ws")));
  socket.onopen = page.opened;
  socket.onmessage = ({ data }) => {
    const view = JSON.parse(data);
    if (!view) return;
    tries = 0;
    page.show(view);
  };
  socket.onclose = () => {
    if (++tries === GONE_AFTER) page.closed();
    if (tries < MOST_TRIES) setTimeout(connect, tries === 1 ? 0 : 500, page);
  };
}
